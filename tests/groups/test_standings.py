"""What counts, for whom, and that it counts once."""

import asyncio
import json
from collections import Counter
from types import SimpleNamespace

import pytest

from app.engine.bots import RandomBot, Reply
from app.games import GAMES
from app.groups import counting
from app.store import standings, tables
from app.tables import hosting
from app.testing.recordings import replay
from rig.client import random_answer
from tests.games.test_recordings import recordings
from tests.groups.club import Grift, make
from tests.rooms.house import House, Person
from tests.store.releases import FIRST

pytestmark = pytest.mark.anyio


class Traitor(RandomBot):
    def choose(self, view):
        return next(Reply(prompt, to=1) for prompt in view.awaited if prompt.kind == "betrayal")


async def test_members_are_ranked_overall_and_by_game(club):
    for moves in "win 0", "share 1", "draw 0":
        await club.play(moves)
    await club.play("win 0", players=[club.dee, club.ann, club.bo])
    await (await club.table([club.bo, club.ann, club.cy], "purse", options={"turns": 1})).play()
    assert await club.figures("games", "wins", "rank") == {
        "Ann": (5, 2, 1),
        "Bo": (5, 2, 1),
        "Cy": (4, 0, 4),
        "Dee": (1, 1, 3),
    }
    assert await club.figures("rank", game="grift") == {"Ann": 1, "Bo": 3, "Cy": 4, "Dee": 2}
    assert await club.figures("rank", game="purse") == {"Ann": 2, "Bo": 1, "Cy": 2, "Dee": None}
    group = await club.ann.get(club.path)
    assert [(game, one["games"]) for game, one in group["by_game"].items()] == [
        ("grift", 4),
        ("purse", 1),
    ]


async def test_deeds_add_up_from_game_to_game(club):
    for _ in range(2):
        await club.play("bribe 1", "promise_kept 0", "promise_broken 0", "betrayal 2", "win 0")
    names = "promises_kept", "promises_broken", "bribes_paid", "bribe_money", "bribes_taken"
    assert await club.figures(*names, "betrayals", "betrayed") == {
        "Ann": (0, 0, 2, 10, 0, 2, 0),
        "Bo": (2, 0, 0, 0, 2, 0, 0),
        "Cy": (0, 2, 0, 0, 0, 0, 2),
        "Dee": (0, 0, 0, 0, 0, 0, 0),
    }
    dealings = (await club.ann.get(club.path))["dealings"]
    assert {(one["by"], one["to"]): (one["betrayals"], one["bribes_paid"]) for one in dealings} == {
        (club.ann.id, club.bo.id): (0, 2),
        (club.ann.id, club.cy.id): (2, 0),
    }


async def test_a_chosen_seed_an_abandoned_game_and_an_undone_move_count_for_nothing(club):
    await club.play("betrayal 1", "win 0", seed="known")
    abandoned = await club.table()
    await make(abandoned, "betrayal 1")
    await abandoned.abandon()
    assert [(game["preset_seed"], game["counted"]) for game in await club.past()] == [
        (False, False),
        (True, False),
    ]
    undone = await club.table()
    await make(undone, "betrayal 1")
    vote = await club.ann.post(f"{undone.path}/votes", motion="undo")
    await undone.vote(vote["vote"], 1, 2)
    await make(undone, "win 1")
    assert (await club.figures("games", "wins", "betrayals"))["Ann"] == (1, 0, 0)


async def test_a_move_made_when_time_ran_out_is_held_against_nobody(club, monkeypatch):
    monkeypatch.setattr(Grift, "bot", lambda _, *given: Traitor(*given))
    table = await club.table(clock_mode="enforced", clock_seconds=5)
    await club.house.wait(6)
    assert '"deed": "betrayal"' in json.dumps(table.eyes[1].messages)
    await make(table, "betrayal 0", "win 0")
    assert await club.figures("betrayals") == {"Ann": 0, "Bo": 1, "Cy": 0, "Dee": 0}


