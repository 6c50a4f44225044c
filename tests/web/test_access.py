"""Every route about a table, tried by everybody who has no right to it."""

import pytest

from rig.client import Caller
from rig.party import Party
from rig.server import HTTP

STRANGER, NOT_SEATED, NOT_HOST = (401, "unauthorized"), (403, "not_seated"), (403, "not_host")
T, R = "/tables/{table_id}", "/replays/{table_id}"

HOSTS = {
    ("PUT", f"{T}/call"): {"url": "https://call.example/room"},
    ("POST", f"{T}/bots"): {},
    ("POST", f"{T}/start"): {},
    ("PATCH", T): {"locked": True},
    ("PUT", f"{T}/order"): {},
    ("PUT", f"{T}/host"): {"seat": 1},
    ("DELETE", f"{T}/seats/{{seat}}"): {},
    ("PUT", f"{T}/seats/{{seat}}/muted"): {"on": True},
    ("PUT", f"{T}/seats/{{seat}}/level"): {"level": "hard"},
}
PLAYERS = {
    ("POST", f"{T}/actions"): {"id": "a", "prompt": "0.pass_card", "answer": {"card": ["0"]}},
    ("PUT", f"{T}/stand-in"): {"on": True},
    ("PUT", f"{T}/auto-pass"): {"on": True},
    ("GET", f"{T}/advice"): {},
    ("POST", f"{T}/lesson/moves"): {"seq": 0},
    ("DELETE", f"{T}/lesson"): {},
    ("GET", f"{T}/orders"): {},
    ("PATCH", f"{T}/orders"): {"until_my_turn": True},
    ("PUT", f"{T}/seen"): {},
    ("GET", f"{T}/recap"): {},
    ("GET", f"{T}/recap/moves"): {},
    ("PUT", f"{T}/pause"): {"on": True},
    ("POST", f"{T}/more-time"): {},
    ("POST", f"{T}/votes"): {"motion": "abandon"},
    ("PUT", f"{T}/votes/{{vote}}"): {"agree": True},
    ("DELETE", f"{T}/story/{{message}}"): {},
    ("PUT", f"{T}/story/{{message}}"): {"text": "Rain."},
    ("PUT", f"{T}/corrections"): {"texts": {}},
    ("POST", f"{T}/stop"): {},
    ("POST", f"{T}/go-on"): {},
    ("POST", f"{T}/rematch"): {},
    ("DELETE", f"{T}/seats/me"): {},
    ("POST", f"{T}/seats/me/reclaim"): {},
    ("POST", f"{T}/host/claim"): {},
    ("PUT", f"{T}/seats/me/portrait"): {"portrait": "hare"},
}
GUESTS = {("POST", f"{T}/seats"), ("GET", f"{T}/door")}
WATCHERS = {("GET", T + part) for part in ("", "/view", "/cards", "/qr", "/log", "/chat", "/group")}
READERS = {
    ("GET", R + part)
    for part in ("", "/frames", "/frames/{seq}", "/log", "/story", "/export", "/markdown", "/book")
}
READERS |= {("POST", f"{R}/redeal")}


def attempt(caller, party, route, body=None):
    path = route[1].format(table_id=party.id, seat=2, seq=0, vote="v", message="0" * 16)
    return caller.refusal(route[0], path, **(body or {}))


@pytest.fixture(scope="module")
def outsiders(server):
    return Caller(server.url), Caller(server.url, "Spectator")


def test_every_route_about_a_table_is_listed_here(server):
    paths = HTTP.get(f"{server.url}/openapi.json").json()["paths"]
    routes = {
        (m.upper(), p.removeprefix("/api/v1")) for p in paths for m in paths[p] if "{table_id}" in p
    }
    assert routes == {*HOSTS, *PLAYERS, *GUESTS, *WATCHERS, *READERS}


def test_nobody_changes_a_table_without_the_right_to(server, outsiders):
    stranger, spectator = outsiders
    with Party(server.url, "heat") as party:
        before = party.host.get(party.path)
        for route, body in HOSTS.items():
            callers = [stranger, spectator, party.players[1]]
            assert [attempt(c, party, route, body) for c in callers] == [
                STRANGER,
                NOT_HOST,
                NOT_HOST,
            ]
        for route, body in PLAYERS.items():
            assert [attempt(c, party, route, body) for c in outsiders] == [STRANGER, NOT_SEATED]
        assert {attempt(stranger, party, route) for route in GUESTS} == {STRANGER}
        assert party.host.get(party.path) == before


def test_nobody_answers_or_sees_another_seats_prompt(server, outsiders):
    with Party(server.url) as party:
        socket, action = party.next_action()
        wrong = party.players[socket.seat - 1]
        assert wrong.refusal("POST", f"{party.path}/actions", **action) == (409, "stale_prompt")
        assert wrong.get(f"{party.path}/view?seat={socket.seat}")["seat"] == (socket.seat - 1) % 3
        assert [caller.get(f"{party.path}/view")["view"]["private"] for caller in outsiders] == [
            None
        ] * 2


@pytest.mark.parametrize("spectators", [True, False])
def test_a_table_and_its_replay_reach_only_those_who_may_watch(server, outsiders, spectators):
    watching = (200, None) if spectators else (403, "no_spectators")
    with Party(server.url, "heat", spectators=spectators) as party:
        assert {attempt(c, party, route) for c in outsiders for route in WATCHERS} == {watching}
        assert {attempt(party.host, party, route) for route in READERS} == {(409, "not_finished")}
        party.abandon()
    reading = {route for route in READERS if route[0] == "GET"}
    assert {attempt(c, party, route) for c in outsiders for route in reading} == {watching}
    assert {attempt(party.players[2], party, route) for route in reading} == {(200, None)}
    assert attempt(outsiders[1], party, ("POST", f"{R}/redeal")) == (
        (201, None) if spectators else watching
    )
