"""No Honor's crowded moments, and how a player gets to each of its prompts."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.person import CONFIRM
from tests.browser.twin import Twin

PANES = {"heist": "jobs", "recruit": "hire"}
PLAYS = ("play", "no_honor", "ability")
FILLING = ("assign", "reassign", "team", "line")
TERMS = ("give", "take", "give_coins", "take_coins", "take_schemes")
ALIKE = {
    *("reassign-line-team", "team-team", "line-line", "call_off", "wait"),
    *("headhunt", "rest", "rest_only", "discard-cards", "fire-fire", "free-member", "recruit"),
    *("ability", "no_honor", "no_honor-target", "play", "accept", "decline", "refuse"),
    *("invite", "invite-share", "demand-coins", "revise", "revise-share"),
    "-".join(["revise", *TERMS]),
    *(
        "-".join([kind, *fields])
        for kind in ("offer", "counter_offer", "revise")
        for count in range(len(TERMS))
        for fields in combinations(TERMS, count)
    ),
}
SEATS = ["even"] * 5
CHOICES = "bots 0"
"""A seed for the bots, by which their game has every other shape of prompt."""


def is_crowded(state):
    if state.heist:
        return len(state.heist.posts) == 4
    return any(len(job.defenses) == 4 for job in state.jobs)


def hoard(twin, seat):
    """A Rest with a full hand."""
    for kind in ("legwork", "rest", "rest_draw"):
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
    players = twin.game.state.players
    able = [
        one
        for one in twin.game.clockwise(seat)
        if 0 < len(players[one].hand) <= 7 and players[one].coins
    ]
    partners = [str(other) for other in able[1 : len(players[seat].hand) + 1]]
    if seat in able and len(partners) > 1:
        twin.answer(seat, twin.prompts("exchange")[seat], **{"with": partners})
        yield
        while prompt := twin.prompts("offer").get(seat):
            terms = {one.name: [] if one.name in ("give", "take") else 0 for one in prompt.fields}
            swap = {"give": prompt.values("give")[-1:], "take_schemes": 1}
            twin.answer(seat, prompt, **terms | swap)
        yield
        twin.answer(*twin.prompts("decline").popitem())


def quibble(twin):
    """Each ally asks for what they have been offered."""
    for seat, prompt in twin.prompts("demand").items():
        coins, *treasure = prompt.fields
        twin.answer(seat, prompt, coins=coins.start, **{field.name: [] for field in treasure})
    yield


def shapes(game):
    prompts = (prompt for seat in game.seats for prompt in game.prompts(seat))
    fields = ((one.kind, *(field.name.rstrip("01234") for field in one.fields)) for one in prompts)
    return {"-".join(dict.fromkeys(names)) for names in fields} - ALIKE


def positions(twin):
    """The shapes of prompt at each move, with detours to what bots are too sensible to do."""
    game, seen = twin.game, set()
    while not game.result:
        seen |= (now := shapes(game))
        yield now
        turn, detour = game.state.turn, ()
        if "legwork" in now and turn.actions == 3:
            if (turn.round, turn.seat) == (1, game.state.first):
                detour = hoard(twin, turn.seat)
            elif "scapegoat-member" not in seen:
                detour = bungle(twin, turn.seat)
            elif is_crowded(game.state) and "accept-give" not in seen:
                detour = trade(twin, turn.seat)
        elif "join" in now and is_crowded(game.state) and "meet_demands" not in seen:
            detour = quibble(twin)
        for _ in detour:
            seen |= (now := shapes(game))
            yield now
        twin.move()


def moments(party):
    """A prompt that ever comes at a crowded table is not inspected before."""
    rehearsal, twin = (Twin("no-honor", SEATS, party=one, bots=CHOICES) for one in (None, party))
    game, seen, later = twin.game, set(), set()
    for now in positions(rehearsal):
        later |= now if is_crowded(rehearsal.game.state) else set()
    for now in positions(twin):
        if now - seen - (set() if is_crowded(game.state) else later):
            seen |= now
            party.connect()
            yield f"move-{game.progress.seq}"
            party.sockets[0].sync()
            if party.sockets[0].seq > game.progress.seq:  # Starting a reaction held the window.
                seat, wait = twin.prompts("wait").popitem()
                game.answer(seat, wait.id, {})
            party.disconnect()


def before_a_reveal(party, which):
    """The fullest is the failure with the most events: the last has a Moment of Truth."""
    rehearsal, sizes = Twin("no-honor", SEATS), []
    while not rehearsal.game.result:
        rehearsal.move()
        kinds = [told.event["kind"] for told in rehearsal.game.told]
        sizes.append(len(kinds) * ("failure" in kinds))
    twin = Twin("no-honor", SEATS, party=party)
    party.disconnect()
    for _ in range(len(sizes) - 1 if which == "last" else sizes.index(max(sizes[:-1]))):
        twin.move()
    party.connect()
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
        person.page.locator(".chip", has_text=person.reads("Schemes")).click()
        page.get_by_role("dialog").get_by_role(
            "button",
            name=person.reads(prompt["label"], prompt.get("message", {}).get("label")),
            exact=True,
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
        expect(person.status).to_contain_text(
            person.reads("Who faces the {defense}?").split("{")[0]
        )
        return
    if prompt["instant"]:
        return
    start(person, prompt)
    for field in prompt["fields"]:
        if field["type"] == "pick" and not field.get("start"):
            for option in field["options"][-max(1, field["min"]) :]:
                choose(person, option) if option.get("ref") else person.press_option(option)
    person.page.wait_for_selector(f"{CONFIRM}[aria-disabled=false]")
