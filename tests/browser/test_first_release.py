"""Today's pages draw, and play on, what the first release stored."""

import pytest
from playwright.sync_api import expect

from tests.browser.feeds import Feed
from tests.browser.person import DESKTOP, play
from tests.store.releases import FIRST

MOVES_BY_HAND = 4

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def named(text, seats):
    for number, seat in enumerate(seats):
        text = text.replace(f"{{seat:{number}}}", seat["name"])
    return text


def test_its_replays_are_drawn(old_server, visitor):
    owner, ann = FIRST.owner(old_server), visitor(size=DESKTOP)
    page = ann.page
    ann.context.add_cookies([{"name": "thieves_guest", "value": owner.token, "url": owner.url}])
    for game, table in FIRST.stored["finished"].items():
        replay = owner.get(f"/replays/{table['id']}")
        boards = set()
        for seq in (0, replay["last_seq"] // 2, replay["last_seq"]):
            with page.expect_request("**/frames?*upgraded=true*"):
                page.goto(f"{owner.url}/replay/{table['id']}?at={seq}")
            expect(page.locator(".position")).to_have_text(f"Move {seq} of {replay['last_seq']}")
            expect(page.locator(".no-board")).to_have_count(0)
            for player in replay["players"]:
                expect(page.locator(".board")).to_contain_text(player["name"])
            boards.add(page.locator(".board").inner_text())
            ann.shoot(f"first-release-{game}-{seq}")
        assert len(boards) == 3
        assert not any(word in text for text in boards for word in ("undefined", "NaN", "{seat"))
        expect(page.locator(".finale h2")).to_have_text(named(table["result"], replay["players"]))
        Feed(ann, "Log").scroll_to_the_start()
        expect(Feed(ann, "Log").pane).to_contain_text("Good luck")


def test_its_half_played_games_are_finished(old_server, visitor):
    owner, ann = FIRST.owner(old_server), visitor()
    page, sent = ann.page, []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    for table in FIRST.stored["playing"].values():
        sent.clear()
        ann.sit_as(owner, table["id"])
        ann.press("Resume")
        if page.locator(".banner.about-stand-in").count():
            ann.press("Take my seat back")
        play([ann], until=lambda: sum('"act"' in frame for frame in sent) >= MOVES_BY_HAND)
        assert any('"act"' in frame for frame in sent)
        if not page.locator(".finale").count():
            ann.press("Table menu")
            page.get_by_role("switch", name="A stand-in plays for me").click()
            ann.press("Close")
        ann.come_back_at_the_end(owner, table["id"])
        replay = owner.get(f"/replays/{table['id']}")
        result = replay["result"]
        headline = named(result.get("headline") or result["text"], replay["players"])
        expect(page.locator(".finale h2")).to_have_text(headline)
        expect(ann.status).to_have_text(headline)
