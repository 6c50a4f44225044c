"""Getting back to a seat from a new browser, and shutting old ones out."""

import re

import pytest
from playwright.sync_api import expect

from rig.client import Caller
from rig.party import Party
from rig.server import Server


def test_bo_loses_his_browser_and_ann_alone_lets_him_back_in(sqlite_url, visitor, axe):
    with Server(sqlite_url, objection_seconds="5") as server:
        with Party(server.url, "heat", people=2, bots=1) as party:
            ann, phone = visitor().sit_as(party.host, party.id), visitor("Bo")
        ann.press("Table menu")
        code = re.search(r"\w{3}-\w{3}", ann.page.get_by_text("still finds").inner_text())[0]
        ann.press("Close")

        phone.page.goto(server.url)
        phone.press("Join with a code")
        phone.page.get_by_label("Your name").fill("Bo")
        phone.page.get_by_label("The table's code").fill(code)
        phone.press("Take a seat", "Ask for a seat")
        expect(phone.button("I am Bo")).to_be_visible()
        assert axe(phone.page) == []
        phone.shoot("door")
        phone.press("I am Bo")
        expect(ann.page.get_by_text("A new browser says that it is Bo.")).to_be_visible()
        ann.shoot("is-it-bo")
        ann.press("Yes")
        expect(ann.page.get_by_text("The new browser gets Bo's seat at")).to_be_visible()
        expect(phone.status).to_contain_text("Your move")

        ann.press("Table menu")
        row = ann.page.locator(".roster li").nth(1)
        expect(row.locator(".name")).to_have_text("Bo")
        expect(row.locator("small")).to_have_text("handed over on the word of Ann alone")
        ann.press("Close", "Log and chat")
        audiences = ann.page.get_by_label("Who hears it").locator("option")
        expect(audiences).to_have_text(["To all", "Whisper to Bo"])

        old = visitor().sit_as(party.players[1], party.id)
        expect(old.page.locator(".about-lent")).to_contain_text("Another browser has your seat.")
        warning = old.page.get_by_text("A newcomer saw your seat, on the word of Ann alone.")
        expect(warning).to_be_visible()
        old.shoot("vouched")
        old.press("Take my seat back")
        expect(phone.page.locator(".about-watching")).to_be_visible()


@pytest.mark.parametrize(
    "presses", [("Erase me", "Erase me"), ("Sign out other devices", "Sign them out")]
)
def test_another_device_loses_its_hand_at_once(server, visitor, presses):
    with Party(server.url, "heat") as party:
        code = party.host.post("/guests/me/transfer")["code"]
        token = Caller(server.url).post("/sessions", code=code)["token"]
        lost = visitor().sit_as(Caller(server.url, token=token), party.id)
        own = visitor().sit_as(party.host, party.id)
        own.page.goto(f"{server.url}/me")
        own.press(*presses)
        expect(lost.page.get_by_text("This device has been signed out.")).to_be_visible()
        expect(lost.page.locator(".board")).to_have_count(0)
        if presses[0] != "Erase me":
            expect(own.page.get_by_role("alert")).to_have_text("Every other device is signed out.")
            own.page.goto(f"{server.url}/t/{party.id}")
            expect(own.status).to_contain_text("Your move")


def test_the_replay_points_to_a_rematch_and_a_deserted_one_makes_way(server, visitor):
    with Party(server.url, "heat") as party:
        party.abandon()
    ann, bo = (visitor().sit_as(player, party.id) for player in party.players[:2])
    bo.page.get_by_role("link", name="Watch the replay").click()
    expect(bo.page.get_by_role("slider", name="Move")).to_be_visible()
    deserted = party.players[2].post(f"{party.path}/rematch")["id"]
    way = bo.page.get_by_role("link", name="Go there")
    expect(way).to_have_attribute("href", f"/t/{deserted}")
    bo.shoot("replay-rematch")
    for player in party.players:
        player.call("DELETE", f"/tables/{deserted}/seats/me")
    expect(way).to_have_count(0)
    ann.press("Rematch", "Heat again")
    way.click()
    expect(bo.page.locator(".roster .name")).to_have_text(["Ann", "Bo", "Cy"])
