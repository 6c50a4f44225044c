import pytest

from rig.client import Caller, random_action
from rig.party import Party
from rig.server import Server


def test_after_kill_9_every_acknowledged_move_is_there_and_play_goes_on(database_url):
    with Server(database_url) as server, Party(server.url, people=5) as party:
        party.play(40)
        party.play_until_sealed()
        party.sockets[1].send({"type": "chat", "text": "Psst", "to": 0})
        whisper = party.sockets[0].next("chat")
        socket, action = party.next_action()
        ack = socket.ask(action)
        party.reach(ack["seq"])
        before = [(socket.seq, socket.view) for socket in party.sockets]

        server.kill()
        server.start()
        party.connect()
        assert [(socket.seq, socket.view) for socket in party.sockets] == before
        assert [socket.first["chat"] for socket in party.sockets[:3]] == [[whisper], [whisper], []]
        assert party.sockets[socket.seat].ask(action) == ack
        party.play()
        assert party.view["result"]


def test_bots_carry_on_after_a_restart(sqlite_url, game_id):
    with Server(sqlite_url) as server, Party(server.url, game_id, people=1, bots=2) as party:
        party.play(15)
        server.stop()
        server.start()
        party.host.call("PUT", f"{party.path}/stand-in", on=True)
        party.connect()
        party.sockets[0].until(lambda socket: socket.view["result"])
        assert '"level": "error"' not in server.log


def test_a_replays_frames_are_what_each_seat_was_sent(server, game_id):
    party, stranger = Party(server.url, game_id), Caller(server.url)
    with stranger.connect(party.id) as spectator, party:
        assert stranger.refusal("GET", f"/replays/{party.id}/frames/0") == (409, "not_finished")
        party.play(70)
        for player in party.players:
            player.request("PUT", f"{party.path}/stand-in", json={"on": True})
        for socket in [*party.sockets, spectator]:
            socket.until(lambda socket: socket.view and socket.view["result"])
            query = "" if socket.seat is None else f"seat={socket.seat}"
            frames, first = [], 0
            while first is not None:
                page = stranger.get(f"/replays/{party.id}/frames?first={first}&{query}")
                frames, first = frames + page["frames"], page["next"]
            assert frames == list(socket.frames.values())
            for seq in (0, 31, 32, 33, socket.seq):
                assert stranger.get(f"/replays/{party.id}/frames/{seq}?{query}") == frames[seq]
        everything = stranger.get(f"/replays/{party.id}/frames/9?seat=all")
        assert everything["seats"] == [socket.frames[9]["view"] for socket in party.sockets]
        assert everything["view"] == spectator.frames[9]["view"]


@pytest.mark.parametrize("change", [{"prompt": "other"}, {"answer": {"card": ["7"]}}])
def test_an_action_id_acts_once_and_only_for_its_own_content(server, change):
    with Party(server.url, "heat") as party:
        ann, bo = party.sockets[:2]
        action = random_action(ann.view, party.rng)
        assert ann.ask(action) == ann.ask(action) == {"type": "ack", "id": action["id"], "seq": 1}
        assert party.host.post(f"{party.path}/actions", **action) == {"seq": 1}
        assert ann.ask(action | change)["code"] == "id_reused"
        assert bo.ask(action)["seq"] == 2
