"""Lessons, practice and advice, over REST."""

import json

import pytest

from app.engine import Rng
from app.history import verify
from app.teaching.lessons import FIRST
from rig.client import Caller, random_action
from rig.party import Party

LESSON = f"/games/among-thieves/lessons/{FIRST}"


@pytest.fixture
def rookie(server):
    return Caller(server.url, token=Caller(server.url).post("/guests/nameless")["token"])


def offer(rookie, path, amount=2):
    prompts = rookie.get(f"{path}/view")["view"]["prompts"]
    prompt = next(prompt["id"] for prompt in prompts if prompt["kind"] == "offer")
    rookie.post(f"{path}/actions", id="offer", prompt=prompt, answer={"amount": amount})


def test_the_script_makes_each_rivals_move_once_and_never_the_learners(server, rookie):
    table = rookie.post(LESSON)
    path, onward = f"/tables/{table['id']}", f"/tables/{table['id']}/lesson/moves"
    assert [seat["name"] for seat in table["seats"]] == ["Rookie", "Magpie", "Ferret", "Jackdaw"]
    assert (table["lesson"], table["coached"], table["clock"]) == (FIRST, True, None)
    assert rookie.refusal("POST", onward, seq=0) == (409, "off_script")
    offer(rookie, path)
    assert Caller(server.url, "Bo").refusal("POST", onward, seq=1) == (403, "not_seated")
    assert rookie.refusal("POST", onward, seq=2) == (409, "off_script")
    for seq in (1, 1, 2, 1):
        rookie.post(onward, seq=seq)
    assert rookie.get(f"{path}/view")["seq"] == 3
    assert [said["text"] for said in rookie.get(f"{path}/chat")["chat"]] == [
        "Fifty-fifty, partner. You have my word."
    ]


def test_a_lesson_played_out_verifies_and_is_in_no_listing(rookie):
    table_id = rookie.post(LESSON)["id"]
    path = f"/tables/{table_id}"
    offer(rookie, path)
    rookie.post(f"{path}/lesson/moves", seq=1)
    assert rookie.get("/tables?mine=true")["tables"] == []
    rookie.call("PATCH", path, bot_delay_ms=0)
    rookie.call("DELETE", f"{path}/lesson")
    assert rookie.refusal("POST", f"{path}/lesson/moves", seq=9999) == (409, "off_script")
    with rookie.connect(table_id) as socket:
        rookie.call("PUT", f"{path}/stand-in", on=True)
        socket.until(lambda socket: socket.table["status"] == "finished")
    assert {seat["level"] for seat in socket.table["seats"]} == {None, "easy"}
    assert not any(seat["wins"] for seat in socket.table["seats"])
    assert rookie.get("/replays?player=me")["replays"] == []
    export = json.dumps(rookie.get(f"/replays/{table_id}/export")).encode()
    assert verify.verify(verify.read_export(export, print)) == 0


def test_a_repeated_request_deals_one_lesson(rookie):
    once = {"headers": {"Idempotency-Key": "one"}}
    first, second = (rookie.request("POST", LESSON, **once).json() for _ in range(2))
    assert (first["id"], len(first["seats"])) == (second["id"], len(second["seats"]))


def test_what_is_not_there_is_said_to_be_missing(rookie):
    assert rookie.refusal("POST", "/games/heat/lessons/juggling") == (404, "not_found")
    assert rookie.refusal("GET", "/games/chess/rules") == (404, "not_found")
    table = rookie.post("/games/heat/practice")
    assert rookie.refusal("POST", f"/tables/{table['id']}/lesson/moves", seq=0)[0] == 404


def test_practice_is_dealt_at_once_and_can_be_found_again(rookie, game_id):
    table = rookie.post(f"/games/{game_id}/practice")
    assert (table["status"], table["advice"], table["lesson"]) == ("playing", True, None)
    assert [one["id"] for one in rookie.get("/tables?mine=true")["tables"]] == [table["id"]]
    rookie.post(f"/tables/{table['id']}/votes", motion="abandon")


def test_advice_is_legal_even_for_a_player_who_often_ignores_it(server, game_id):
    with Party(server.url, game_id, advice=True) as party:
        rng, taken = Rng("advice"), 0
        for _ in range(40):
            if not (found := party.next_action()):
                break
            socket, action = found
            advice = party.players[socket.seat].get(f"{party.path}/advice")
            if rng.chance(0.5):
                action, taken = action | advice, taken + 1
            party.reach(socket.ask(action)["seq"])
    assert taken > 5


def test_advice_needs_the_hosts_leave_and_a_seat_and_tells_nobody(server):
    with Party(server.url, "heat") as party:
        advice, bo = f"{party.path}/advice", party.players[1]
        assert bo.refusal("GET", advice) == (403, "no_advice")
        assert bo.refusal("PATCH", party.path, advice=True) == (403, "not_host")
        party.host.call("PATCH", party.path, advice=True)
        assert Caller(server.url, "Eve").refusal("GET", advice) == (403, "not_seated")
        party.sockets[0].sync()
        heard = len(party.sockets[0].messages)
        assert bo.get(advice)["prompt"] == party.sockets[1].view["prompts"][0]["id"]
        party.sockets[0].sync()
        assert party.sockets[0].messages[heard:] == [{"type": "pong"}]
        party.sockets[1].ask(random_action(party.sockets[1].view, party.rng))
        assert bo.refusal("GET", advice) == (409, "no_advice")
