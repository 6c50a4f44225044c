"""Reactions, whom a whisper names, and the link to the voice call."""

import sqlite3
from contextlib import closing

import pytest

from rig.client import Caller
from rig.party import Party
from rig.server import Server

CALL = "https://call.example/room?key=sesame"
LAUGH = {"type": "react", "reaction": "laugh"}


def test_a_reaction_reaches_all_who_are_there_and_is_never_read_back(server):
    with Party(server.url, "heat") as party, party.host.connect(party.id, "?watch=true") as tv:
        party.sockets[1].send(LAUGH)
        for socket in (*party.sockets, tv):
            heard = socket.next("reaction", "chat")
            assert [heard[key] for key in ("from", "name", "reaction")] == [1, "Bo", "laugh"]
        party.sockets[1].send({"type": "chat", "text": "Sorry"})
        said = [tv.next("chat")]
        party.abandon()
    with party.host.connect(party.id) as later:
        assert later.first["chat"] == said
    assert party.host.get(f"{party.path}/chat") == {"chat": said, "next": None}
    assert party.host.get(f"/replays/{party.id}/story")["chat"] == said


def test_only_an_unmuted_player_reacts_and_only_with_what_there_is(server):
    with Party(server.url, "heat") as party, party.host.connect(party.id, "?watch=true") as tv:
        ann, bo, _ = party.sockets
        party.host.call("PUT", f"{party.path}/seats/1/muted", on=True)
        assert bo.ask(LAUGH)["code"] == "muted"
        assert tv.ask(LAUGH)["code"] == "not_seated"
        assert ann.ask(LAUGH | {"reaction": "Any words"})["code"] == "bad_message"
        smuggled = {"type": "chat", "text": "Any words", "channel": "reaction"}
        assert ann.ask(smuggled)["code"] == "bad_message"


def test_reactions_are_erased_with_their_guest(tmp_path):
    path = tmp_path / "tables.db"
    with Server(f"sqlite:///{path}") as server, Party(server.url, "heat") as party:
        for socket in party.sockets[:2]:
            socket.send(LAUGH)
            party.sockets[2].next("reaction")
        party.players[1].call("DELETE", "/guests/me")
        with closing(sqlite3.connect(path)) as db:
            kept = db.execute("SELECT name, text FROM chat ORDER BY number").fetchall()
        assert kept == [("Ann", "laugh"), ("", "")]


@pytest.mark.parametrize("started", [False, True])
def test_a_whisper_names_its_listener_wherever_they_sit_until_they_are_erased(server, started):
    party = Party(server.url, "heat")
    with party.host.connect(party.id) as ann:
        ann.send({"type": "chat", "text": "Psst", "to": 1})
        assert ann.next("chat")["to_name"] == "Bo"
    party.host.call("PUT", f"{party.path}/order", order=[1, 2, 0])
    if started:
        party.host.post(f"{party.path}/start")
    assert party.host.get(f"{party.path}/chat")["chat"][0]["to_name"] == "Bo"
    party.players[1].call("DELETE", "/guests/me")
    assert party.host.get(f"{party.path}/chat")["chat"][0]["to_name"] is None


def test_the_call_is_told_only_to_those_with_a_seat_and_follows_a_rematch(sqlite_url):
    with Server(sqlite_url) as server:
        stranger = Caller(server.url, "Spectator")
        with (
            Party(server.url, "heat", visibility="public") as party,
            stranger.connect(party.id) as early,
        ):
            party.host.call("PUT", f"{party.path}/call", url=CALL)
            assert [socket.next("call")["url"] for socket in party.sockets] == [CALL] * 3
            with stranger.connect(party.id) as late, party.host.connect(party.id, "?watch=1") as tv:
                early.sync()
                seen = [early.messages, late.first, tv.first]
            seen += [stranger.get(path) for path in ("/tables", party.path)]
            party.abandon()
        seen += [stranger.get(f"/replays/{party.id}{part}") for part in ("", "/story", "/export")]
        assert "sesame" not in str(seen)

        rematch = party.players[1].post(f"{party.path}/rematch", game="no-honor")["id"]
        with party.players[2].connect(rematch) as cy:
            assert cy.first["call"] == CALL
            party.players[1].call("PUT", f"/tables/{rematch}/call", url=None)
            assert cy.next("call")["url"] is None


@pytest.mark.parametrize(
    "url",
    [
        "javascript:alert(1)",
        "data:text/html,x",
        "call.example",
        "",
        7,
        pytest.param(CALL * 99, id="long"),
    ],
)
def test_only_a_web_link_can_be_pinned(server, url):
    party = Party(server.url, "heat")
    assert party.host.refusal("PUT", f"{party.path}/call", url=url) == (422, "invalid_request")
