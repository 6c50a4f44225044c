"""No Honor's crowded moments, and how a player gets to each of its prompts."""

from playwright.sync_api import expect

from tests.browser.person import CONFIRM
from tests.browser.twin import Twin

PANES = {"heist": "jobs", "recruit": "hire"}
PLAYS = ("play", "no_honor", "ability")
FILLING = ("assign", "reassign", "team", "line")
RARE = {"agendas", "draft", "discard", "free", "scapegoat", "priority", "pick_die", "rest_draw"}
"""These are inspected whenever they come. The rest wait for the table to fill."""
WANTED = RARE | {"truth", "commit", "invite", "join", "meet_demands", "accept", "pass", "ability"}
SEATS = ["bot", "random", "bot", "bot", "random"]
"""Bots get to the rich jobs, and random players into trouble."""
CHOICES = "bots 0"
"""A seed for their choices, by which the game has every kind of prompt that is wanted."""


def is_crowded(state):
    if state.heist:
        return len(state.heist.posts) == 4
    return any(len(job.defenses) == 4 for job in state.jobs) and state.turn.actions == 3


def trade(twin):
    """An Exchange with every rival, which bots never propose. It ends in a refusal."""
    ((seat, prompt),) = twin.prompts("exchange").items()
    twin.answer(seat, prompt, **{"with": prompt.values("with")})
    yield
    while prompt := twin.prompts("offer").get(seat):
        terms = {one.name: [] if one.name in ("give", "take") else 0 for one in prompt.fields}
        cards = [ref for ref in prompt.values("give") if ref.startswith("hand:")]
        swap = {"give": cards[:1], "take_schemes": 1} if cards and "take_schemes" in terms else {}
        twin.answer(seat, prompt, **terms | (swap or {"take_coins": 1}))
    yield
    twin.answer(*next(iter(twin.prompts("decline").items())))


def moments(party):
    twin, seen = Twin("no-honor", SEATS, party=party, bots=CHOICES), set()
    game = twin.game

    def shapes():
        prompts = (prompt for seat in game.seats for prompt in game.prompts(seat))
        return {(one.kind, *(f.name.rstrip("01234") for f in one.fields[:1])) for one in prompts}

    def pause():
        seen.update(shapes())
        party.connect()
        yield f"move-{game.progress.seq}"
        party.sockets[0].sync()
        if party.sockets[0].seq > game.progress.seq:  # Starting a reaction has held the window.
            seat, wait = next(iter(twin.prompts("wait").items()))
            game.answer(seat, wait.id, {})
        party.disconnect()

    while missing := WANTED - {kind for kind, *_ in seen}:
        assert not game.result, f"Give CHOICES another value: this game never has {missing}"
        new = {kind for kind, *_ in shapes() - seen}
        if new & RARE or (new and is_crowded(game.state)):
            yield from pause()
        if "exchange" in new and is_crowded(game.state):
            for _ in trade(twin):
                yield from pause()
        twin.move()


def before_a_reveal(party, which):
    """The fullest is the betrayal with the most events."""
    rehearsal, sizes = Twin("no-honor", ["bot"] * 5), []
    while not rehearsal.game.result:
        rehearsal.move()
        kinds = [told.event["kind"] for told in rehearsal.game.told]
        sizes.append(len(kinds) * ("betrayal" in kinds))
    twin = Twin("no-honor", ["bot"] * 5, party=party)
    party.disconnect()
    for _ in range(len(sizes) - 1 if which == "last" else sizes.index(max(sizes[:-1]))):
        twin.move()
    return twin.move


def find(person, selector):
    """A thing on the stage, on whichever page of cards it is."""
    found, more = person.page.locator(selector), person.page.locator(".stage .more")
    for _ in range(12):
        if found.count():
            break
        for button in more.all():
            button.click()
    return found.first


def start(person, prompt):
    page, kind = person.page, prompt["kind"]
    tab = page.locator(
        f'[data-pane="{"hire" if prompt["ref"] == "jail" else PANES.get(kind, "actions")}"]'
    )
    if tab.count() and kind not in PLAYS:
        tab.click()
    button = page.locator(f'[data-kind="{kind}"]')
    if kind in PLAYS and prompt["awaited"] and page.locator(".tray").count():
        find(person, f'.slip[data-use="{kind}"][data-ref="{prompt["ref"]}"]').click()
    elif kind in PLAYS:
        person.page.locator(".chip", has_text="Schemes").click()
        page.get_by_role("dialog").get_by_role(
            "button", name=prompt["label"], exact=True
        ).first.click()
    elif button.count():
        button.first.click()
    elif kind == "give":
        person.press("Table")
        button.click()
    elif prompt["ref"]:
        find(person, f'.stage .choosable[data-ref="{prompt["ref"]}"]').click()


def choose(person, option):
    """A skill is named after the piece that has it."""
    ref = option["ref"]
    if "/" in ref and not person.page.locator(f'[data-ref="{ref}"]').count():
        person.page.locator(f'.post [data-ref^="{ref.split("/")[0]}/"]').click()
    piece = find(person, f'.choosable[data-ref="{ref}"]')
    if piece.get_attribute("aria-pressed") != "true":
        piece.click()


def begin(person, prompt):
    if prompt["kind"] in FILLING:
        person.tap(f"post:{prompt['subject']}")
        expect(person.status).to_contain_text("Who faces")
        return
    if prompt["instant"]:
        return
    start(person, prompt)
    for field in prompt["fields"]:
        if field["type"] == "pick" and not field.get("start"):
            for option in field["options"][-max(1, field["min"]) :]:
                choose(person, option) if option.get("ref") else person.press(option["label"])
    person.page.wait_for_selector(f"{CONFIRM}[aria-disabled=false]")
