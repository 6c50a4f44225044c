"""HTTPS through a real Caddy, with the compose file's Caddyfile."""

import json
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest

from app.web.server import KEEP_ALIVE_SECONDS
from rig.client import Caller
from rig.fronts import Caddy
from rig.party import Party
from rig.programs import eventually
from rig.server import HTTP, Server
from tests.hosting.manual import PROJECT, doctor

INVITATION = "0123456789abcdef" * 2


@pytest.fixture(autouse=True)
def _caddy(need):
    need("caddy")


def test_it_carries_a_game_to_one_of_two_nodes_and_then_to_the_other(
    sqlite_url, redis, monkeypatch
):
    one, other = nodes = [
        Server(sqlite_url, redis_url=redis.url, trusted_proxies="127.0.0.1") for _ in range(2)
    ]
    with one, other, Caddy(one.port, other.port) as caddy:
        assert "--ca-file" in doctor(caddy.url)["server"]
        assert doctor(caddy.url, "--ca-file", caddy.authority) == {}
        eventually(lambda: not any(node.metric("thieves_sockets") for node in nodes))

        monkeypatch.setenv("SSL_CERT_FILE", str(caddy.authority))
        with Party(caddy.url, "heat") as party:
            idle, busy = sorted(nodes, key=lambda node: node.metric("thieves_sockets"))
            assert [node.metric("thieves_sockets") for node in (idle, busy)] == [0, 3]
            party.play(3)
            busy.kill()
            eventually(lambda: party.host.request("GET", party.path).is_success)
            party.connect()
            party.play(3)
            assert party.sockets[0].seq == 6

            idle.kill()
            assert Caller(caddy.url).refusal("GET", party.path) == (503, "unavailable")
        assert party.id not in caddy.log


class DiesWhileAnswering(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Length", "0" if self.path == "/healthz" else "100")
        self.end_headers()


def test_an_error_is_logged_without_its_invitation():
    with HTTPServer(("127.0.0.1", 0), DiesWhileAnswering) as node:
        threading.Thread(target=node.serve_forever, args=[0.05], daemon=True).start()
        with Caddy(node.server_port) as caddy:
            link = f"{caddy.url}/t/{INVITATION}"
            with pytest.raises(httpx.TransportError):
                HTTP.get(link, headers={"Referer": link})
            eventually(lambda: "incomplete response" in caddy.log)
            assert INVITATION not in caddy.log
        node.shutdown()


def test_it_lets_idle_connections_go_before_a_node_does(need, tmp_path):
    command = [need("caddy"), "adapt", "--config", PROJECT / "deploy/Caddyfile"]
    env = {"HTTPS_DOMAIN": "thieves.example", "HOME": str(tmp_path)}
    nanoseconds = []
    json.loads(
        subprocess.check_output(command, env=env),
        object_hook=lambda part: nanoseconds.append(part.get("idle_timeout")),
    )
    (idle,) = filter(None, nanoseconds)
    assert idle / 1e9 < KEEP_ALIVE_SECONDS
