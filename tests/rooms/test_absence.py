"""Any one player can fall silent, in any game, and the rest can finish."""

import asyncio
from datetime import datetime, timedelta

import pytest

from app.engine import Rng
from app.games import GAMES
from app.store.connect import parse_url
from app.store.database import Database
from app.store.schema import uptime
from app.store.writer import Change
from app.testing import RandomPlay
from rig.party import Party
from rig.server import Server
from tests.games.variants import random_setup


def test_a_stand_in_can_take_over_at_every_prompt(game_id):
    rules, kinds = GAMES[game_id], set()
    setup = random_setup(game_id, max(3, rules.about.min_players), {})
    play, told = RandomPlay(rules, setup, "silence"), []
    for game in play:
        told += game.told
        for seat in game.seats:
            awaited = frozenset(prompt.kind for prompt in game.prompts(seat) if prompt.awaited)
            if awaited and (awaited not in kinds or play.rng.chance(0.05)):
                kinds.add(awaited)
                stand_in = rules.bot(seat, setup, Rng("stand-in"))
                stand_in.standing_in = True
                for item in told:
                    if item.to is None or seat in item.to:
                        stand_in.observe(item.event)
                reply = stand_in.move(game.view(seat))
                after = play.after(seat, reply.prompt, reply.answer)
                # A free action will do if it ends the decision, as dropping an Exchange does.
                assert reply.prompt.awaited or type(after.step) is not type(game.step)
    assert len(kinds) > 1


@pytest.mark.parametrize("silent", [0, 2], ids=["the host", "a guest"])
def test_the_rest_vote_in_a_stand_in_and_finish(server, game_id, silent):
    with Party(server.url, game_id) as party:
        party.play(6)
        party.sockets.pop(silent).close()
        party.sockets[0].until(lambda socket: not socket.table["seats"][silent]["connected"])
        rest = [player for seat, player in enumerate(party.players) if seat != silent]
        for player in rest:
            player.post(f"{party.path}/votes", motion="stand_in", seat=silent)
        party.play(20)
        for player in rest if not party.view["result"] else ():
            player.request("PUT", f"{party.path}/stand-in", json={"on": True})
        party.sockets[0].until(lambda socket: socket.view["result"])
        assert party.host.get(party.path)["status"] == "finished"


def test_an_enforced_clock_plays_one_move_and_leaves_the_seat(server, game_id):
    with Party(server.url, game_id, clock_mode="enforced", clock_seconds=1) as party:
        assert party.sockets[0].table["clock"]["seats"] == party.view["waiting"]
        party.reach(1)
        table = party.host.call("PUT", f"{party.path}/pause", on=True)
        assert not any(seat["stand_in"] for seat in table["seats"])


def test_a_stand_ins_sealed_choice_stays_sealed(server):
    with Party(server.url, "heat") as party:
        party.players[1].call("DELETE", f"{party.path}/seats/me")
        party.reach(1)
        assert party.sockets[1].view["private"]["chosen"] is not None
        patch = party.sockets[0].messages[-1]
        assert (patch["ops"], patch["events"]) == (
            [{"op": "replace", "path": "/waiting", "value": [0, 2]}],
            [],
        )


def test_a_take_back_keeps_the_deadline(server):
    with Party(server.url, "heat", clock_mode="enforced", clock_seconds=3600) as party:
        ends_at = party.host.get(party.path)["clock"]["ends_at"]
        party.move()
        assert party.host.get(party.path)["clock"]["seats"] == [1, 2]
        (take_back,) = party.view["prompts"]
        party.host.post(f"{party.path}/actions", id="undo", prompt=take_back["id"], answer={})
        clock = party.host.get(party.path)["clock"]
        assert (clock["ends_at"], clock["seats"]) == (ends_at, [0, 1, 2])


def test_downtime_costs_nobody_time(database_url):
    async def been_down_for_a_day():
        db = Database(parse_url(database_url))
        await db.write(Change(uptime.update().values(alive_at=uptime.c.alive_at - 86_400_000)))
        await db.close()

    def deadline():
        return datetime.fromisoformat(party.host.get(party.path)["clock"]["ends_at"])

    with Server(database_url) as server:
        with Party(server.url, clock_mode="enforced", clock_seconds=3600) as party:
            before = deadline()
        server.kill()
        asyncio.run(been_down_for_a_day())
        server.start()
        assert (deadline() - before) // timedelta(days=1) == 1
