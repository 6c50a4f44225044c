"""What the page does, and says, while it has no socket."""

import pytest
from playwright.sync_api import expect

from rig.fronts import Nginx
from rig.party import Party
from rig.programs import eventually
from rig.proxy import FlakyProxy
from rig.server import Server

BLOCKED = "something on the way is blocking its live connection"
IN_LINE = "You are in line"


def test_no_socket_is_opened_until_the_server_answers(server, visitor):
    party, ann, sockets = Party(server.url, "heat"), visitor(), []
    ann.page.on("websocket", lambda socket: sockets.append(socket.url))
    with FlakyProxy(server.port) as proxy:
        ann.sit_as(party.host, party.id, proxy.url)
        proxy.drop()
        for _ in range(2):
            ann.page.wait_for_event("requestfailed", lambda asked: asked.url.endswith("/healthz"))
        assert len(sockets) == 1
        expect(lost := ann.page.get_by_text("Connection lost")).to_be_visible()
        proxy.mend()
        expect(lost).to_have_count(0)
        assert len(sockets) == 2


@pytest.mark.parametrize(
    "refusal", ["", "if ($http_upgrade) { return 403; }"], ids=["drops", "bans"]
)
def test_a_proxy_without_websockets_is_named_to_the_player(sqlite_url, need, visitor, refusal):
    need("nginx")
    with (
        Server(sqlite_url) as server,
        Nginx.passing(server.port, f"proxy_set_header Host $http_host; {refusal}") as nginx,
    ):
        party, ann = Party(server.url, "heat"), visitor()
        ann.become(party.host, nginx.url)
        ann.page.goto(f"{nginx.url}/t/{party.id}{'/tv' if refusal else ''}")
        expect(ann.page.get_by_role("status").filter(has_text=BLOCKED)).to_be_visible()
        eventually(lambda: "proxy_drops_websockets" in server.log)


def test_a_socket_that_is_open_keeps_its_place_in_the_line(server, visitor):
    party, ann, held = Party(server.url, "heat"), visitor(), []
    ann.page.clock.install()
    ann.page.route_web_socket("**/ws", lambda socket: held.append(socket))
    ann.become(party.host)
    ann.page.goto(f"{server.url}/t/{party.id}")
    expect(ann.page.get_by_text("Finding your table…")).to_be_visible()
    ann.page.clock.run_for(10_000)
    expect(ann.page.get_by_text(IN_LINE)).to_be_visible()
    (socket,) = held
    socket.connect_to_server()
    ann.page.wait_for_selector(".invitation")
    expect(ann.page.get_by_text(IN_LINE)).to_have_count(0)
