import json
import socket
from contextlib import ExitStack, suppress

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from app.web import limits
from rig.client import Caller
from rig.party import Party
from rig.programs import eventually
from rig.server import HTTP, Server


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    """Limits on, behind a proxy that it trusts, so that each test can be another household."""
    url = f"sqlite:///{tmp_path_factory.mktemp('strict')}/games.sqlite3"
    with Server(url, rate_limits="on", trusted_proxies="127.0.0.1") as server:
        yield server


def tries_until_refused(attempt, most=3000):
    return next(count for count in range(most) if attempt(count) == "rate_limited")


def code_of(response):
    return response.json().get("error", {}).get("code")


def new_guest(server, **headers):
    return HTTP.post(f"{server.url}/api/v1/guests", json={"name": "Ann"}, headers=headers)


def test_new_guests_are_limited_for_each_address(strict):
    def from_address(address):
        return code_of(new_guest(strict, **{"X-Forwarded-For": address}))

    assert tries_until_refused(lambda _: from_address("192.0.2.1")) >= limits.GUESTS.burst
    assert from_address("192.0.2.2") is None


def test_proxy_headers_count_only_from_a_configured_proxy(sqlite_url, strict):
    https = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.3"}
    assert "Secure" in new_guest(strict, **https).headers["set-cookie"]
    with Server(sqlite_url, rate_limits="on") as server:
        assert "Secure" not in new_guest(server, **https).headers["set-cookie"]
        disguised = tries_until_refused(
            lambda n: code_of(new_guest(server, **{"X-Forwarded-For": f"192.0.2.{n}"})), most=200
        )
        assert disguised >= limits.GUESTS.burst - 1


def test_guessing_codes_is_limited_whatever_the_kind_of_code(strict):
    guest, headers = Caller(strict.url, "Ann"), {"X-Forwarded-For": "192.0.2.4"}

    def guess(count):
        path = ["/join", "/sessions"][count % 2]
        return code_of(guest.request("POST", path, json={"code": "BBBBBB"}, headers=headers))

    assert tries_until_refused(guess) >= limits.GUESSES.burst


def test_tables_moves_chat_and_sockets_are_limited_for_each_guest(strict):
    with Party(strict.url, "heat") as party, ExitStack() as stack:
        ann, bo, cy = party.sockets
        move = {"type": "act", "id": "a", "prompt": "none", "answer": {}}
        assert tries_until_refused(lambda _: ann.ask(move)["code"]) >= limits.MOVES.burst

        def say(_):
            bo.send({"type": "chat", "text": "Hi"})
            return bo.next("chat", "error").get("code")

        assert tries_until_refused(say) >= limits.CHAT.burst

        def react(_):
            cy.send({"type": "react", "reaction": "laugh"})
            return cy.next("reaction", "error").get("code")

        assert tries_until_refused(react) >= limits.CHAT.burst
        opened = tries_until_refused(
            lambda _: party.host.refusal("POST", "/tables", game="heat")[1]
        )
        assert opened >= limits.TABLES.burst - 1

        def connect(_):
            return stack.enter_context(party.players[2].connect(party.id)).first.get("code")

        assert tries_until_refused(connect) == limits.SOCKETS_A_GUEST - 1
        assert cy.ask(move)["code"] == "stale_prompt"


def test_a_reader_that_never_reads_is_dropped(server):
    with Party(server.url, "heat") as party:
        party.sockets.pop().close()
        party.sockets[0].until(lambda socket: not socket.table["seats"][2]["connected"])
        protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/api/v1{party.path}/ws"))
        request = protocol.connect()
        request.headers.update(party.players[2].headers)
        protocol.send_request(request)
        with socket.create_connection(("127.0.0.1", server.port)) as deaf:
            deaf.sendall(b"".join(protocol.data_to_send()))
            protocol.receive_data(deaf.recv(4096))
            sent = 0
            with suppress(ConnectionError):
                while sent < 2000:  # Each is refused with its long id, 120 MB in all.
                    protocol.send_text(json.dumps({"id": "x" * 60_000}).encode())
                    deaf.sendall(b"".join(protocol.data_to_send()))
                    sent += 1
            assert sent < 2000
        party.play(1)
        assert party.sockets[0].seq == 1


def test_pages_carry_a_strict_policy_and_files_are_cached_by_version(server):
    page = HTTP.get(server.url)
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    version = page.text.partition('data-version="')[2].partition('"')[0]
    assert (
        "immutable" in HTTP.get(f"{server.url}/static/{version}/main.js").headers["cache-control"]
    )
    assert HTTP.get(f"{server.url}/static/old/main.js").headers["cache-control"] == "no-store"
    assert HTTP.get(f"{server.url}/static/{version}/%2e%2e/pyproject.toml").status_code == 404


def test_logs_and_metrics_hold_no_token_seed_or_invitation(server):
    with Party(server.url, "heat", seed="a very secret seed") as party:
        party.play(5)
        party.sockets[0].raw.send(b"not text")
        party.sockets[0].next("error")
    eventually(lambda: server.metric('thieves_moves_total{game="heat"}') >= 5)
    exposed = server.log + HTTP.get(f"{server.url}/metrics").text
    assert not any(secret in exposed for secret in (party.host.token, party.id, "secret seed"))


def test_every_429_says_how_long_to_wait(sqlite_url):
    tight = """
from app.rooms import lobby
from app.web import limits
lobby.MOST_OPEN_TABLES = 0
limits.REQUESTS = limits.REQUESTS._replace(burst=2, per_second=1e-5)
"""
    with Server(sqlite_url, preamble=tight, rate_limits="on") as server:
        ann = Caller(server.url, "Ann")
        over_quota = ann.request("POST", "/tables", json={"game": "heat"})
        too_fast, page = ann.request("GET", "/tables"), HTTP.get(f"{server.url}/t/{'a' * 32}")
    assert [answer.status_code for answer in (over_quota, too_fast, page)] == [429] * 3
    assert over_quota.headers["retry-after"] == "60"
    assert f"Wait {too_fast.headers['retry-after']} s" in too_fast.text
    assert int(page.headers["retry-after"]) > 60
