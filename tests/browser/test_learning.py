"""The ways into a game for somebody who has never played it."""

import re

from playwright.sync_api import expect

from rig.client import Caller
from rig.party import Party
from tests.browser.screens import SCREENS

TIP = "Keep cards that work together"


def test_practice_takes_one_tap_and_friends_still_ask_for_a_name(server, visitor, axe):
    ann = visitor()
    ann.page.goto(server.url)
    ann.press("Practise with bots: Heat")
    expect(ann.page.locator(".plate")).to_have_count(4)
    ann.press("What would you do?")
    advice = ann.page.locator(".ticker p", has_text="A bot would choose: Pass a card")
    card = advice.inner_text().split(" · ")[1]
    expect(ann.page.locator(".confirm")).to_have_text(f"Pass {card}")
    assert axe(ann.page) == []
    ann.confirm()
    expect(advice).to_have_count(0)

    ann.page.goto(server.url)
    expect(ann.page.locator(".tables li")).to_have_count(1)
    ann.join(Caller(server.url, "Bo").post("/tables", game="heat")["url"])
    expect(ann.page.locator(".roster")).to_contain_text("Ann")


def test_a_learner_keeps_their_place_and_is_called_back_when_the_game_starts(server, visitor, axe):
    party = Party(server.url, "among-thieves")
    bo = visitor().sit_as(party.players[1], party.id)
    bo.page.get_by_role("link", name="Learn by playing").click()
    bo.press("Next", "Next")
    bo.page.reload()
    expect(bo.page.locator(".coach")).to_contain_text("buy your way in")
    bo.press("No offer")
    expect(bo.page.locator("[data-pointed=tap]")).to_have_text("Make an offer")
    assert axe(bo.page) == []
    with party.host.connect(party.id) as host:
        host.until(lambda socket: socket.table["seats"][1]["connected"])
    party.host.post(f"{party.path}/start")
    bo.page.get_by_role("link", name="Go to the game").click()
    expect(bo.page.locator(".plate")).to_have_count(3)
    expect(bo.page.locator(".coach")).to_have_count(0)


def test_a_lesson_can_be_skipped_and_one_that_goes_off_its_script_lets_go(server, visitor):
    ann = visitor()
    ann.page.goto(f"{server.url}/learn/heat")
    ann.press("Skip", "Play on against easy bots")
    expect(ann.button("Table menu")).to_be_visible()

    ann.page.goto(f"{server.url}/learn/among-thieves")
    ann.page.wait_for_selector(".coach")
    (cookie,) = (one for one in ann.context.cookies() if one["name"] == "thieves_guest")
    elsewhere, path = Caller(server.url, token=cookie["value"]), f"/tables/{ann.page.url[-32:]}"
    prompts = elsewhere.get(f"{path}/view")["view"]["prompts"]
    refusing = next(prompt["id"] for prompt in prompts if prompt["kind"] == "no_offer")
    elsewhere.post(f"{path}/actions", id="a", prompt=refusing, answer={})
    expect(ann.page.locator(".toast")).to_contain_text("The lesson cannot go on")
    expect(ann.button("Table menu")).to_be_visible()


def test_a_friend_who_is_sent_a_lessons_address_gets_a_lesson_of_their_own(server, visitor):
    table = Caller(server.url, "Ann").post("/games/heat/lessons/first-game")
    bo = visitor()
    bo.page.goto(table["url"])
    expect(bo.page.locator(".plate.own")).to_contain_text("Rookie")
    assert bo.page.url != table["url"]


def test_a_tip_comes_once_and_the_rules_open_at_the_present_step(server, visitor):
    with Party(server.url, "heat") as party:
        ann = visitor().sit_as(party.host, party.id)
        ticker = ann.page.locator(".frame .ticker")
        expect(ticker).to_contain_text(TIP)
        ann.tap("hand:0")
        expect(ticker).to_contain_text(TIP)
        ann.confirm()
        for socket in party.sockets[1:]:
            party.answer(socket, "pass_card")
        expect(ann.page.locator(".draft")).to_contain_text("2 of 3")
        expect(ticker).not_to_contain_text(TIP)

        party.play_until_asked("play_card")
        ann.page.locator(".status .defined", has_text="Stage").click()
        expect(ann.page.get_by_role("tooltip")).to_contain_text("everybody plays one card")
        ann.press("How to play")
        expect(ann.page.get_by_role("heading", name="The four Stages")).to_be_in_viewport()
        expect(ann.page.get_by_role("heading", name="In brief")).not_to_be_in_viewport()


def test_the_rules_read_without_a_table_on_every_screen(server, visitor, axe, game_id):
    page = visitor().page
    page.goto(f"{server.url}/rules/{game_id}#glossary")
    expect(page.get_by_role("heading", name="Glossary")).to_be_in_viewport()
    assert page.locator(".board-picture .stage").count() == page.locator("figure").count() > 1
    assert page.locator(".example").count() > 1
    assert page.locator(".house-rule").count() > 1
    assert not re.search(r"\{seat|<!--|\*\*", page.locator(".rulebook").inner_text())
    for width, height in SCREENS.values():
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("() => document.documentElement.scrollWidth") == width
    assert axe(page) == []
    assert page.context.cookies() == []


def test_the_rules_can_be_searched_and_are_printed_with_every_card(server, visitor):
    page = visitor().page
    page.goto(f"{server.url}/rules/heat")
    page.get_by_role("searchbox").fill("CANCELS (")
    expect(page.locator(".chapters > p")).to_have_text(
        re.compile(r"Found in \d sections and 1 card")
    )
    expect(page.locator("mark", has_text="Cancel").first).to_be_visible()
    expect(page.get_by_role("heading", name="The draft")).to_have_count(0)
    page.get_by_role("searchbox").fill("")
    assert page.pdf().startswith(b"%PDF")
    expect(page.locator("details[open] .card-list li")).to_have_count(20)
