"""What the page does, and says, while it has no socket."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from rig.fronts import Nginx
from rig.party import Party
from rig.programs import eventually
from rig.proxy import FlakyProxy
from rig.server import Server

BLOCKED = "something on the way is blocking its live connection"
IN_LINE = "You are in line"
NOTE_OPENING = """window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("open", () => { window.opened = true; });
  }
};"""


def test_no_socket_is_opened_until_the_server_answers(server, visitor):
    party, ann, steps = Party(server.url, "heat"), visitor(), []

    def is_refused(request):
        return request.url.endswith("/healthz") and "ABORTED" not in request.failure

    ann.page.on("websocket", lambda _: steps.append("socket"))
    ann.page.on("request", lambda request: "/healthz" in request.url and steps.append("asked"))
    ann.page.on("requestfailed", lambda request: is_refused(request) and steps.append("refused"))
    with FlakyProxy(server.port) as proxy:
        ann.sit_as(party.host, party.id, proxy.url)
        proxy.drop()
        for _ in range(2):
            ann.page.wait_for_event("requestfailed", is_refused)
        expect(lost := ann.page.get_by_text("Connection lost")).to_be_visible()
        proxy.mend()
        expect(lost).to_have_count(0)
    assert {before for before, step in pairwise(steps) if step == "socket"} == {"asked"}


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
    ann.page.add_init_script(NOTE_OPENING)
    ann.become(party.host)
    ann.page.goto(f"{server.url}/t/{party.id}")
    ann.page.wait_for_function("() => window.opened")
    socket = held[-1]
    ann.page.clock.run_for(10_000)
    expect(ann.page.get_by_text(IN_LINE)).to_be_visible()
    assert held[-1] is socket
    socket.connect_to_server()
    ann.page.wait_for_selector(".invitation")
    expect(ann.page.get_by_text(IN_LINE)).to_have_count(0)
