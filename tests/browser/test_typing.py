"""Names and links as people really type and paste them."""

from playwright.sync_api import expect

from rig.client import Caller
from rig.party import Party


def test_a_blank_name_is_refused_and_a_look_alike_is_numbered(server, visitor):
    family = "👩\u200d👩\u200d👧"
    table = Caller(server.url, "Ann").post("/tables", game="heat")
    for name in family, "Анна":
        Caller(server.url, name).post(f"/tables/{table['id']}/seats")
    twin = visitor("\u0410nn")
    twin.page.goto(table["url"])
    twin.page.get_by_label("Your name").fill("\u3164")
    twin.press("Take a seat")
    expect(twin.page.get_by_role("alert")).to_contain_text("Write at least one visible character")
    twin.join(table["url"])
    expect(twin.page.locator(".roster .name")).to_have_text(["Ann", family, "Анна", "\u0410nn 2"])


def test_an_invitation_from_the_end_of_a_sentence_opens_the_table_or_its_tv(server, visitor):
    table = Caller(server.url, "Ann").post("/tables", game="heat")
    bo, url = visitor("Bo"), table["url"]
    bo.join(f"{url}.")
    for stuck in "/", ").", "%20see%20you":
        bo.page.goto(url + stuck)
        expect(bo.page.locator(".roster .name")).to_have_text(["Ann", "Bo"])
        expect(bo.page).to_have_url(url)
        bo.page.goto(f"{url}/tv{stuck}")
        expect(bo.page.locator("html")).to_have_attribute("data-screen", "tv")
        expect(bo.page.locator(".code")).to_be_visible()
        expect(bo.page).to_have_url(f"{url}/tv")

    bo.page.goto(f"{url[:-9]}/")
    expect(bo.page.get_by_role("main")).to_contain_text("There is no such table. Check the link")
    bo.page.goto(f"{server.url}/).")
    expect(bo.button("Join with a code")).to_be_visible()


def test_a_link_to_a_moment_keeps_its_place_and_its_eyes(server, visitor):
    with Party(server.url, "heat") as party:
        party.play(5)
        party.abandon()
    ann = visitor()
    ann.page.goto(f"{server.url}/replay/{party.id}/?at=3&eyes=spectator.")
    expect(ann.page.get_by_role("slider")).to_have_value("3")
    expect(ann.page.locator("option:checked").first).to_contain_text("pectator")


def test_the_code_box_takes_a_message_with_a_link_in_it(server, visitor):
    def paste(text):
        bo.page.goto(server.url)
        bo.press("Join with a code")
        bo.page.get_by_label("The table's code or link").fill(text)

    table, bo = Caller(server.url, "Ann").post("/tables", game="heat"), visitor("Bo")
    paste(f"Heat tonight? {table['url']}. Bring snacks!")
    bo.page.get_by_label("Your name").fill("Bo")
    bo.press("Take a seat")
    expect(bo.page.locator(".roster .name")).to_have_text(["Ann", "Bo"])

    with Party(server.url, "heat") as started:
        paste(f"{server.url}/t/{started.id}")
        bo.press("Take a seat")
        expect(bo.page).to_have_url(f"{server.url}/t/{started.id}")
