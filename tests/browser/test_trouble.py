"""A board that fails, a table that is stuck, and a game that has been removed."""

import json
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rig.party import Party
from rig.server import Server
from tests.browser.feeds import Feed
from tests.browser.person import DESKTOP

MODULE = "**/linked/games/heat.js"
BROKEN = "The board could not be drawn"
REMOVED = "This game is no longer on this server"

# Each fails after it has claimed the cards in hand, and only while three seats are awaited.
FAULTY_BOARD = """
import { h } from "../../core/dom.js";
import { board as real } from "./board.js";
const fail = () => { throw new Error("A planted fault."); };
export const howToPlay = [];
export const board = (scene) => [real(scene), scene.view.waiting.length === 3 && %s];
"""
BARE_BOARD = """
const options = (scene) => scene.view.prompts[0]?.fields[0]?.options ?? [];
export const board = (scene) => [
  scene.seats.map((_, seat) => scene.plate(seat)),
  options(scene).map(({ ref }) => scene.piece(ref)),
];
"""

WITH_A_FAULTY_RESTORE = """
from app.cli.main import cli
from app.rooms import referee
referee.restore = None
cli()
"""
WITHOUT_HEAT = """
from app.games import GAMES
del GAMES["heat"]
from app.cli.main import cli
cli()
"""


def restart(server, program):
    server.kill()
    server.command = [sys.executable, "-c", program]
    server.start()


@pytest.mark.parametrize("fault", ["fail()", 'h("p", { after: fail })', "no module"])
def test_the_page_works_round_a_broken_board_until_it_recovers(server, visitor, axe, fault):
    ann = visitor(size=DESKTOP)
    if fault == "no module":
        ann.page.route(MODULE, lambda route: route.abort())  # A second try has another address.
    else:
        ann.use_board("heat", FAULTY_BOARD % fault)
    with Party(server.url, "heat") as party:
        ann.sit_as(party.host, party.id)
        expect(ann.page.get_by_role("alert")).to_have_text(BROKEN)
        expect(ann.status).to_have_text("Your move: Pass a card to Bo")
        expect(Feed(ann, "Log").pane).to_contain_text("Heist 1")
        assert axe(ann.page) == []
        ann.shoot("broken-board")
        ann.press("Table menu", "Close", "How to play", "Close")

        options = party.view["prompts"][0]["fields"][0]["options"]
        expect(ann.page.locator(".dock .option")).to_have_text([one["label"] for one in options])
        ann.page.locator(".dock .option").first.click()
        ann.confirm()
        expect(ann.status).to_have_text("Waiting for Bo and Cy")
        expect(ann.page.locator(".plate")).to_have_count(3)
        expect(ann.page.get_by_text(BROKEN)).to_have_count(0)
    assert len(ann.errors) == 1
    assert ("import" if fault == "no module" else "A planted fault.") in ann.errors.pop()


def test_a_board_needs_no_props_and_no_styles(server, visitor, axe):
    ann = visitor()
    ann.use_board("heat", BARE_BOARD)
    ann.page.route("**/games/heat/style.css", lambda route: route.fulfill(content_type="text/css"))
    with Party(server.url, "heat") as party:
        ann.sit_as(party.host, party.id)
        expect(ann.page.locator(".plate .name")).to_have_text(["Ann", "Bo", "Cy"])
        options = party.view["prompts"][0]["fields"][0]["options"]
        expect(ann.page.locator(".choosable")).to_have_text([one["label"] for one in options])
        assert "undefined" not in ann.page.locator(".board").inner_html()
        assert axe(ann.page) == []
        ann.shoot("bare-board")
        ann.tap(options[0]["ref"])
        ann.confirm()
        expect(ann.status).to_have_text("Waiting for Bo and Cy")


def test_a_stuck_table_says_so_until_it_is_mended(sqlite_url, visitor):
    with Server(sqlite_url) as server:
        with Party(server.url, "heat") as party:
            party.move()
        usual = server.command
        restart(server, WITH_A_FAULTY_RESTORE)
        ann = visitor().sit_as(party.host, party.id)
        expect(ann.page.locator(".banner.about-stuck")).to_contain_text("This table is stuck")
        expect(ann.status).to_have_text("The game is stuck.")
        ann.shoot("stuck")

        server.kill()
        server.command = usual
        server.start()
        expect(ann.status).to_have_text("Waiting for Bo and Cy")
        expect(ann.page.locator(".banner.about-stuck")).to_have_count(0)


def test_a_removed_game_is_still_listed_and_has_its_log_and_export(sqlite_url, visitor, axe):
    with Server(sqlite_url) as server:
        with Party(server.url, "heat") as party:
            party.play()
        finished, host = party.id, party.host
        party.open("heat")
        with party:
            party.play(4)
        playing = party.id
        party.open("heat")
        restart(server, WITHOUT_HEAT)

        ann = visitor(size=DESKTOP)
        page = ann.page
        page.route("**/static/*/games/heat/*", lambda route: route.fulfill(status=404))
        ann.sit_as(host, playing)
        expect(page.get_by_role("alert")).to_have_text(REMOVED)
        expect(ann.status).to_have_text("This game cannot go on here.")
        expect(Feed(ann, "Log").pane).to_contain_text("Heist 1")
        assert axe(page) == []
        ann.shoot("removed-table")
        ann.press("Table menu", "Close")

        page.goto(f"{server.url}/t/{party.id}")
        expect(page.locator(".board")).to_contain_text("cannot start")

        page.goto(server.url)
        expect(page.locator(".table-link")).to_contain_text(["Game removed"] * 2)
        ann.shoot("removed-lobby")
        page.goto(f"{server.url}/me")
        expect(page.locator(".table-link")).to_contain_text("game removed")
        page.locator(".table-link").click()
        expect(page.get_by_role("alert")).to_have_text(REMOVED)
        page.keyboard.press("End")
        expect(Feed(ann, "Log").pane).to_contain_text(" wins with ")
        ann.shoot("removed-replay")
        with page.expect_download() as download:
            page.get_by_role("link", name="Download the export").click()
        exported = json.loads(Path(download.value.path()).read_text())
        assert exported == host.get(f"/replays/{finished}/export")
