"""The Black Keep's page: the map and its camera, the warnings, and a capture."""

import re
from itertools import groupby
from math import dist

import pytest
from msgspec import convert
from playwright.sync_api import expect

from app.engine import Rng, View
from app.games.black_keep.geometry.hexes import axial
from rig.party import Party
from tests.browser.busy.black_keep import OPTIONS, RULES, captures, make, way_to
from tests.browser.feeds import sentence
from tests.browser.person import CONFIRM, play, stop_the_clock
from tests.browser.screens import PAINTED, SCREENS, faults_of, inspect

HARD = {"difficulty": "hard"}
SMALL = dict(zip(("width", "height"), SCREENS["small"], strict=True))
PHONES = {name: SCREENS[name] for name in ("small", "side")}
SMALLEST_TARGET = """() => Math.min(...[...document.querySelectorAll(".port .choosable")]
  .map((one) => one.getBoundingClientRect()).flatMap(({ width, height }) => [width, height]))"""

SHIFT = """(element) => {
  const { e, f } = new DOMMatrix(getComputedStyle(element).transform);
  return [e, f];
}"""

COLUMN = 15
"""In the map's units."""
NOTE_WALKS = """() => {
  const { animate } = Element.prototype;
  window.walks = {};
  Element.prototype.animate = function (frames, timing) {
    const across = ({ transform }) => new DOMMatrix(transform).e;
    if (this.dataset.guard) walks[this.dataset.guard] = frames.map(across);
    return animate.call(this, frames, timing);
  };
}"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def foresight(game):
    """The host's, while it is their turn to play a card."""
    return game.state.phase and 0 in game.waiting and game.view(0).private.foresight


def advice(view, bot):
    """A bot's move, except that it buys nothing: a prompt's id, and the answer."""
    if done := [prompt for prompt in view["prompts"] if prompt["kind"] == "done"]:
        return done[0]["id"], {}
    reply = bot.move(convert(view, View[RULES.public_type, RULES.private_type]))
    return reply.prompt.id, dict(reply.answer)


def tap_out(person, prompt, answer):
    if prompt["instant"]:
        return person.press(prompt["label"])
    person.tap(prompt["ref"])
    for field in prompt["fields"]:
        chosen = next(one for one in field["options"] if one["value"] in answer[field["name"]])
        if len(field["options"]) > 1:
            person.tap(chosen["ref"])
        assert person.page.evaluate(SMALLEST_TARGET) >= 44
    assert faults_of(person.page, 2) == []
    expect(person.page.locator(".thief")).to_be_in_viewport(ratio=1)
    return person.confirm()


def test_a_getaway_on_a_small_phone_keeps_the_thief_and_the_choices_in_sight(server, visitor):
    with Party(server.url, "black-keep", people=2, seed="keep") as party:
        ann, (hers, his) = visitor(size=SMALL), party.sockets
        page, bot = ann.page, RULES.bot(0, RULES.house_setup(2), Rng("advice"))
        while not hers.view["result"]:
            if 1 in his.view["waiting"]:  # Bo hangs back at his door, so that Ann has time.
                awaited = [prompt for prompt in his.view["prompts"] if prompt["awaited"]]
                idle = [p for p in awaited if p["kind"] == "done" or p["subject"] == "rest"]
                prompt = (idle or awaited)[0]
                answer = {f["name"]: [f["options"][0]["value"]] for f in prompt["fields"]}
                make(party, (1, prompt["id"], answer))
                continue
            seq, (chosen, answer) = hers.seq, advice(hers.view, bot)
            if not hers.view["public"]["thieves"][0]["carrying"]:
                make(party, (0, chosen, answer))
                continue
            if party.id not in page.url:
                ann.sit_as(party.host, party.id)
            while not page.locator(".status.mine").count():
                page.evaluate("() => document.querySelector('.carry-on')?.click()")
            tap_out(ann, next(one for one in hers.view["prompts"] if one["id"] == chosen), answer)
            party.reach(seq + 1)
        expect(page.locator(".ticker")).to_have_text("Ann slips away into the night!")
        play([ann])
        expect(page.locator(".finale")).to_contain_text("Ann escapes with the")
        expect(page.locator(".trail.whole")).to_have_count(2)


