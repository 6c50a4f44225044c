"""A group from its first table to its last member, as people with browsers meet it."""

import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from rig.client import Caller
from rig.party import NAMES, Party
from rig.server import Server
from tests.browser.person import PHONE
from tests.browser.screens import FIND_FAULTS, PAINTED, SCREENS, SET_FONT

TABS = "Play", "Standings", "Trust", "Past games"
NAME = "<b>Thursday</b> Thieves"
# A game counts only if the server drew its seed.
WITH_A_SEEDED_DEAL = """
from types import SimpleNamespace
from app.tables import hosting
hosting.secrets = SimpleNamespace(token_hex=lambda _: "a fair deal")
"""


@pytest.fixture
def own_server(sqlite_url):
    with Server(sqlite_url, preamble=WITH_A_SEEDED_DEAL) as running:
        yield running


def open_tab(person, name):
    person.page.get_by_role("navigation").get_by_role("button", name=name).click()


def layout_faults(person):
    """In each part of the page on the small screens, and in the whole of it on a laptop."""
    page, found = person.page, []
    page.evaluate(SET_FONT, "DejaVu Sans")
    for screen, tabs in ("laptop", [None]), ("side", TABS), ("small", TABS):
        page.set_viewport_size(dict(zip(PHONE, SCREENS[screen], strict=True)))
        for tab in tabs:
            if tab:
                open_tab(person, tab)
            page.evaluate(PAINTED)
            faults = page.evaluate(FIND_FAULTS, {"leastType": 12, "seats": 0, "root": "main"})
            if page.evaluate("() => document.documentElement.scrollWidth > innerWidth"):
                faults.append("The page scrolls sideways")
            found += [f"{screen}, {tab}: {fault}" for fault in faults]
    return found


def betray_once(party):
    """Play a game in which Ann betrays at her first chance, and everybody else is honorable."""
    betrayed = False
    while not party.view["result"]:
        asked = [(s, p) for s in party.sockets for p in s.view["prompts"] if p["awaited"]]
        socket, prompt = asked[0]
        if prompt["kind"] != "choose_disc":
            party.move()
            continue
        now = not betrayed and socket.seat == 0
        party.answer(socket, "promise")
        party.act(socket, prompt, {"disc": ["dishonorable" if now else "honorable"]})
        betrayed |= now


def test_a_finished_table_becomes_a_group_that_shows_its_game(own_server, visitor, axe):
    with Party(own_server.url, seed=None) as party:
        betray_once(party)
        (winner,) = party.view["result"]["winners"]
    ann = visitor().sit_as(party.host, party.id)
    page = ann.page
    ann.press("Make this table a group")
    page.get_by_label("The group's name").fill(NAME)
    ann.press("Start the group")
    expect(page.get_by_role("heading", level=1)).to_have_text(NAME)
    expect(page.locator(".company")).to_contain_text("3 members")
    assert layout_faults(ann) == []

    expect(page.locator(".past-games a")).to_have_attribute("href", f"/replay/{party.id}")
    expect(page.locator(".past-games")).to_contain_text(f"{NAMES[winner]} won")
    page.get_by_label("From").fill(str(date.today() + timedelta(2)))
    expect(page.get_by_text("No game fits these filters.")).to_be_visible()
    page.get_by_label("From").fill("")
    page.get_by_label("Player", exact=True).select_option("Bo")
    expect(page.locator(".past-games li")).to_have_count(1)

    page.set_viewport_size(dict(zip(PHONE, SCREENS["laptop"], strict=True)))
    expect(page.locator(".ranking li", has_text="Won 1 of 1")).to_contain_text(NAMES[winner])
    expect(page.locator(".grudge-lines")).to_contain_text(re.compile("Ann betrayed .+ once."))
    expect(page.locator(".promises li", has_text="Ann")).to_contain_text("1 broken")
    assert axe(page) == []

    ann.become(party.players[winner - 1])
    page.goto(f"{own_server.url}/me")
    expect(page.locator(".outcome")).to_have_text(f"\u2068{NAMES[winner]}\u2069 won")


def test_a_newcomer_joins_opens_a_table_and_is_handed_the_group(server, visitor, axe):
    ann = Caller(server.url, "Ann")
    group = ann.post("/groups", name=NAME)
    bo, path = visitor("Bo"), f"/groups/{group['id']}"
    page = bo.page
    page.goto(f"{group['url']}.")
    page.get_by_label("Your name").fill("Bo")
    bo.press("Join the group")
    expect(page.locator(".company")).to_contain_text("2 members")
    assert layout_faults(bo) == []
    assert axe(page) == []

    open_tab(bo, "Play")
    bo.press("Slow", "Play Heat")
    expect(page.get_by_label("Its members see this table")).to_have_value(NAME)
    described = ann.get(path)
    assert ann.get(f"/tables/{described['tables'][0]['id']}")["pace"] == "slow"

    ann.call("PUT", f"{path}/owner", member=described["members"][1]["id"])
    page.goto(server.url)
    page.get_by_role("link", name=NAME).click()
    expect(page.locator(".entry")).to_contain_text("4 seats free")
    bo.press("Members and settings", "Manage Ann", "Remove from the group", "Remove from the group")
    expect(page.locator(".members li")).to_have_count(1)
    assert ann.refusal("GET", path) == (403, "not_member")
    page.get_by_label("The group's name").fill("Fridays")
    bo.press("Rename")
    expect(page).to_have_title("Fridays")
    bo.press("Replace the link", "Replace the link")
    expect(page.get_by_alt_text("QR code of the group's link")).to_be_visible()
    assert group["id"] not in page.url
    bo.press("Close", "Leave the group", "Leave the group")
    expect(page.get_by_role("button", name="Start a group")).to_be_visible()
    expect(page.get_by_text("My groups")).to_have_count(0)
