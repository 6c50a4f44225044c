"""Two nodes over one PostgreSQL, and what happens when the parts between them fail."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from app.games import GAMES
from bench import faults
from rig.client import Caller, random_action
from rig.fronts import Nginx
from rig.party import Party
from rig.programs import eventually
from rig.proxy import FlakyProxy
from rig.server import HTTP, Server
from rig.services import Postgres, Redis


@pytest.fixture(scope="module")
def redis(need):
    need("redis-server")
    with Redis() as running:
        yield running


@pytest.fixture(scope="module")
def nodes(postgres, redis):
    """Started together on an empty database, so both try to migrate it."""
    url = postgres.new_database()
    pair = [Server(url, redis_url=redis.url, trusted_proxies="127.0.0.1") for _ in range(2)]
    with ExitStack() as stack:
        for node in pair:
            node.launch()
            stack.push(node)
        eventually(lambda: all(node.is_ready() for node in pair))
        yield pair
        assert not any('"level": "error"' in node.log for node in pair)


def split(nodes, game="heat", **rules):
    party = Party(nodes[0].url, game, **rules)
    party.players[1].url = nodes[1].url
    return party


def test_any_node_serves_a_table_with_its_presence_chat_and_bots(nodes):
    with split(nodes, people=2, bots=2, visibility="public") as party:
        ann, bo = party.sockets
        assert party.id in [table["id"] for table in party.players[1].get("/tables")["tables"]]
        for socket in party.sockets:
            socket.until(lambda socket: all(seat["connected"] for seat in socket.table["seats"]))
        ann.send({"type": "chat", "text": "Psst", "to": 1})
        assert bo.next("chat")["text"] == "Psst"
        bo.send({"type": "react", "reaction": "shock"})
        assert ann.next("reaction")["reaction"] == "shock"
        party.host.call("PUT", f"{party.path}/call", url="https://call.example/room")
        assert bo.next("call")["url"] == "https://call.example/room"
        party.play()
        assert ann.seq == bo.seq == 4 * 21
        bo.close()
        ann.until(lambda socket: not socket.table["seats"][1]["connected"])


@pytest.mark.parametrize("path", ["/guests/me", "/guests/me/sessions"])
def test_erasing_or_signing_out_at_one_node_closes_a_socket_at_the_other(nodes, path):
    with split(nodes) as party:
        code, socket = party.players[1].post("/guests/me/transfer")["code"], party.sockets[1]
        token = Caller(nodes[0].url).post("/sessions", code=code)["token"]
        Caller(nodes[0].url, token=token).call("DELETE", path)
        assert socket.next("error")["code"] == "unauthorized"
        with pytest.raises(ConnectionClosed) as closed:
            socket.receive()
        assert closed.value.rcvd.code == 4401
        party.sockets[0].until(lambda ann: not ann.table["seats"][1]["connected"])


def test_moves_sent_at_once_through_both_nodes_each_act_once(nodes):
    with split(nodes) as party, ThreadPoolExecutor(6) as pool:
        actions = [random_action(socket.view, party.rng) for socket in party.sockets]

        def send(seat, node):
            caller = Caller(node.url, token=party.players[seat].token)
            return caller.post(f"{party.path}/actions", **actions[seat])["seq"]

        seqs = list(pool.map(send, [0, 0, 1, 1, 2, 2], nodes * 3))
        assert (seqs[::2], sorted(seqs[::2])) == (seqs[1::2], [1, 2, 3])


def test_a_stop_and_a_strike_reach_the_other_node_where_a_move_waits(nodes):
    with split(nodes, "den-of-thieves", people=2) as party:
        ann, bo = party.sockets
        struck = next(event["text"] for event in bo.frames[0]["events"] if event.get("story"))
        party.host.post(f"{party.path}/stop")
        move = random_action(bo.view, party.rng)
        bo.send(move)
        bo.sync()
        party.host.call("DELETE", f"{party.path}/story/0.0")
        snapshot = bo.next("snapshot")
        assert struck not in [event["text"] for event in snapshot["log"]]
        assert snapshot["seq"] == 0
        for player in reversed(party.players):
            player.post(f"{party.path}/go-on")
        assert bo.next("ack")["id"] == move["id"]
        ann.reach(1)


def test_a_clock_that_both_nodes_watch_moves_once_for_each_seat(nodes):
    with split(nodes, clock_mode="enforced", clock_seconds=1) as party:
        party.reach(6)
        party.abandon()
    moves = party.host.get(f"/replays/{party.id}/export")["moves"]
    assert [move["input"]["seat"] for move in moves[1:7]] == [0, 1, 2] * 2


def test_without_redis_news_is_only_late(nodes, redis):
    with split(nodes) as party:
        redis.kill()
        try:
            party.play(2)
        finally:
            redis.start()
        party.play(2)
        assert [socket.seq for socket in party.sockets] == [4, 4, 4]


def test_the_nginx_configuration_carries_a_game(nodes, need):
    servers = " ".join(f"server 127.0.0.1:{node.port};" for node in nodes)
    with Nginx.as_deployed(servers, need("nginx")) as nginx:
        url = nginx.url
        eventually(lambda: not any(node.metric("thieves_sockets") for node in nodes))
        with Party(url, "heat") as party:
            assert sorted(node.metric("thieves_sockets") for node in nodes) == [0, 3]
            assert party.sockets[0].table["url"] == f"{url}/t/{party.id}"
            party.play()
        assert HTTP.get(f"{url}/metrics").status_code == 404
        too_large = party.host.request("POST", "/packs", content=b"#" * (2**20 + 1))
        assert (too_large.status_code, too_large.json()["error"]["code"]) == (413, "too_large")


def test_while_the_database_is_down_nothing_is_acknowledged_and_then_play_resumes(need):
    need("postgresql")
    with (
        Postgres() as postgres,
        Server(postgres.new_database()) as server,
        Party(server.url, "heat") as party,
    ):
        socket, action = party.next_action()
        postgres.crash()
        assert socket.ask(action)["code"] == "unavailable"
        assert party.host.refusal("GET", party.path) == (503, "unavailable")
        assert [
            HTTP.get(f"{server.url}/{probe}").status_code for probe in ("healthz", "readyz")
        ] == [200, 503]
        party.sockets[1].sync()
        assert party.sockets[1].seq == 0

        postgres.start()
        assert eventually(lambda: socket.ask(action).get("seq")) == 1
        party.reach(1)
        party.play()

        dump = postgres.folder / "backup"
        postgres.run("pg_dump", "--format=custom", "-f", str(dump), server.settings["database_url"])
        server.stop()
        server.settings["database_url"] = postgres.new_database()
        postgres.run("pg_restore", "-d", server.settings["database_url"], str(dump))
        server.start()
        assert party.host.get(f"/replays/{party.id}")["result"] == party.view["result"]


def test_a_commit_whose_answer_was_lost_is_settled_by_reading_back(postgres):
    with FlakyProxy(postgres.port) as proxy:
        url = postgres.new_database().replace(f":{postgres.port}/", f":{proxy.port}/")
        with Server(url) as server, Party(server.url, "heat") as party:
            socket, action = party.next_action()
            action["id"] = "the one that got away"
            proxy.cut_after = [action["id"].encode()]  # A lone move is its own commit.
            assert socket.ask(action)["code"] == "unavailable"
            party.reach(1)
            assert socket.ask(action) == {"type": "ack", "id": action["id"], "seq": 1}


def test_sigterm_closes_sockets_and_keeps_what_was_acknowledged(database_url):
    with Server(database_url) as server, Party(server.url, "heat") as party:
        party.play(4)
        party.sockets[1].send(party.next_action()[1])
        server.stop()
        eventually(lambda: party.sockets[0].raw.close_code)
        assert party.sockets[0].raw.close_code == 1012
        assert all(json.loads(line)["level"] != "error" for line in server.log.splitlines()[2:])
        server.start()
        assert party.host.get(f"{party.path}/view")["seq"] in (4, 5)


def test_a_short_fault_run_loses_nothing(need):
    for program in ("postgresql", "redis-server"):
        need(program)
    figures = faults.run(kills=4, seed="short")
    assert [figures[fault] for fault in ("lost", "doubled", "undone", "errors_logged")] == [0] * 4
    assert figures["finished"] == figures["games"] >= len(GAMES)
    assert figures["acknowledged"] > 0
