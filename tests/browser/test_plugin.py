"""A game from another package, from the lobby to its replay."""

from playwright.sync_api import expect

from rig.plugins import python_with
from rig.server import Server
from tests.browser.person import play


def test_liars_dice_is_played_on_its_own_board(liars_dice, sqlite_url, visitor, axe):
    with Server(sqlite_url, python_with(liars_dice)) as server:
        ann, bo = visitor("Ann"), visitor("Bo")
        bo.join(ann.open_table(server.url, "Liar's Dice"))
        ann.button("Start", exact=False).click()
        expect(ann.page.locator(".secret .die")).to_have_count(3)
        ann.tap("face:4")
        ann.confirm()
        expect(bo.page.locator(".liars-dice h2").first).to_have_text("Ann bids 1 × 4")
        ann.press("Say something", "Good luck!")
        expect(bo.page.locator(".remark:not([data-adrift])")).to_have_text("AnnGood luck!")
        assert axe(bo.page) == []
        bo.shoot("liars-dice")
        play([ann, bo])
        expect(ann.page.locator(".finale")).to_contain_text("Nobody else has dice left.")
        ann.page.get_by_role("link", name="replay").click()
        expect(ann.page.locator(".liars-dice .plate")).to_have_count(2)
        assert '"level": "error"' not in server.log
