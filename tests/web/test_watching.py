"""A TV in the host's own browser is a spectator and nothing more."""

from rig.client import Caller
from rig.party import Party
from rig.server import HTTP

WATCH = "?watch=true"


def test_a_players_tv_is_sent_just_what_a_stranger_is(server):
    stranger = Caller(server.url)
    with Party(server.url) as party:
        party.play(20)
        party.sockets[1].send({"type": "chat", "text": "Psst", "to": 0})
        party.sockets[0].next("chat")
        with party.host.connect(party.id, WATCH) as tv, stranger.connect(party.id) as outside:
            _, action = party.next_action()
            for message in (action, {"type": "chat", "text": "Hello"}):
                assert tv.ask(message)["code"] == outside.ask(message)["code"] == "not_seated"
            party.sockets[1].send({"type": "chat", "text": "Psst again", "to": 0})
            party.play(20)
            tv.sync()
            outside.sync()
            assert tv.first | {"now": 0} == outside.first | {"now": 0}
            assert (tv.seat, tv.messages[1:]) == (None, outside.messages[1:])
        for path in (f"{party.path}/{part}" for part in ("view", "log", "chat")):
            assert party.host.get(path + WATCH) == stranger.get(path) != party.host.get(path)


def test_a_tv_shows_the_way_in_and_is_nobodys_presence(server):
    party = Party(server.url, "heat")
    with party.host.connect(party.id, WATCH) as tv:
        assert [seat["connected"] for seat in tv.table["seats"]] == [False] * 3
        assert Caller(server.url, "Dee").post("/join", code=tv.table["code"])["seat"] == 3
    assert HTTP.get(f"{server.url}/api/v1{party.path}/qr{WATCH}").text.count("<svg") == 1
    assert "Ann invites you to Heat" in HTTP.get(f"{server.url}/t/{party.id}/tv").text
    with party.host.connect(party.id, "?watch=ture") as mistyped:
        assert mistyped.first["code"] == "invalid_request"


def test_a_table_without_spectators_keeps_only_its_players_tvs(server):
    party, stranger = Party(server.url, "heat", spectators=False), Caller(server.url)
    with party.host.connect(party.id, WATCH) as own, stranger.connect(party.id, WATCH) as other:
        party.host.post(f"{party.path}/start")
        assert own.next("snapshot", "error")["view"]["private"] is None
        assert other.next("snapshot", "error")["code"] == "no_spectators"
    assert party.host.get(f"{party.path}/log{WATCH}")["entries"]
    assert stranger.refusal("GET", f"{party.path}/log{WATCH}") == (403, "no_spectators")
