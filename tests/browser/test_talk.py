"""Talk without leaving the table: bubbles, the tray, reactions and the voice call."""

from itertools import combinations
from math import hypot

import pytest
from playwright.sync_api import expect

from rig.party import Party
from tests.browser.person import DESKTOP, stop_the_clock
from tests.browser.screens import PAINTED, SCREENS, TV, inspect, shoot
from tests.browser.test_layout import largest_table

LONG = "I will pay three for a place on the team, and I promise to share it all with you. " * 9
CALL = "https://call.example/room?key=sesame"
BOXES = """(all) => all.filter((one) => one.checkVisibility())
  .map((one) => one.getBoundingClientRect().toJSON())"""


def size(screen):
    return dict(zip(("width", "height"), (SCREENS | TV)[screen], strict=True))


def boxes(page, selector):
    page.evaluate(PAINTED)
    return page.locator(selector).evaluate_all(BOXES)


def gap(a, b):
    across = max(0, a["left"] - b["right"], b["left"] - a["right"])
    return hypot(across, max(0, a["top"] - b["bottom"], b["top"] - a["bottom"]))


def overlap(a, b):
    return all(
        min(a[far], b[far]) - max(a[near], b[near]) > 1
        for near, far in (("left", "right"), ("top", "bottom"))
    )


def plate(seat):
    return f'.plate[data-ref="seat:{seat}"]'


def bubble(seat):
    return f'.remark[data-speaker="{seat}"] .bubble'


def say(socket, text, **more):
    socket.send({"type": "chat", "text": text, **more})
    socket.until(lambda _: socket.messages and socket.messages[-1].get("text") == text)


def frozen(person, party, tv=False):
    """A page on which bubbles stay until the test moves its clock."""
    person.page.clock.install()
    if tv:
        person.page.goto(f"{party.host.url}/t/{party.id}/tv")
        person.page.wait_for_selector(".board")
    else:
        person.sit_as(party.host, party.id)
    stop_the_clock(person.page)
    return person.page


def test_talk_shows_at_the_speakers_portrait_for_a_while_and_takes_no_tap(server, visitor, axe):
    with Party(server.url, "heat") as party:
        page = frozen(visitor(), party)
        tv = frozen(visitor(size=size("tv")), party, tv=True)
        say(party.sockets[1], "<b>Mine</b>")
        say(party.sockets[2], "Rob Bo", to=0)
        say(party.sockets[2], "It was a dark night", channel="story")
        party.sockets[0].send({"type": "react", "reaction": "shock"})
        for screen in (page, tv):
            expect(screen.get_by_role("img", name="Ann gasps")).to_be_visible()
            expect(screen.locator(f"{bubble(1)} p")).to_have_text(["Bo", "<b>Mine</b>"])
            assert gap(*boxes(screen, bubble(1)), *boxes(screen, plate(1))) < 8
            assert overlap(*boxes(screen, bubble(0)), *boxes(screen, f"{plate(0)} .token"))
        expect(page.locator(f".whisper{bubble(2)} p")).to_have_text(["Cy to Ann", "Rob Bo"])
        expect(page.locator(".whisper .speaker .icon")).to_be_visible()
        expect(tv.locator(".bubble")).to_have_count(2)
        smallest = "(one) => parseFloat(getComputedStyle(one).fontSize)"
        assert tv.locator(".speaker").evaluate(smallest) >= 24
        on_top = "(b) => !!document.elementFromPoint(b.x + 20, b.y + 20).closest('.stage')"
        assert page.evaluate(on_top, *boxes(page, bubble(1)))
        shoot(page, "bubbles-iphone")
        shoot(tv, "bubbles-tv")
        page.clock.run_for(3500)
        expect(page.locator(".bubble")).to_have_count(2)
        page.clock.run_for(2000)
        expect(page.locator(".bubble")).to_have_count(0)
        page.clock.resume()
        say(party.sockets[1], LONG)
        assert axe(page) == []


