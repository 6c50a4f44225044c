"""What a player meets behind a real nginx."""

import pytest
from playwright.sync_api import expect

from rig.fronts import Nginx
from rig.server import Server
from tests.hosting.manual import nginx_as_advised


@pytest.fixture(autouse=True)
def _nginx(need):
    need("nginx")


def test_under_a_path_nothing_leads_outside_it(visitor, sqlite_url):
    server = Server(sqlite_url)
    with nginx_as_advised(server, "/games/") as nginx:
        url = server.settings["public_url"] = f"{nginx.url}/games"
        ann, addresses = visitor(), []
        page = ann.page
        page.on("request", lambda request: addresses.append(request.url))
        page.on("websocket", lambda socket: addresses.append("http" + socket.url[2:]))

        def note_links(shown):
            page.wait_for_selector(shown)
            addresses.extend(page.eval_on_selector_all("a", "(all) => all.map((a) => a.href)"))

        with server:
            table = ann.open_table(url, "Heat").rpartition("/")[2]
            note_links(".invitation")
            for _ in range(2):
                page.request.post(f"{url}/api/v1/tables/{table}/bots")
            ann.press("Start")
            note_links(".status.mine")
            assert not page.evaluate("() => [...document.styleSheets].some((one) => one.disabled)")
            page.request.post(f"{url}/api/v1/tables/{table}/votes", data={"motion": "abandon"})
            page.get_by_role("link", name="Watch the replay").click()
            note_links(".transport")
            page.goto(f"{url}/me")
            note_links(".table-link")
            page.get_by_role("link", name="Lobby").click()
            expect(ann.button("Play Heat")).to_be_visible()
    assert f"{url}/api/v1/tables/{table}/ws" in addresses
    assert {one for one in addresses if not one.startswith(f"{url}/")} == {url}


def test_a_changed_host_is_explained_and_a_lost_answer_doubles_nothing(visitor, server):
    ann = visitor()
    page = ann.page
    with Nginx.passing(server.port) as nginx:
        page.goto(nginx.url)
        ann.press("Play Heat")
        page.get_by_label("Your name").fill("Ann")
        ann.press("Open a table")
        expect(page.get_by_role("alert")).to_contain_text("not set up for the address")

    keys = []

    def lose_the_answer(route):
        keys.append(route.request.headers["idempotency-key"])
        route.fetch()
        route.abort()

    table = ann.open_table(server.url, "Heat").rpartition("/")[2]
    page.route("**/bots*", lose_the_answer)
    ann.press("Add a bot")
    expect(page.get_by_role("alert")).to_contain_text("The server cannot be reached")
    page.unroute("**/bots*")
    for seats in 2, 3:
        expect(ann.button("Add a bot")).not_to_have_attribute("aria-busy", "true")
        with page.expect_response("**/bots*"):
            ann.press("Add a bot")
        assert len(page.request.get(f"{server.url}/api/v1/tables/{table}").json()["seats"]) == seats
    assert len(set(keys)) == 1
