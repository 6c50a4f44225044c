import json

import pytest
from playwright.sync_api import expect

from rig.client import Caller
from rig.server import Server
from tests.browser.person import FLAGS

BLOCKED = "This browser is blocking cookies, and your seat needs one. Allow them for this site"


@pytest.fixture
def cookieless(browser, need, tmp_path):
    """A page in a browser whose owner has turned cookies off in its settings."""
    settings = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(settings))
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path, executable_path=need("chromium"), args=FLAGS) as context:
        yield context.pages[0]


def test_with_cookies_off_every_way_in_says_so_and_no_code_is_spent(server, cookieless):
    def refused(address, opener, fields, submit):
        cookieless.goto(address)
        if opener:
            cookieless.get_by_role("button", name=opener, exact=True).click()
        for label, text in fields.items():
            cookieless.get_by_label(label).fill(text)
        cookieless.get_by_role("button", name=submit).click()
        expect(cookieless.get_by_role("alert")).to_contain_text(BLOCKED)

    ann, name = Caller(server.url, "Ann"), {"Your name": "Bo"}
    table, code = ann.post("/tables", game="heat"), ann.post("/guests/me/transfer")["code"]
    refused(table["url"], None, name, "Take a seat")
    refused(server.url, "Play Heat", name, "Open a table")
    refused(
        server.url, "Join with a code", name | {"The table's code": table["code"]}, "Take a seat"
    )
    refused(f"{server.url}/me#{code}", None, {}, "Carry on here")
    assert Caller(server.url).post("/sessions", code=code)["name"] == "Ann"


def test_a_cookie_cleared_under_an_open_page_asks_for_a_reload(server, visitor):
    ann = visitor()
    ann.open_table(server.url, "Heat")
    ann.context.clear_cookies()
    ann.press("Add a bot")
    expect(ann.page.get_by_role("alert")).to_have_text(
        "This browser is no longer signed in. Reload the page to carry on."
    )


def test_two_servers_on_one_host_each_keep_their_guest(server, sqlite_url, visitor):
    def known_as(url):
        person.page.goto(url)
        return expect(person.page.locator(".whoami"))

    person, earlier = visitor("Bo"), Caller(server.url, "Ann")
    # As the first release set it.
    person.context.add_cookies(
        [{"name": "thieves_guest", "value": earlier.token, "url": server.url}]
    )
    with Server(sqlite_url) as neighbour:
        table = person.open_table(neighbour.url, "Heat")
        known_as(server.url).to_have_text("Ann")
        known_as(neighbour.url).to_have_text("Bo")

        person.page.goto(f"{server.url}/me")
        person.press("Erase me")
        with person.page.expect_navigation():
            person.page.get_by_role("dialog").get_by_role("button", name="Erase me").click()
        known_as(server.url).to_have_text("Played before?")
        person.page.goto(table)
        person.press("Add a bot")
        expect(person.page.locator(".roster .name")).to_have_text(["Bo", "Magpie"])
    with Server(sqlite_url) as at_another_port:
        known_as(at_another_port.url).to_have_text("Bo")
