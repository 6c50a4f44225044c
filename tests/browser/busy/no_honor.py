"""No Honor's crowded moments, and how a player gets to each of its prompts."""

from playwright.sync_api import expect

from tests.browser.person import CONFIRM
from tests.browser.twin import Twin

PANES = {"heist": "jobs", "recruit": "hire"}
PLAYS = ("play", "no_honor", "ability")
FILLING = ("assign", "reassign", "team", "line")
ALIKE = {"reassign-line-team", "team-team", "line-line", "headhunt", "rest", "rest_only", "refuse"}
RARE = {"agendas", "draft", "discard", "commit", "free", "scapegoat", "priority", "pick_die"}
"""These are inspected whenever they come. The rest wait for the table to fill."""
CERTAIN = {"discard", "scapegoat", "rest_draw", "accept", "truth", "invite", "join", "pass"}
"""What the bots' game must have, with the detours below."""


def is_crowded(state):
    if state.heist:
        return len(state.heist.posts) == 4
    return any(len(job.defenses) == 4 for job in state.jobs)


def hoard(twin, seat):
    """A hand that will be over its limit."""
    for kind in ("legwork", "rest", "rest_draw", "rest", "rest_draw"):
        twin.answer(seat, twin.prompts(kind)[seat])
        if kind == "rest":
            yield


def bungle(twin, seat):
    """A jailbreak by two of one crew, on the line that suits them least."""
    game = twin.game
    team = [member.id for member in game.state.players[seat].crew if not member.exhausted][:2]
    if len(team) == 2 and (jail := [one for one in game.prompts(seat) if one.ref == "jail"]):
        twin.answer(seat, jail[0])
        twin.answer(seat, twin.prompts("team")[seat], team=team)
        shorts = [line.short for line in game.rules.public(game).standings[0].lines]
        twin.answer(seat, twin.prompts("line")[seat], line=[str(shorts.index(max(shorts)))])
        yield
        twin.answer(seat, twin.prompts("commit")[seat])


def trade(twin, seat):
    """A Scheme for a Scheme with as many rivals as can be. It ends in a refusal."""
    hands = [len(player.hand) for player in twin.game.state.players]
    partners = [str(other) for other in twin.game.others(seat) if hands[other]][: hands[seat]]
    if len(partners) > 1:
        twin.answer(seat, twin.prompts("exchange")[seat], **{"with": partners})
        yield
        while prompt := twin.prompts("offer").get(seat):
            terms = {one.name: [] if one.name in ("give", "take") else 0 for one in prompt.fields}
            swap = {"give": prompt.values("give")[-1:], "take_schemes": 1}
            twin.answer(seat, prompt, **terms | swap)
        yield
        twin.answer(*twin.prompts("decline").popitem())


def detour(twin, seen):
    """What bots are too sensible to do, as a turn starts. It yields where it is to be seen."""
    turn = twin.game.state.turn
    if turn.actions < 3 or not twin.prompts("legwork"):
        return ()
    if "rest_draw" not in seen:
        return hoard(twin, turn.seat)
    if "scapegoat" not in seen:
        return bungle(twin, turn.seat)
    return trade(twin, turn.seat) if "exchange" in seen and "accept" not in seen else ()


def moments(party):
    twin, seen = Twin("no-honor", ["bot"] * 5, party=party), set()
    game = twin.game

    def kinds():
        return {prompt.kind for seat in game.seats for prompt in game.prompts(seat)}

    def shapes():
        return {(one.kind, len(one.fields)) for seat in game.seats for one in game.prompts(seat)}

    def pause():
        seen.update(kinds(), shapes())
        party.connect()
        yield f"move-{game.progress.seq}"
        party.sockets[0].sync()
        if party.sockets[0].seq > game.progress.seq:  # Starting a reaction has held the window.
            seat, wait = twin.prompts("wait").popitem()
            game.answer(seat, wait.id, {})
        party.disconnect()

    while not game.result:
        if (kinds() - seen) & RARE or (is_crowded(game.state) and shapes() - seen):
            yield from pause()
        for _ in detour(twin, seen):
            yield from pause()
        twin.move()
    assert seen >= CERTAIN, f"The bots' game never has {CERTAIN - seen}"


def before_a_reveal(party, which):
    """The fullest is the failure with the most events: the last has a Moment of Truth."""
    rehearsal, sizes = Twin("no-honor", ["bot"] * 5), []
    while not rehearsal.game.result:
        rehearsal.move()
        kinds = [told.event["kind"] for told in rehearsal.game.told]
        sizes.append(len(kinds) * ("failure" in kinds))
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