async def test_a_real_game_counts_its_events_with_bots_marked_and_stand_ins_left_out(
    club, monkeypatch
):
    monkeypatch.setattr(hosting, "secrets", SimpleNamespace(token_hex=lambda _: "a fair deal"))
    table = await club.table(game="among-thieves", bots=1)
    await table.stand_in(2)
    table.eyes.pop()
    while not table.eyes[0].view["result"]:
        for seat, kind in (0, "promise"), (1, "promise"), (0, "bribe"):
            if (prompt := table.eyes[seat].prompt(kind)) and table.rng.chance(0.6):
                await table.act(seat, kind, **random_answer(prompt, table.rng))
        await table.play(1)
    events = [event for message in table.eyes[0].messages for event in message.get("events", ())]
    told = Counter((event["kind"], event.get("payer", event.get("seat"))) for event in events)
    betrayals = table.eyes[0].view["result"]["betrayals"]
    expected = [
        (told["promise_kept", n], told["promise_broken", n], told["bribe", n], betrayals[n])
        for n in range(4)
    ]
    assert all(ann + bo for ann, bo in zip(*expected[:2], strict=True))
    assert any(expected[2])

    group = await club.ann.get(club.path)
    ann, bo, cy, _, bot = (
        (one["promises_kept"], one["promises_broken"], one["bribes_paid"], one["betrayals"])
        for one in group["members"] + group["bots"]
    )
    assert [ann, bo, cy, bot] == [expected[0], expected[1], (0, 0, 0, 0), expected[3]]
    (magpie,) = group["bots"]
    assert [magpie[key] for key in ("name", "bot", "rank", "games")] == ["Magpie", True, None, 1]


@pytest.mark.parametrize("game_id", ["among-thieves", "no-honor", "den-of-thieves"])
def test_each_games_deeds_agree_with_its_result(game_id):
    rules = GAMES[game_id]
    for recording in sorted(recordings(game_id), key=lambda one: len(one.moves)):
        deeds = []
        for game in replay(rules, recording):
            deeds += [deed for told in game.told for deed in rules.deeds(told.event)]
        betrayals = [deed for deed in deeds if deed.kind == "betrayal"]
        assert Counter(deed.seat for deed in betrayals) == Counter(
            dict(enumerate(game.result.betrayals))
        )
        if betrayals:
            assert all(deed.to and deed.seat not in deed.to for deed in betrayals)
            return
    pytest.fail("No recording has a betrayal.")


async def test_games_of_the_first_release_become_groups(sqlite_url, faults):
    FIRST.unpack(sqlite_url)
    async with House(sqlite_url) as house:
        ann = Person(house, FIRST.stored["token"])
        for table in FIRST.stored["finished"].values():
            made = await ann.post("/groups", name="Old times", table=table["id"])
            group = await ann.get(f"/groups/{made['id']}")
            old = await ann.get(f"/replays/{table['id']}")
            (listed,) = (await ann.get(f"/groups/{made['id']}/games"))["games"]
            assert listed["winners"] == old["result"]["winners"]
            counted = {one["name"]: one["betrayals"] for one in group["members"] + group["bots"]}
            betrayals = old["result"]["betrayals"] or [0, 0, 0]
            assert [counted[player["name"]] for player in old["players"]] == betrayals


async def test_a_game_is_counted_once_with_nobody_looking_and_outlasts_its_table(either_club):
    club, house = either_club, either_club.house
    first = await club.play("win 0")
    await house.restart()
    await house.wait(counting.EVERY_SECONDS)
    assert not await standings.uncounted(house.db, None, 1)
    await house.db.write(tables.remove(first.id))
    await club.play("win 0")
    async with House(house.database_url) as other:
        await asyncio.gather(*(counting.catch_up(db) for db in (house.db, other.db, house.db)))
    assert ((await club.figures("wins"))["Ann"], len(await club.past())) == (2, 1)


async def test_a_fault_in_a_games_deeds_costs_only_those(club, faults, monkeypatch):
    monkeypatch.setattr(Grift, "deeds", lambda *_: 1 / 0)
    await club.play("betrayal 1", "win 0")
    assert (await club.figures("wins", "betrayals"))["Ann"] == (1, 0)
    assert faults.pop()["event"] == "deeds_failed"
