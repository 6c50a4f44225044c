"""Six thieves who go everywhere together and try everything, under the house and under a person."""

from playwright.sync_api import expect

from app.engine import Rng
from rig.client import random_answer
from tests.browser.person import CONFIRM

GAME = "den-of-thieves"
DEALERS = ("house", "first seat", "rotating")
CENTRE = 12

LEFT_ALONE = {"audience", "pulled_off", "redraw", "start_again", "undo_slip"}
"""Free actions that would shorten the story, or hold it up."""
LAST_RESORTS = {"agree", "sit_out", "wrap_up"}
NAMES = ("Montgomery Featherstonehaugh", "Moth", "Silk Annie", "The Deacon")


def moments(party):
    for dealer in DEALERS:
        party.open(
            GAME, options={"dealer": dealer, "rounds_before_score": 2, "rounds_for_score": 3}
        )
        party.start()
        while not party.view["result"]:
            yield dealer.replace(" ", "-")
            move(party)


def before_a_reveal(party, which):
    """The move with most to tell; or the one that ends the heist, with the epilogues after it."""
    story(party)
    frames = list(party.sockets[0].frames.values())
    if which == "last":
        chosen = next(one for one in frames if any(e["kind"] == "ending" for e in one["events"]))
    else:
        chosen = max(frames, key=lambda frame: sum(e.get("story", 0) for e in frame["events"]))
    story(party, chosen["seq"] - 1)

    def reveal():
        move(party)
        if which == "last":
            party.play()

    return reveal


def story(party, until=None):
    """The same short story each time, as far as a move or to its end."""
    party.open(GAME, options={"rounds_before_score": 0})
    party.start()
    party.rng = Rng(GAME)
    while not party.view["result"] and party.sockets[0].seq != until:
        move(party)


def move(party):
    """Mostly what is asked for, and now and then something unasked."""
    rng = party.rng
    open_ones = [(one, prompt) for one in party.sockets for prompt in one.view["prompts"]]
    free = [pair for pair in open_ones if not pair[1]["awaited"]]
    free = [pair for pair in free if pair[1]["kind"] not in LEFT_ALONE]
    awaited = [pair for pair in open_ones if pair[1]["awaited"]]
    eager = [pair for pair in awaited if pair[1]["kind"] not in {*LAST_RESORTS, "move"}]
    scene = party.view["public"]["scene"]
    if scene and not scene["obstacle"] and not scene["heist"] and scene["beats"] > 2:
        eager = [pair for pair in awaited if pair[1]["kind"] == "wrap_up"] or eager
    if not rng.below(2):
        eager = [pair for pair in awaited if pair[1]["kind"] == "stand_by"] or eager
    socket, prompt = rng.choice(free if free and not rng.below(6) else eager or awaited)
    party.act(socket, prompt, fullest(prompt, party))


def fullest(prompt, party):
    answer = random_answer(prompt, party.rng)
    for field in prompt["fields"]:
        values = [option["value"] for option in field.get("options", [])]
        if field["type"] == "text":
            answer[field["name"]] = party.rng.choice(NAMES)[: field["max"]]
        elif field["name"] in ("bring", "maybes"):
            answer[field["name"]] = values
        elif field["name"] == "to" and prompt["kind"] == "travel":
            answer["to"] = [min(values, key=steps_from_the_centre)]
    return answer


def steps_from_the_centre(space):
    row, column = divmod(int(space), 5)
    return abs(row - 2) + abs(column - 2)


def begin(person, prompt):
    """Put an answer together without sending it, by way of “More” if need be."""
    page, kind = person.page, prompt["kind"]
    if kind == "redraw":
        return
    if page.locator(".dock .back").count():  # A form that was begun outlasts a reload.
        person.press("Back")
    button = page.locator(f'[data-kind="{kind}"], .choosable[data-ref="{prompt["ref"]}"]')
    on_show = page.locator(".foot :is(.option, .choosable:not(.deed))").count()
    entry = "curse" if kind == "move" else f"{kind}:{prompt['subject']}"
    if button.count():
        if not prompt["instant"]:
            button.first.click()
    elif kind == "move" or not (prompt["awaited"] or (kind == "take" and on_show)):
        person.press("More")
        expect(page.locator(f'[data-entry="{entry}"]')).to_be_visible()
        if prompt["instant"]:
            person.press("Close")
        else:
            page.locator(f'[data-entry="{entry}"]').click()
    if not prompt["instant"]:
        fill_in(person, prompt)


def fill_in(person, prompt):
    for field in [] if prompt["kind"] == "move" else prompt["fields"]:
        own = person.page.locator(f'[data-field="{field["name"]}"]')
        if field["type"] == "text":
            own.locator("input").fill(NAMES[0][: field["max"]])
        elif field["type"] == "pick" and "ref" in field["options"][0]:
            if len(field["options"]) > 1:
                person.tap(field["options"][-1]["ref"])
        elif field["type"] == "pick":
            options = own.locator(".option") if own.locator(".option").count() else None
            options = options or person.page.locator(".foot .option")
            for place in range(max(field["min"], 1)):
                if options.nth(place).get_attribute("aria-pressed") == "false":
                    options.nth(place).click()
    person.page.wait_for_selector(f"{CONFIRM}[aria-disabled=false]")
