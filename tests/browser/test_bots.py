"""A bot's level, temper and talk, on the page."""

from playwright.sync_api import expect

from rig.party import Party


def test_the_host_sets_levels_and_everybody_sees_who_the_bots_are(server, visitor):
    party = Party(server.url, people=2)
    ann = visitor().sit_as(party.host, party.id)
    bo = visitor("Bo").sit_as(party.players[1], party.id)
    ann.press("Add a bot")
    ann.page.get_by_label("Level of Magpie").select_option("Hard")
    rows = bo.page.locator(".roster li")
    expect(rows.nth(2)).to_contain_text("Magpie hard bot · greedy")
    expect(ann.page.get_by_label("Level of Magpie")).to_have_value("Hard")
    party.host.post(f"{party.path}/bots", level="easy")
    expect(ann.page.get_by_label("Level of Ferret")).to_have_value("Easy")
    ann.press("Add a bot")
    expect(rows.nth(4)).to_contain_text("Jackdaw easy bot · loyal")
    expect(bo.page.get_by_label("Level of Magpie")).to_have_count(0)
    ann.page.get_by_label("Level of Jackdaw").scroll_into_view_if_needed()
    ann.shoot("bots-waiting-room")

    ann.press("Start")
    bo.page.locator('.plate[data-ref="seat:2"]').wait_for()
    expect(bo.page.locator('[data-explain*="It is greedy"]')).to_have_count(1)
    for seat in (0, 1):
        party.players[seat].call("PUT", f"{party.path}/stand-in", on=True)
    expect(bo.page.locator(".bubble-line").first).to_be_visible()
    bo.shoot("bots-talk")
