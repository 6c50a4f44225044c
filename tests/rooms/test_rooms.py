"""Timed windows and faulty rules, at a server that also has the toy game."""

import sys
from pathlib import Path

import pytest

from rig.client import Caller
from rig.party import Party
from rig.programs import eventually
from rig.server import Server

WITH_TOY = f"""
import sys
sys.path.insert(0, {str(Path(__file__).parents[2])!r})
from app.games import GAMES
from tests.engine.toy import SlowToy, Toy
GAMES.update({{"toy": Toy(), "slow-toy": SlowToy()}})
from app.cli.main import cli
cli()
"""


@pytest.fixture
def party(sqlite_url):
    server = Server(sqlite_url, [sys.executable, "-c", WITH_TOY])
    with server, Party(server.url, "toy", people=3) as seated:
        seated.server = server
        yield seated


def act(socket, kind):
    prompt = next(prompt["id"] for prompt in socket.view["prompts"] if prompt["kind"] == kind)
    return socket.ask({"type": "act", "id": prompt, "prompt": prompt, "answer": {}})


def test_a_window_times_out_at_a_table_with_no_clock(party):
    act(party.sockets[0], "open")
    party.reach(2)
    watcher = party.sockets[2]
    watcher.sync()
    clocks = [m["table"]["clock"] for m in watcher.messages if m["type"] == "table"]
    assert (clocks[-2]["seats"], clocks[-1], party.view["waiting"]) == ([0, 1, 2], None, [0])
    act(party.sockets[0], "end")
    moves = party.host.get(f"/replays/{party.id}/export")["moves"]
    assert [move["input"]["by"] for move in moves] == ["deal", "player", "timeout", "player"]


def test_a_pass_shows_in_neither_the_patch_nor_the_table(party):
    party.host.call("PUT", f"{party.path}/pause", on=True)
    act(party.sockets[0], "open")
    party.reach(1)
    act(party.sockets[1], "wait")
    party.host.call("PUT", f"{party.path}/pause", on=False)
    with Caller(party.server.url).connect(party.id) as spectator:
        act(party.sockets[1], "pass")
        spectator.sync()
    assert spectator.table["clock"]["seats"] == [0, 1, 2]
    assert spectator.messages[1:-1] == [{"type": "patch", "seq": 3, "ops": [], "events": []}]


def test_a_bot_whose_answer_breaks_the_rules_does_not_stall_its_table(party):
    party.host.call("PUT", f"{party.path}/stand-in", on=True)
    party.sockets[1].until(lambda socket: socket.view["result"])
    assert party.host.get(party.path)["status"] == "finished"


def test_a_thinking_bot_holds_up_its_own_table_only(party):
    slow = Party(party.server.url, "slow-toy", people=3)
    slow.host.post(f"{slow.path}/start")
    slow.host.call("PUT", f"{slow.path}/stand-in", on=True)
    eventually(lambda: "lost in thought" in party.server.log)
    assert act(party.sockets[0], "again")["seq"] == 1
    party.host.call("PUT", f"{party.path}/stand-in", on=True)
    party.reach(2)


def test_a_fault_in_the_rules_stops_that_move_only_and_logs_no_secret(party):
    assert act(party.sockets[0], "break")["code"] == "rules_fault"
    assert act(party.sockets[0], "again")["seq"] == 1
    assert party.view["public"] == {"shouts": 0}
    assert "KeyError" in party.server.log
    assert "a secret hand" not in party.server.log
