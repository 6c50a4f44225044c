from playwright.sync_api import expect

from rig.party import Party
from tests.browser.person import play


def test_a_whole_game_by_tapping_cards(server, visitor):
    with Party(server.url, "heat", people=1, bots=4) as party:
        ann = visitor().sit_as(party.host, party.id)
        page = ann.page
        expect(ann.status).to_have_text("Your move: Pass a card to Magpie")
        name = page.locator(".hand .card-name").nth(1).inner_text()
        ann.tap("hand:1")
        expect(page.locator(".close-up .card-name")).to_have_text(name)
        expect(page.locator(".close-up .card-text")).to_be_in_viewport(ratio=1)
        expect(page.locator(".confirm")).to_have_text(f"Pass {name}")
        ann.confirm()
        expect(page.locator(".hand .card")).to_have_count(3)
        expect(page.locator(".draft")).to_contain_text(f"Magpie now holds your {name}.")

        play([ann], until=page.get_by_text("Heist 2/3").count)
        expect(page.locator(".draft h2")).to_have_text("The draft · pass 1 of 3")
        ann.press("Last Heist")
        expect(page.locator("dialog .card")).to_have_count(5 * 4)
        ann.shoot("heat-last-records")
        ann.press("Close")

        play([ann])
        replay = party.host.get(f"/replays/{party.id}")
        scores = sorted(replay["result"]["scores"], key=lambda score: score["place"])
        names = [replay["players"][score["seat"]]["name"] for score in scores]
        expect(page.locator(".score h3 .name")).to_have_text(names)
        titles = [award["title"] for award in replay["result"]["awards"]]
        assert titles
        expect(page.locator(".awards b")).to_have_text(titles)
