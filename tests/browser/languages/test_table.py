"""Everything round a game's board, in the made-up language. Each game's own test has its board."""

import pytest
from playwright.sync_api import expect

from app.languages.pseudo import accented
from rig.party import Party
from tests.browser.english import speak, untranslated

BARE_BOARD = """
import { frame } from "../../kit/frame.js";
export const board = (scene) =>
  frame(scene, { players: scene.seats.map((_, seat) => scene.plate(seat)), mine: scene.secret() });
"""


@pytest.fixture
def reader(server, visitor):
    def arrive(name="Ann"):
        person = speak(visitor(name), server.url)
        person.use_board("heat", BARE_BOARD)
        return person

    return arrive


def check(person, selector, typed=()):
    expect(person.page.locator(selector).first).to_be_attached()
    assert untranslated(person.page, typed) == set()


def press(person, english):
    person.press(accented(english))


def check_sheet(person, opener, typed=()):
    sheets = person.page.locator("dialog[open]")
    before = sheets.count()
    press(person, opener)
    expect(sheets).to_have_count(before + 1)
    check(person, "dialog[open]", typed)
    person.page.keyboard.press("Escape")
    expect(sheets).to_have_count(before)


def test_the_invitation_the_waiting_room_and_the_tv(server, reader):
    party = Party(server.url, "heat", people=1, bots=1, seed="7")
    ann = reader()
    ann.page.goto(f"{server.url}/t/{party.id}")
    check(ann, "input[name=name]")
    expect(ann.page.locator(".language select")).to_be_in_viewport(ratio=1)

    ann.sit_as(party.host, party.id)
    check(ann, ".invitation")
    for opener in "Cards", "Pick your portrait", "Show it on a TV":
        check_sheet(ann, opener)
    press(ann, "Pin a voice call")
    check(ann, "dialog[open] input", ["https://"])

    ann.page.goto(f"{server.url}/t/{party.id}/tv")
    check(ann, ".tv-invitation")


def test_the_menu_the_talk_the_banners_and_the_door(server, reader):
    with Party(server.url, "heat", seed="7", clock_mode="nudge", advice=True) as party:
        table = party.host.get(party.path)
        ann = reader().sit_as(party.host, party.id)
        press(ann, "What would you do?")
        check(ann, f'.hint:has-text("{accented("A bot would")}")')

        press(ann, "Table menu")
        expect(ann.page.locator("dialog .language")).to_be_visible()
        for opener in "Vote to abandon", "Leave the table":
            check_sheet(ann, opener, [table["commitment"], *table["code"]])
        ann.page.keyboard.press("Escape")

        bo = party.players[1]
        party.sockets[1].send({"type": "chat", "text": "Good luck!", "to": 0})
        expect(ann.page.locator(".said.private")).to_contain_text("Good luck!")
        bo.call("PUT", f"{party.path}/pause", on=True)
        bo.post(f"{party.path}/votes", motion="abandon")
        expect(ann.button(accented("Yes"))).to_be_visible()
        check(ann, ".about-pause", ["Good luck!"])
        party.host.call("PUT", f"{party.path}/host", seat=1)
        check(ann, ".toast", ["Good luck!"])

        party.sockets[2].close()
        dee = reader("Dee")
        dee.page.goto(f"{server.url}/t/{party.id}")
        press(dee, "Ask for a seat")
        dee.page.locator("dialog input").fill("Dee")
        press(dee, "Continue")
        check(dee, "dialog .row .button")


def test_a_refusal_and_a_bots_line(server, reader):
    with Party(server.url, "heat", people=1, bots=3) as party:
        [socket] = party.sockets
        while not party.host.get(f"{party.path}/chat")["chat"]:
            assert not socket.view["result"]
            party.move()
        ann = reader().sit_as(party.host, party.id)
        check(ann, ".chat .said")
    ann.page.goto(f"{server.url}/t/{'0' * 32}")
    check(ann, "main .row a")


def test_the_rules_and_a_lesson(server, reader):
    ann = reader()
    ann.page.goto(f"{server.url}/rules/heat")
    check(ann, ".rules-page .language")
    ann.page.get_by_role("searchbox").fill(accented("cards").upper())
    expect(ann.page.locator("mark").first).to_have_text(accented("card"), ignore_case=True)
    check(ann, ".card-list li")

    ann.page.goto(f"{server.url}/learn/heat")
    press(ann, "Skip")
    check(ann, "dialog .language")