@pytest.mark.parametrize(
    "game", ["among-thieves", "black-keep", "den-of-thieves", "heat", "no-honor"]
)
def test_a_full_table_can_all_talk_at_once_on_every_screen(server, visitor, game):
    party, seats = largest_table(server, game)
    with party:
        page, tv = frozen(visitor(), party), frozen(visitor(), party, tv=True)
        expect(page.locator(".phrases button")).to_have_count(6)
        assert "Good luck!" not in page.locator(".phrases button").all_text_contents()
        for seat, socket in enumerate(party.sockets):
            say(socket, [LONG, "Deal", "W" * 300, "Make me an offer"][seat % 4])
        for screen in ("small", "side", "laptop", "tv"):
            shown, glass = tv if screen in TV else page, size(screen)
            shown.set_viewport_size(glass)
            expect(shown.locator(".bubble")).to_have_count(seats)
            bubbles = boxes(shown, ".bubble")
            shoot(shown, f"crowd-{game}-{screen}")
            assert len(bubbles) == seats
            assert not any(overlap(a, b) for a, b in combinations(bubbles, 2))
            for box in bubbles:
                assert 0 <= box["left"] < box["right"] <= glass["width"]
                assert 0 <= box["top"] < box["bottom"] <= glass["height"]
                assert box["height"] < glass["height"] / 3
                assert not any(
                    overlap(box, face) for face in boxes(shown, ".frame .players .plate")
                )


def test_in_the_waiting_room_a_bubble_finds_its_speaker_or_brings_their_portrait(server, visitor):
    party = Party(server.url, "heat")
    page = frozen(visitor(size=size("small")), party)
    tv = frozen(visitor(size=size("tv")), party, tv=True)
    with party.players[1].connect(party.id) as bo:
        say(bo, "Hello")
        expect(page.locator(f"{bubble(1)} .token")).to_be_in_viewport(ratio=1)
        bo.send({"type": "react", "reaction": "laugh"})
        expect(page.locator(".reaction .token")).to_be_in_viewport(ratio=1)
        shoot(page, "waiting-adrift")
        expect(tv.locator(".bubble")).to_have_count(2)
        for screen in (page, tv):
            screen.clock.run_for(3500)
        assert gap(*boxes(tv, bubble(1)), *boxes(tv, '[data-seat="1"] .token')) < 8
        shoot(tv, "waiting-tv")
        page.locator(".my-portrait").scroll_into_view_if_needed()
        party.host.call("PUT", f"{party.path}/order", order=[0, 2, 1])
        expect(page.locator(bubble(2))).to_have_text("BoHello")
        expect(page.locator('[data-speaker="2"] .tail')).to_be_visible()
        assert gap(*boxes(page, bubble(2)), *boxes(page, '[data-seat="2"] .token')) < 60
        shoot(page, "waiting-roster")
    party.players[1].call("DELETE", "/guests/me")
    expect(page.locator(".bubble")).to_have_count(0)


def test_the_tray_says_things_and_leaves_the_players_in_sight(server, visitor, axe):
    party, seats = largest_table(server, "among-thieves")
    with party:
        ann, bo = visitor().sit_as(party.host, party.id), party.sockets[1]
        page = ann.page
        assert inspect(page, "header", seats) == []
        page.set_viewport_size(size("small"))
        ann.press("Say something")
        expect(page.locator(".talk")).to_be_focused()
        assert axe(page) == []
        for screen in ("side", "small"):
            page.set_viewport_size(size(screen))
            shoot(page, f"tray-{screen}")
            (tray,) = boxes(page, ".talk")
            assert not any(overlap(tray, box) for box in boxes(page, ".plate, .dock, .top-bar"))
            controls = boxes(page, ".talk :is(button, input, select)")
            assert len(controls) == 16
            assert min(min(box["width"], box["height"]) for box in controls) >= 44
            assert not any(overlap(a, b) for a, b in combinations(controls, 2))

        page.get_by_label("Message").fill("Two for a place")
        page.keyboard.press("Enter")
        assert bo.next("chat")["text"] == "Two for a place"
        page.get_by_label("Who hears it").select_option("Whisper to Bo")
        shoot(page, "tray-whisper")
        ann.press("Make me an offer")
        whisper = bo.next("chat")
        assert (whisper["text"], whisper["to"]) == ("Make me an offer", 1)
        expect(page.locator(".talk")).to_be_hidden()
        ann.press("Say something", "Suspect")
        assert party.sockets[2].next("reaction")["reaction"] == "suspicion"

        party.host.call("PUT", f"{party.path}/seats/0/muted", on=True)
        ann.press("Say something", "Laugh")
        expect(page.get_by_role("alert")).to_have_text(
            "The host has muted you. You can still play."
        )
        ann.press("Say something")
        expect(page.locator(".talk")).to_be_focused()
        page.keyboard.press("Escape")
        expect(page.locator(".talk")).to_be_hidden()
        expect(ann.button("Say something")).to_be_focused()


