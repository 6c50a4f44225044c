"""Six thieves who go everywhere together and try everything, under the house and under a person."""

from collections import Counter

from playwright.sync_api import expect

from app.engine import Rng
from rig.client import random_answer
from tests.browser.person import CONFIRM

GAME = "den-of-thieves"
OPTIONS = {"rounds_before_score": 0}

ALIKE = {
    # A tile or a button on the screen of another prompt.
    *("abstain", "agree", "draw_again", "frame_by_table", "hinder", "own_words", "redraw"),
    *("refuse", "resist", "sit_out", "stand_by", "start_again", "strike", "usual_trust"),
    # A line under “More” with nothing to fill in, as `token` is.
    *("audience", "cut", "defer", "offer", "pose", "propose_end", "recruit", "rest", "visit"),
    # A shorter list than `consequence`'s, or the map with less round it than `travel` has.
    *("bribe-pick", "cull-pick", "lose-pick", "lure-pick", "present-pick", "release-pick"),
    *("cure-power", "romance-pick", "wage-pick", "drawn-pick", "shift-pick", "try_door"),
    # The same form with a field fewer.
    *("prepare-ally", "prepare-extras", "reflect-rewarded"),
}
"""Shapes of prompt that are drawn as another is, and so need no visit of their own."""

UNFITTING = ("case", "harm", "eyeball")
"""Moves that no trouble asks for. They bring on questions, insights and a wound."""
NEVER = {"agree", "audience", "redraw", "start_again", "undo_slip"}
"""They would end the story early, or take it back."""
QUICKEST = {"join", "stand_by", "usual_trust"}
SLOWEST = {"move", "sit_out", "wrap_up"}
EAGERNESS = {"bond": 6, "help": 6, "move": len(UNFITTING)}
"""How often each of these is tried before the quickest way is taken."""
TRIED = {}
"""For each table, how often each kind of prompt has been answered."""
NAMES = ("Montgomery Featherstonehaugh", "Moth", "Silk Annie", "The Deacon")


def moments(party):
    for story, dealer in enumerate(("house", "first seat") * 4):
        party.open(GAME, options=OPTIONS | {"dealer": dealer}, seed=f"story {story}")
        party.start()
        while not party.view["result"]:
            yield dealer.replace(" ", "-")
            move(party)
    raise AssertionError("some kind of prompt never came up")


def before_a_reveal(party, which):
    """The move with most kinds of event, or the one that ends the heist."""
    story(party)
    frames = list(party.sockets[0].frames.values())
    if which == "last":
        chosen = next(one for one in frames if any(e["kind"] == "ending" for e in one["events"]))
    else:
        chosen = max(frames, key=lambda frame: len({e["kind"] for e in frame["events"]}))
    story(party, chosen["seq"] - 1)

    def reveal():
        move(party)
        if which == "last":
            party.play()

    return reveal


def story(party, until=None):
    """The same short story each time, as far as a move or to its end."""
    party.open(GAME, options=OPTIONS)
    party.start()
    party.rng = Rng(GAME)
    while not party.view["result"] and party.sockets[0].seq != until:
        move(party)


def move(party):
    """Whatever has not been tried in this story, and otherwise the quickest way on."""
    tried = TRIED.setdefault(party.id, Counter())
    scene = party.view["public"]["scene"]
    idle = scene and not scene["obstacle"] and not scene["heist"] and scene["beats"] > 0

    def reluctance(pair):
        kind, awaited, times = pair[1]["kind"], pair[1]["awaited"], tried[key_of(pair[1])]
        if times < EAGERNESS.get(kind, 0) and (idle or kind != "move"):
            return 0
        if kind in NEVER or (times and not awaited):
            return 4
        if kind in QUICKEST or (kind == "wrap_up" and idle):
            return 1
        return 3 if kind in SLOWEST else 2 if times else 0

    open_ones = [(one, prompt) for one in party.sockets for prompt in one.view["prompts"]]
    socket, prompt = min(open_ones, key=reluctance)
    answer = fullest(prompt, party)
    if prompt["kind"] == "move":
        answer["move"] = [UNFITTING[tried["move"] % len(UNFITTING)]]
    tried[key_of(prompt)] += 1
    party.act(socket, prompt, answer)


def key_of(prompt):
    return prompt["subject"] if prompt["kind"] == "token" else prompt["kind"]


def fullest(prompt, party):
    answer = random_answer(prompt, party.rng)
    for field in prompt["fields"]:
        values = [option["value"] for option in field.get("options", [])]
        if field["type"] == "text":
            answer[field["name"]] = party.rng.choice(NAMES)[: field["max"]]
        elif field["name"] in ("ally", "bring", "extras", "maybes"):
            answer[field["name"]] = values[: field["max"]]
        elif field["name"] == "to" and prompt["kind"] == "travel":
            answer["to"] = [min(values, key=steps_from_the_centre)]
    return answer


def steps_from_the_centre(space):
    row, column = divmod(int(space), 5)
    return abs(row - 2) + abs(column - 2)


def begin(person, prompt):
    """Put an answer together without sending it, by way of “More” if need be."""
    page, kind = person.page, prompt["kind"]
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
