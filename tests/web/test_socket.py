import pytest
from websockets.exceptions import ConnectionClosed

from rig.client import Caller, random_action
from rig.party import Party


@pytest.fixture
def party(server):
    with Party(server.url, "heat") as seated:
        yield seated


def test_a_snapshot_comes_first_and_again_at_the_start(party):
    snapshots = [m for m in party.sockets[1].messages if m["type"] == "snapshot"]
    assert [(m["seq"], m["seat"], m["view"] is None) for m in snapshots] == [
        (None, 1, True),
        (0, 1, False),
    ]
    assert snapshots[1]["view"] == party.players[1].get(f"{party.path}/view")["view"]
    assert [seat["connected"] for seat in snapshots[1]["table"]["seats"]] == [True] * 3


def test_a_spectator_sees_no_hand_and_makes_no_move(server, party):
    with Caller(server.url).connect(party.id) as socket:
        assert (socket.seat, socket.view["private"], socket.view["prompts"]) == (None, None, [])
        assert socket.ask(random_action(party.view, party.rng))["code"] == "not_seated"
        assert socket.ask({"type": "chat", "text": "Hi"})["code"] == "not_seated"


def test_bad_messages_are_refused_and_the_socket_stays_open(party):
    socket, good = party.sockets[0], random_action(party.view, party.rng)
    for frame in (b"\x00", "", "{", "[]", "null", "[" * 60_000):
        socket.raw.send(frame)
        assert socket.next("error")["code"] == "bad_message"
    for change, code in [
        ({"type": "dance"}, "bad_message"),
        ({"id": "x" * 65}, "bad_message"),
        ({"id": "\ud800"}, "bad_message"),
        ({"id": 5}, "bad_message"),
        ({"prompt": None}, "bad_message"),
        ({"prompt": "old"}, "stale_prompt"),
        ({"answer": {"card": ["9"]}}, "invalid_answer"),
        ({"answer": {"card": ["\ud800"]}}, "invalid_answer"),
        ({"answer": 2**70}, "invalid_answer"),
        ({"type": "chat", "text": "x" * 1001}, "bad_message"),
        ({"type": "chat", "text": "a\x00"}, "bad_message"),
        ({"type": "chat", "text": "a", "to": 2**70}, "bad_message"),
        ({"type": "chat", "text": "a", "to": True}, "bad_message"),
    ]:
        error = socket.ask(good | change)
        assert (error["code"], error["id"]) == (code, (good | change)["id"])
    assert socket.ask(good | {"id": "\x00é"}) == {"type": "ack", "id": "\x00é", "seq": 1}


def test_a_message_over_64_kib_closes_with_1009_and_disturbs_nobody_else(party):
    party.sockets[2].raw.send("x" * (2**16 + 1))
    with pytest.raises(ConnectionClosed) as closed:
        party.sockets[2].next("never")
    assert closed.value.rcvd.code == 1009
    assert party.sockets[0].ask(random_action(party.view, party.rng))["seq"] == 1


def test_a_whisper_belongs_to_its_two_guests_and_not_their_seats(server):
    party, newcomer = Party(server.url, "heat"), Caller(server.url, "Dee")
    party.connect()
    ann, bo, cy = party.sockets
    ann.send({"type": "chat", "text": "Psst", "to": 1})
    ann.send({"type": "chat", "text": "Hello"})
    assert [bo.next("chat")[key] for key in ("text", "from")] == ["Psst", 0]
    assert cy.next("chat")["text"] == "Hello"
    party.players[1].call("DELETE", f"{party.path}/seats/me")
    snapshot = cy.next("snapshot")
    assert (snapshot["seat"], [said["text"] for said in snapshot["chat"]]) == (1, ["Hello"])
    with newcomer.connect(party.id) as socket:
        assert len(socket.first["chat"]) == 1
    party.disconnect()


def test_a_cookie_counts_only_from_the_servers_own_origin(server, party):
    cookie, browser = {"Cookie": f"thieves_guest={party.host.token}"}, Caller(server.url)
    for origin, seat in [(server.url, 0), ("http://elsewhere.example", None), ("null", None)]:
        with browser.connect(party.id, Origin=origin, **cookie) as socket:
            assert socket.seat == seat
        headers = {"Origin": origin, **cookie}
        response = browser.request("POST", f"{party.path}/seats", headers=headers)
        assert response.status_code == (403 if seat is None else 200)


def test_a_socket_that_may_not_watch_is_told_why(server, party):
    with Caller(server.url).connect(party.id) as watching:
        party.host.call("PATCH", party.path, spectators=False)
        assert watching.next("error")["code"] == "no_spectators"
    for caller, table, code in [
        (Caller(server.url), party.id, "no_spectators"),
        (Caller(server.url, token="wrong"), party.id, "unauthorized"),
        (party.host, "0" * 32, "not_found"),
    ]:
        with caller.connect(table) as socket:
            assert socket.first["code"] == code