def test_laying_a_tile_and_shopping_and_then_dragging_and_pinching_the_map(server, visitor):
    with Party(server.url, "black-keep", options=OPTIONS) as party:
        ann = visitor(touch=True).sit_as(party.host, party.id)
        page = ann.page
        party.play_until_asked("lay_tile")
        expect(page.locator(".preview")).to_be_visible()
        kinds = party.view["public"]["thieves"][0]["guards"]
        routes = page.locator(".preview .duty")
        expect(routes).to_have_class([f"duty {kind}" for kind in kinds])
        ann.press("Turn it anticlockwise")
        page.locator(".places .choosable").last.tap()
        slot = page.locator(".places .chosen").get_attribute("data-ref")
        tile, seq = len(party.view["public"]["layout"]), party.sockets[0].seq
        ann.confirm()
        party.reach(seq + 1)
        laid = party.view["public"]["layout"][tile]
        assert (f"slot:{laid['slot']}", laid["turns"]) == (slot, 5)

        # A purchase that is begun cannot be dropped by ending the shopping.
        party.play_until_asked("buy_blind")
        ann.tap("deck")
        expect(page.locator(CONFIRM)).to_be_visible()
        expect(ann.button("Done buying")).to_have_count(0)
        ann.press("Back")
        expect(ann.button("Done buying")).to_be_visible()
        while not party.view["public"]["phase"]:
            party.answer(party.sockets[party.view["waiting"][0]], "done")
        page.wait_for_selector(".target")
        fingers, thief = ann.context.new_cdp_session(page), page.locator(".thief")

        def touch(*frames):
            for n, points in enumerate([*frames, []]):
                kind = "touchEnd" if not points else "touchMove" if n else "touchStart"
                touches = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(points)]
                fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
            page.evaluate(PAINTED)

        def width():
            return page.locator(".world").bounding_box()["width"]

        # A drag that starts on a target moves the map with the finger, and chooses nothing.
        (x, y), home, close = middle(page.locator(".target").first), middle(thief), width()
        inward = 1 if middle(page.locator(".vault"))[0] < x else -1
        touch(*([(x + inward * far, y)] for far in (0, 20, 40, 60)))
        assert dist(middle(thief), (home[0] + inward * 60, home[1])) < 1
        expect(page.locator(".port .chosen, .explanation:visible")).to_have_count(0)

        x, y = middle(thief)
        touch(*([(x, y - apart), (x, y + apart)] for apart in (20, 24, 27, 30)))
        assert width() == pytest.approx(1.5 * close, rel=0.01)
        assert dist(middle(thief), (x, y)) < 2
        shift = page.locator(".world").evaluate(SHIFT)
        assert shift == [round(pixels) for pixels in shift], "The map is blurred."

        ann.press("Show the whole keep")
        expect(page.locator(".life .guard")).to_have_count(6)
        for guard in page.locator(".life .guard").all():
            expect(guard).to_be_in_viewport(ratio=1)
        expect(page.locator(".signpost:visible")).to_have_count(0)
        ann.press("Find my thief")
        assert dist(middle(thief), home) < 1
        signpost, vault = middle(page.locator(".to-vault")), middle(page.locator(".vault"))
        assert dist(signpost, vault) < dist(home, vault)


