"""Reveals are played one consequence at a time. The tests move the page's clock themselves."""

from playwright.sync_api import expect

from rig.party import Party
from tests.browser.person import stop_the_clock

TICK = 100
MONEY = """() => [...document.querySelectorAll('.plate [data-place$="/money"] b')]
  .map((number) => Number(number.textContent.replace("−", "-")))"""


def up_to_a_stage(party, stage):
    """Stop with one card left to choose."""
    turn = {"kind": "stage", "number": stage, "of": 4}
    while party.view["public"]["turn"] != turn or len(party.view["waiting"]) > 1:
        party.move()


def purses(party):
    return [thief["money"] for thief in party.view["public"]["thieves"]]


def watching(visitor, party, **how):
    person = visitor(**how)
    person.page.clock.install(time=0)
    person.sit_as(party.host, party.id)
    stop_the_clock(person.page)
    return person


def test_a_stage_plays_on_the_purses_and_a_number_changes_as_its_coins_land(server, visitor):
    with Party(server.url, "heat", people=4) as party:
        up_to_a_stage(party, 2)
        page = watching(visitor, party, motion=True).page
        before = purses(party)
        party.move()
        expect(page.locator(".showing .ticker")).to_contain_text("The cards are down")
        expect(page.locator(".record .card-back")).to_have_count(4)
        expect(page.locator(".choosable")).to_have_count(0)
        assert (
            "Stage 2:"
            not in page.get_by_role("log", name="Log", include_hidden=True).text_content()
        )
        seen, captions, in_the_air = [before], [], None
        while page.locator(".showing").count():
            captions.append(page.locator(".ticker").inner_text())
            if (now := page.evaluate(MONEY)) != seen[-1]:
                seen.append(now)
            if in_the_air is None and page.locator(".flier").count():
                in_the_air = sum(now)
            page.clock.run_for(TICK)
        events = party.sockets[0].frames[party.sockets[0].seq]["events"]
        told = [event for event in events if event["kind"] in ("phase", "discard")]
        assert len(set(captions)) == 2 + len(told)
        assert in_the_air <= sum(before)
        assert len(seen) > 2
        assert seen[-1] == page.evaluate(MONEY) == purses(party)


def test_a_tap_skips_a_show_and_a_page_that_is_behind_catches_up(server, visitor):
    with Party(server.url, "heat") as party:
        up_to_a_stage(party, 1)
        page = watching(visitor, party).page
        party.move()
        page.locator(".showing .stage").click()
        expect(page.locator(".showing")).to_have_count(0)
        assert page.evaluate(MONEY) == purses(party)

        party.play()
        party.sockets[0].send({"type": "chat", "text": "Good game"})
        expect(page.locator(".said")).to_have_count(1)
        shows = 0
        while not page.locator(".finale").count():
            page.evaluate("() => document.querySelector('.carry-on').click()")
            page.clock.run_for(500)
            shows += 1
        assert shows == 5  # Of eleven Stages, the first and the last three; and the count.


def test_a_show_gives_way_to_a_clock_that_is_running_out(server, visitor):
    with Party(server.url, "heat", clock_mode="enforced", clock_seconds=25) as party:
        up_to_a_stage(party, 1)
        ann = watching(visitor, party)
        party.move()
        expect(ann.status).to_contain_text("Stage 2")


def test_a_replay_plays_the_same_show(server, visitor):
    with Party(server.url, "heat") as party:
        up_to_a_stage(party, 1)
        at = party.sockets[0].seq
        party.move()
        after = purses(party)
        party.play()
        ann = visitor()
        ann.page.goto(f"{server.url}/replay/{party.id}?at={at}")
        expect(ann.page.locator(".open-hand")).to_have_count(3)
        ann.shoot("heat-replay")
        ann.press("Step forward")
        expect(ann.page.locator(".showing .ticker")).to_contain_text("Stage 1")
        ann.page.locator(".stage").click()
        expect(ann.page.locator(".showing")).to_have_count(0)
        assert ann.page.evaluate(MONEY) == after


COUNT_NOTES = """
window.notes = 0;
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (...when) {
  window.notes++;
  start.apply(this, when);
};
"""


def test_coins_are_heard_until_the_sound_is_switched_off(server, visitor):
    with Party(server.url) as party:
        ann = visitor()
        ann.page.add_init_script(COUNT_NOTES)
        ann.sit_as(party.host, party.id)
        ann.press("Table menu")
        ann.page.wait_for_timeout(300)  # Speakers start a moment after the first tap.
        party.answer(party.sockets[1], "bribe")
        ann.page.wait_for_function("() => notes > 0")
        ann.page.get_by_role("switch", name="Sound").click()
        heard = ann.page.evaluate("() => notes")
        party.answer(party.sockets[2], "bribe")
        expect(ann.page.locator(".ticker")).to_contain_text("Cy pays")
        assert ann.page.evaluate("() => notes") == heard
