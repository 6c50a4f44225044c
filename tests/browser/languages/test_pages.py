"""The pages away from a live table, and a slow table's recap, in the made-up language."""

from playwright.sync_api import expect

from app.languages import pseudo
from app.languages.pseudo import accented
from rig.party import Party
from rig.server import Server
from tests.browser.english import speak, untranslated
from tests.browser.person import DESKTOP
from tests.browser.test_groups import WITH_A_SEEDED_DEAL, betray_once

GROUP = "Fridays"
PASSAGE = "Fog rises."
DEN = "den-of-thieves"


def check(person, selector, typed=()):
    expect(person.page.locator(selector).first).to_be_attached()
    assert untranslated(person.page, [GROUP, "BK7-Q2X", *typed]) == set()


def check_sheet(person, opener, typed=()):
    sheets = person.page.locator("dialog[open]")
    before = sheets.count()
    person.press(opener)
    expect(sheets).to_have_count(before + 1)
    check(person, "dialog[open]", [*typed, *person.page.locator("dialog .code").all_inner_texts()])
    person.page.keyboard.press("Escape")
    expect(sheets).to_have_count(before)


def test_the_lobby_offers_a_language_and_speaks_it(server, visitor):
    ann = visitor()
    ann.page.goto(server.url)
    expect(ann.page.locator(".language select")).to_be_in_viewport(ratio=1)
    assert "Join with a code" in untranslated(ann.page)

    speak(ann, server.url).page.reload()
    check(ann, ".games")
    expect(ann.page.locator("html")).to_have_attribute("lang", pseudo.LANGUAGE)
    for opener in "Join with a code", "Start a group":
        check_sheet(ann, accented(opener))
    check_sheet(ann, accented("Play {game}").format(game="Heat"))


def test_a_finished_game_on_its_players_page_in_its_group_and_as_a_replay(sqlite_url, visitor):
    with Server(sqlite_url, preamble=WITH_A_SEEDED_DEAL) as server:
        with Party(server.url, seed=None) as party:
            betray_once(party)
        group = party.host.post("/groups", name=GROUP, table=party.id)
        party.host.post("/tables", game="heat", group=group["id"])
        ann = speak(visitor(size=DESKTOP), server.url)
        page = ann.page
        page.goto(group["url"])
        check(ann, ".group-door .language")

        ann.become(party.host)
        page.reload()
        check(ann, ".grudge-lines")
        ann.press(accented("Members and settings"))
        for opener in "Invite friends", "Post to Discord or Slack", "Leave the group":
            check_sheet(ann, accented(opener))
        check_sheet(ann, accented("Manage {name}").format(name="Bo"))

        page.goto(server.url)
        check(ann, ".huddle")
        page.goto(f"{server.url}/me")
        check(ann, ".totals")
        expect(page.locator(".language select")).to_be_in_viewport()
        check_sheet(ann, accented("Move to another device"), [server.url.split("/")[-1], "http://"])
        check_sheet(ann, accented("Erase me"))

        page.goto(f"{server.url}/replay/{party.id}?at=6")
        check(ann, ".moments button")
        page.keyboard.press("End")
        check(ann, ".finale")
        check_sheet(ann, accented("Replay menu"))


def test_a_slow_table_in_the_lobby_and_its_recap(server, visitor):
    with Party(server.url, "heat", pace="slow", clock_seconds=200_000) as party:
        party.play(9)
        party.host.call("PUT", f"{party.path}/seen")
        party.play(9)
    ann = speak(visitor(), server.url)
    ann.become(party.host)
    ann.page.goto(server.url)
    check(ann, ".next-up")
    ann.page.locator(".next-up a").click()
    check(ann, ".dock progress")
    ann.page.evaluate("() => document.querySelector('.recalling .carry-on')?.click()")
    check(ann, ".digest .did")


def test_the_story_box_and_the_book(server, visitor):
    ann = speak(visitor(size=DESKTOP), server.url)
    page = ann.page
    with Party(server.url, DEN, people=2) as party:
        for socket in party.sockets * 2:
            party.answer(socket, "ready_made")
        party.abandon()
    ann.become(party.host)
    page.goto(f"{server.url}/story/{party.id}")
    page.locator(".afterword textarea").fill(PASSAGE)
    ann.press(accented("Add to the story"))
    page.locator(".passage").click()
    check(ann, ".story-tools", [PASSAGE])
    check_sheet(ann, accented("Strike"), [PASSAGE])
    ann.press(accented("Edit"))
    page.locator(".story-editor textarea").fill("x" * 1001)
    check(ann, ".excess")