def test_every_warning_is_the_servers_and_is_said_before_the_card_is_spent(server, visitor):
    def has_every_danger(game):
        rows = seen.warnings if (seen := foresight(game)) else []
        runs = {row.risk for row in rows if row.card == "run" and row.aims}
        return runs >= {"heard", "seen", "caught"} and "rope-arrow" in seen.futile

    with Party(server.url, "black-keep", options=HARD) as party:
        make(party, *way_to(party, has_every_danger))
        ann = visitor(size=SMALL).sit_as(party.host, party.id)
        page, note = ann.page, ann.page.locator(".ticker")
        rows = [r for r in party.view["private"]["foresight"]["warnings"] if r["card"] == "run"]
        ann.tap("card:run")
        shapes = set()
        for row in rows:
            target = page.locator(f'[data-ref="hex:{row["aims"][0]}"]')
            expect(target).to_have_attribute("data-risk", row["risk"])
            target.click()
            expect(note).to_contain_text(row["text"])
            expect(page.locator(CONFIRM)).to_contain_text(re.compile(f"{row['risk']}|capture"))
            shapes.add(target.locator("svg path").first.get_attribute("d"))
        assert len(shapes) == 3
        assert page.locator(".target.risky").count() == sum(len(row["aims"]) for row in rows)
        assert inspect(page, "keep-warning", 3, PHONES) == []

        ann.press("Back")
        ann.tap("card:rope-arrow")
        reason = next(p["hint"] for p in party.view["prompts"] if p["subject"] == "rope-arrow")
        expect(note).to_contain_text(reason)


def test_guard_cards_are_aimed_at_full_size_and_say_who_would_answer(server, visitor):
    def holds_both(game):
        rows = seen.responses if (seen := foresight(game)) else []
        tips = {row.guard is None for row in rows if row.card == "tip-off"}
        cards = game.state.thieves[0].guard_cards
        return len(tips) == 2 and "bad-feeling" in cards and "bad-feeling" not in seen.futile

    with Party(server.url, "black-keep") as party:
        make(party, *way_to(party, holds_both))
        ann = visitor(size=SMALL).sit_as(party.host, party.id)
        page, note = ann.page, ann.page.locator(".ticker")
        ann.tap("card:bad-feeling")
        assert inspect(page, "keep-aiming-at-a-guard", 3, PHONES) == []
        ann.press("Back")

        ann.tap("card:tip-off")
        assert inspect(page, "keep-aiming-roughly", 3, PHONES) == []
        rows = party.view["private"]["foresight"]["responses"]
        answers = {aim: row for row in rows if row["card"] == "tip-off" for aim in row["aims"]}
        page.locator(".room.choosable").last.click()
        aims = []
        for key in ("ArrowDown", "ArrowLeft", "ArrowUp"):
            chosen = page.locator(".target.chosen")
            aims.append(int(chosen.get_attribute("data-ref").removeprefix("hex:")))
            assert page.evaluate(SMALLEST_TARGET) >= 44
            guard = answers[aims[-1]]["guard"]
            ringed = page.locator(".guard:has(.ring)")
            if guard is None:
                expect(note).to_contain_text(answers[aims[-1]]["text"])
            else:
                expect(ringed.and_(page.locator(f'[data-guard="{guard}"]'))).to_have_count(1)
            chosen.press(key)
        assert len(set(aims)) == 3
        assert inspect(page, "keep-aiming-closely", 3, PHONES) == []


@pytest.mark.parametrize(("link", "last"), [("sent", False), ("noise", True)])
def test_a_capture_plays_its_chain_and_can_be_gone_through_again(server, visitor, link, last):
    def host_is_caught(game):
        chains = [caught["chain"] for caught in captures(game) if caught["seat"] == 0]
        return chains and link in [one["kind"] for one in chains[0]] and bool(game.result) == last

    with Party(server.url, "black-keep", people=2, options=HARD) as party:
        *moves, fatal = way_to(party, host_is_caught)
        make(party, *moves)
        ann, hers = visitor(), party.sockets[0]
        page, note = ann.page, ann.page.locator(".ticker")
        page.clock.install(time=0)
        ann.sit_as(party.host, party.id).page.wait_for_selector(".frame")
        stop_the_clock(page)
        make(party, fatal)
        events = hers.frames[hers.seq]["events"]
        caught = next(event for event in events if event["kind"] == "caught" and not event["seat"])
        story = [sentence(one, hers) for one in caught["chain"]]
        page.wait_for_selector(".showing")
        told = []
        while page.locator(".showing").is_visible():
            if page.locator(".window.past").count() and note.inner_text() not in told[-1:]:
                told.append(note.inner_text())
                shown = page.locator(".life .guard")
                expect(shown).to_have_attribute("data-guard", str(caught["guard"]["number"]))
                expect(shown).to_be_in_viewport(ratio=1)
            page.clock.run_for(1000)
        # A guard may see a thief on one hex twice running.
        once_each = [line for line, _ in groupby(story)]
        assert told[: len(once_each)] == once_each
        page.clock.resume()

        ann.press("How Ann was caught" if last else "See how")
        expect(page.locator(".review p")).to_have_text(story)
        ann.shoot(f"keep-review-{link}")
        ann.press("Close")
        if last:
            assert inspect(page, "keep-all-caught", 0, PHONES) == []
        else:
            expect(page.locator(".life .thief")).to_have_count(2)
            ann.press("Call a rematch", "Ask for one after this game")
            assert party.sockets[1].next("chat")["text"] == "Rematch after this one?"