def test_a_laptop_has_phrases_and_reactions_at_hand_and_a_spectator_has_none(server, visitor):
    with Party(server.url, "heat") as party:
        ann = visitor(size=DESKTOP).sit_as(party.host, party.id)
        ann.press("I'm lying low", "Weep")
        assert party.sockets[1].next("chat")["text"] == "I'm lying low"
        assert party.sockets[1].next("reaction")["reaction"] == "tears"
        expect(ann.page.locator(".said")).to_have_text(["Ann: I'm lying low"])
        stranger = visitor()
        stranger.page.goto(ann.page.url)
        expect(stranger.button("Log and chat, 1 unread")).to_be_visible()
        expect(stranger.button("Say something")).to_have_count(0)


def test_the_unread_count_and_the_listener_survive_a_reload_and_a_shuffle(server, visitor):
    party = Party(server.url, "heat")
    ann = visitor().sit_as(party.host, party.id)
    page = ann.page
    with party.players[1].connect(party.id) as bo:
        say(bo, "One")
        ann.press("Log and chat, 1 unread")
        page.get_by_label("Who hears it").select_option("Whisper to Bo")
        ann.press("Back to the table", "Say something", "Hello!")
        assert bo.next("chat")["to"] == 1
        say(bo, "Two")
        say(bo, "Three", to=0)
        bo.send({"type": "react", "reaction": "laugh"})
        bo.next("reaction")
        expect(ann.button("Log and chat, 2 unread")).to_be_visible()
        party.host.call("PUT", f"{party.path}/order", order=[2, 0, 1])
        page.reload()
        ann.press("Log and chat, 2 unread")
        lines = ["Bo: One", "Ann whispers to Bo: Hello!", "Bo: Two", "Bo whispers to Ann: Three"]
        expect(page.locator(".said")).to_have_text(lines)
        page.get_by_placeholder("Whisper to Bo").fill("Still you?")
        ann.press("Send")
        assert bo.next("chat")["to"] == 2

    party.players[1].call("DELETE", f"{party.path}/seats/me")
    page.reload()
    ann.press("Log and chat")
    page.get_by_label("Message").fill("A secret")
    ann.press("Send")
    expect(page.get_by_role("alert")).to_have_text("Bo has left. Choose who hears it.")
    expect(page.get_by_label("Message")).to_have_value("A secret")
    expect(page.locator(".said").last).to_have_text("Ann whispers to a former player: Still you?")


def test_the_host_pins_a_call_that_only_players_see(server, visitor):
    party = Party(server.url, "heat")
    ann, stranger = visitor().sit_as(party.host, party.id), visitor("Dee")
    bo = visitor(size=size("laptop")).sit_as(party.players[1], party.id)
    expect(bo.button("Pin a voice call")).to_have_count(0)
    ann.press("Pin a voice call")
    ann.page.get_by_label("Link to the call").fill("javascript:alert(1)")
    ann.press("Pin it")
    expect(ann.page.get_by_role("alert")).to_contain_text("That is not a web link.")
    ann.page.get_by_label("Link to the call").fill(f" {CALL} ")
    ann.press("Pin it")
    link = bo.page.locator(".talk").get_by_role("link", name="Join the call")
    expect(link.locator("small")).to_have_text("call.example")
    expect(link).to_have_attribute("href", CALL)
    expect(link).to_have_attribute("rel", "noopener noreferrer")
    shoot(ann.page, "call-waiting")

    stranger.page.goto(ann.page.url)
    stranger.page.wait_for_selector(".roster")
    assert "call.example" not in stranger.page.content()
    stranger.join(ann.page.url)
    expect(stranger.page.get_by_role("link", name="Join the call")).to_be_visible()

    party.players[2].call("DELETE", f"{party.path}/seats/me")
    ann.press("Start", "Log and chat")
    expect(ann.page.get_by_role("link", name="Join the call")).to_be_in_viewport(ratio=1)
    for screen in ("small", "side", "laptop"):
        ann.page.set_viewport_size(size(screen))
        shoot(ann.page, f"log-{screen}")
        assert min(box["height"] for box in boxes(ann.page, ".feed")) > 100
    ann.press("Table menu", "Change the call", "Take it down")
    expect(link).to_have_count(0)
