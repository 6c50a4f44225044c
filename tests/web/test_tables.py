import hashlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from app.games import GAMES
from rig.client import Caller
from rig.party import Party
from rig.server import Server


def test_the_games_are_listed_with_their_options(server):
    games = Caller(server.url).get("/games")["games"]
    assert [game["id"] for game in games] == list(GAMES)
    assert (games[0]["min_players"], games[0]["max_players"]) == (3, 8)
    assert (games[0]["weight"], games[0]["minutes_with_bots"]) == ("light", "4–6")
    assert all(game["options"]["type"] == "object" for game in games)


def test_a_token_is_stored_only_as_its_hash(sqlite_url, tmp_path):
    with Server(sqlite_url) as server:
        response = Caller(server.url).request("POST", "/guests", json={"name": "盗賊 🦝"})
    assert (response.status_code, response.json()["name"]) == (201, "盗賊 🦝")
    assert "httponly" in response.headers["set-cookie"].lower()
    token, stored = response.json()["token"], b"".join(map(Path.read_bytes, tmp_path.iterdir()))
    assert token.encode() not in stored
    assert hashlib.sha256(token.encode()).hexdigest().encode() in stored


@pytest.mark.parametrize("name", ["", " ", "x" * 33, "a\x00b", "a\nb", "\u200b", "\u3164", 7, None])
def test_a_bad_name_is_refused(server, name):
    assert Caller(server.url).refusal("POST", "/guests", name=name) == (422, "invalid_request")


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"\xff\xfe", b'{"name": NaN}', b'{"name": "\\ud800"}', b"[" * 99_999],
    ids=range(7),
)
def test_a_malformed_body_gets_the_usual_error(server, body):
    headers = {"Content-Type": "application/json"}
    response = Caller(server.url).request("POST", "/guests", content=body, headers=headers)
    assert response.status_code in (400, 422)
    assert response.json()["error"].keys() == {"code", "message"}


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_over_a_mebibyte_gets_413(server, chunked):
    body = b" " * (2**20 + 1)
    response = Caller(server.url).request(
        "POST", "/guests", content=iter([body]) if chunked else body
    )
    assert (response.status_code, response.json()["error"]["code"]) == (413, "too_large")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "chess"}, "unknown_game"),
        ({"options": {"cheat": True}}, "invalid_options"),
        ({"visibility": "public", "seed": "s"}, "seed_not_allowed"),
        ({"bot_delay_ms": True}, "invalid_request"),
        ({"spectators": "no"}, "invalid_request"),
        ({"pack": "mine"}, "unknown_pack"),
    ],
)
def test_a_bad_table_is_refused_and_not_made(server, body, code):
    ann = Caller(server.url, "Ann")
    assert ann.refusal("POST", "/tables", **{"game": "heat"} | body) == (422, code)
    assert ann.get("/tables?mine=true") == {"tables": [], "next": None}


def test_only_public_tables_are_listed_to_strangers_and_pages_do_not_overlap(database_url):
    with Server(database_url) as server:
        ann, stranger = Caller(server.url, "Ann"), Caller(server.url)
        made = [
            ann.post("/tables", game="heat", visibility=v)["id"] for v in ["public", "private"] * 3
        ]
        first = stranger.get("/tables?limit=2")
        second = stranger.get(f"/tables?limit=2&cursor={first['next']}")
        assert sorted(t["id"] for t in first["tables"] + second["tables"]) == sorted(made[::2])
        assert second["next"] is None
        assert len(ann.get("/tables?mine=true")["tables"]) == 6
        assert stranger.refusal("GET", "/tables?mine=true") == (401, "unauthorized")
        assert stranger.refusal("GET", "/tables?cursor=%00") == (422, "invalid_cursor")
        assert stranger.refusal("GET", "/tables/%00") == (404, "not_found")


def test_seats_from_opening_to_the_start(server):
    party, late = Party(server.url, "heat", people=2, seed=None), Caller(server.url, "Late")
    ann, bo = party.players
    seats, start = f"{party.path}/seats", f"{party.path}/start"
    assert bo.post(seats) == {"seat": 1}
    assert ann.refusal("POST", start) == (409, "not_enough_players")
    assert ann.get(f"{party.path}/view") == {"seq": None, "seat": 0, "view": None}
    assert [ann.post(f"{party.path}/bots")["seat"] for _ in range(3)] == [2, 3, 4]
    assert late.refusal("POST", seats) == (409, "table_full")

    ann.call("DELETE", f"{seats}/me")
    assert (bo.get(party.path)["host"], bo.post(seats)) == (0, {"seat": 0})
    assert bo.refusal("DELETE", f"{seats}/1?rev=0") == (409, "table_changed")
    bo.call("PATCH", party.path, locked=True)
    assert late.refusal("POST", seats) == (403, "locked")
    table = bo.post(start)
    assert (table["status"], len(table["commitment"]), table["preset_seed"]) == (
        "playing",
        64,
        None,
    )
    assert late.refusal("POST", seats) == (409, "already_started")
    assert bo.refusal("DELETE", f"{seats}/1") == (409, "already_started")
    assert bo.refusal("PATCH", party.path, clock_mode="enforced") == (409, "already_started")

    bo.call("DELETE", f"{seats}/me")
    with bo.connect(party.id) as socket:
        socket.until(lambda socket: socket.view["result"])
    seed = bo.get(f"/replays/{party.id}")["seed"]
    assert hashlib.sha256(seed.encode()).hexdigest() == table["commitment"]
    assert seed not in str(socket.messages)


def test_a_removed_player_stays_out(server):
    party = Party(server.url)
    party.host.call("DELETE", f"{party.path}/seats/1")
    assert party.players[1].refusal("POST", f"{party.path}/seats") == (403, "removed")


def test_twenty_guests_race_for_the_last_seats_and_the_start(database_url):
    with Server(database_url) as server, ThreadPoolExecutor(21) as pool:
        guests = [Caller(server.url, "Twin") for _ in range(20)]

        def race(party, *also):
            tries = [(guest, "seats") for guest in guests]
            tries[3:3] = also
            return list(pool.map(lambda t: t[0].refusal("POST", f"{party.path}/{t[1]}"), tries))

        party = Party(server.url, "heat")
        assert sorted(race(party)) == [(200, None)] * 2 + [(409, "table_full")] * 18
        names = [seat["name"] for seat in party.host.get(party.path)["seats"]]
        assert names == ["Ann", "Bo", "Cy", "Twin", "Twin 2"]

        party = Party(server.url, "among-thieves")
        outcomes = race(party, (party.host, "start"))
        assert {code for _, code in outcomes} <= {None, "already_started", "table_full"}
        seated = 2 + outcomes.count((200, None))
        assert len(party.host.get(party.path)["seats"]) == seated
        assert len(party.host.get(f"{party.path}/view")["view"]["public"]["honor"]) == seated
