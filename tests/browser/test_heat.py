from playwright.sync_api import expect

from rig.party import Party
from tests.browser.person import play


def test_a_whole_game_by_tapping_cards(server, visitor):
    with Party(server.url, "heat", people=1, bots=4) as party:
        ann = visitor().sit_as(party.host, party.id)
        page = ann.page
        expect(ann.status).to_have_text("Your move: Pass a card to Magpie")
        ann.tap("hand:1")
        ann.confirm()
        expect(page.locator(".hand .card")).to_have_count(3)
        expect(page.locator(".hand")).to_contain_text("from Stoat")
        ann.shoot("heat-draft")

        play([ann], until=lambda: page.locator(".hand .card").count() == 5)
        ann.shoot("heat-start")
        play([ann], until=lambda: page.get_by_text("Stage 1: what happened").count())
        expect(page.locator(".account li")).to_have_count(3)
        expect(page.locator(".account")).to_contain_text("Ann")
        ann.shoot("heat-reveal")
        ann.choose()
        for part in (".dock .status", ".dock .confirm", ".hand"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.95)

        play([ann], until=lambda: page.get_by_text("The Records of Heist 1").count())
        expect(page.locator("button.slot")).to_have_count(5 * 4)

        play([ann], until=lambda: page.get_by_text("Heist 3 of 3 · Stage 4").count())
        ann.choose()
        ann.confirm()
        expect(page.locator(".account")).to_contain_text("Stage 4: what happened")
        play([ann])
        expect(page.locator(".score")).to_have_count(5)
        ann.shoot("heat-end")