def test_a_late_rest_leaves_its_marker_and_the_log_shows_the_place(server, visitor):
    def rests_last_thing(game):
        rested = [told.event for told in game.told if told.event["kind"] == "rest"]
        at_large = not any(thief.caught for thief in game.state.thieves)
        return at_large and game.state.phase == 0 and [event["seat"] for event in rested] == [1]

    with Party(server.url, "black-keep") as party:
        make(party, *way_to(party, rests_last_thing))
        ann = visitor().sit_as(party.host, party.id)
        page = ann.page
        assert party.view["public"]["watch"]["markers"][1] is None
        marker = page.locator(".marker.resting.seat-1")
        ann.press("Log and chat")
        page.locator(".locate", has_text="Bo rests at").last.click()
        expect(marker).to_be_in_viewport(ratio=1)
        assert dist(middle(marker.locator(".rim")), middle(page.locator(".life .spot"))) < 20
        expect(page.locator(".ticker")).to_contain_text("Bo rests at")


def test_a_pursuer_runs_by_the_hexes_that_the_server_took(server, visitor):
    def runs(game):
        moves = [move for told in game.told for move in told.event.get("moves", [])]
        return [move for move in moves if len(set(move["walked"])) == 3]

    def is_quiet(game):
        kinds = {told.event["kind"] for told in game.told}
        return runs(game) and kinds == {"reveal", "guards_moved"}

    with Party(server.url, "black-keep", options=HARD) as party:
        *moves, last = way_to(party, is_quiet)
        make(party, *moves)
        page = visitor(motion=True).sit_as(party.host, party.id).page
        page.wait_for_selector(".life .guard")
        page.evaluate(NOTE_WALKS)
        make(party, last)
        *_, moved = party.sockets[0].frames[party.sockets[0].seq]["events"]
        run = next(move for move in moved["moves"] if len(move["walked"]) == 3)
        steps = page.wait_for_function("(guard) => walks[guard]", arg=run["number"]).json_value()
        columns = [axial(place)[0] for place in run["walked"]]
        assert [round(x / COLUMN) for x in steps] == columns


def test_my_own_capture_is_played_however_far_the_others_have_run_on(server, visitor):
    def is_long_out(game):
        revealed = any(told.event["kind"] == "reveal" for told in game.told)
        since[:] = [*since, revealed] if game.state.thieves[0].caught else []
        return sum(since) > 4 and not game.result

    since = []  # For each move from the capture on, whether it was a reveal.
    with Party(server.url, "black-keep", people=2, options=HARD) as party:
        moves, ann = way_to(party, is_long_out), visitor()
        ann.page.clock.install(time=0)
        make(party, *moves[: -len(since) - 3])
        ann.sit_as(party.host, party.id).page.wait_for_selector(".frame")
        stop_the_clock(ann.page)
        make(party, *moves[-len(since) - 3 :])
        while not ann.page.locator(".window.past").count():
            assert not ann.page.locator(".fate").count(), "The capture was passed over."
            ann.page.clock.run_for(1000)
