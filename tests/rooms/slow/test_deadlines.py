"""A slow table's deadlines and bots act with nobody connected, after a restart, and once."""

import asyncio

import pytest

from app.store import wake_ups
from app.store.errors import ConflictError
from tests.rooms.house import House
from tests.rooms.slow.days import (
    forget_rooms,
    hours_until,
    jump,
    pass_hours,
    stored_inputs,
    stored_record,
    wants,
)

pytestmark = pytest.mark.anyio


async def deserted(house, game, *seats, **rules):
    table = await house.table(game, *seats, pace="slow", **rules)
    await table.disconnect()
    return table


async def test_a_pace_brings_its_clock_unless_another_is_named(house):
    table = await house.table("toy", start=False)

    async def clock(**rules):
        changed = await table.host.call("PATCH", table.path, **rules)
        return changed["clock_mode"], changed["clock_seconds"]

    assert await clock(pace="slow") == ("enforced", 86_400)
    assert await clock(clock_seconds=7200) == await clock(pace="slow") == ("enforced", 7200)
    assert await clock(pace="live") == ("off", 90)
    assert await clock(pace="slow", clock_mode="nudge") == ("nudge", 86_400)
    await table.host.post(f"{table.path}/start")
    assert await table.host.refusal("PATCH", table.path, pace="live") == "already_started"


async def test_a_deadline_fires_after_a_restart_and_an_outage_costs_no_time(house):
    table = await deserted(house, "heat")
    await house.wait(6)
    house.clock.time += 5 * 3_600_000
    await house.restart()
    await pass_hours(house, 23.9)
    assert (await stored_inputs(table), house.lobby.rooms) == ([], {})
    await pass_hours(house, 0.2)
    made = await stored_inputs(table)
    assert [(move.seat, move.stand_in) for move in made] == [(n, "clock") for n in range(3)]


async def test_two_nodes_that_wake_a_table_together_make_each_move_once(either_house):
    house, other = either_house, House(either_house.database_url)
    table = await deserted(house, "heat")
    await forget_rooms(house)
    other.clock = house.clock
    async with other:
        await jump(house, 25)
        nodes, until = (house.lobby.node, other.lobby.node), house.clock.time + 12_000
        while house.clock.time < until:
            while house.clock.ring_next(house.clock.time):
                pass  # All that is due starts before any of it is awaited, so the nodes race.
            while tasks := [task for node in nodes for task in node.tasks]:
                await asyncio.gather(*tasks)
                await asyncio.sleep(0)
            house.clock.time += 500
        assert table.id in house.lobby.rooms
        assert table.id in other.lobby.rooms
    assert [move.seat for move in await stored_inputs(table)] == [0, 1, 2]


async def test_bots_move_after_a_restart_that_came_straight_after_a_move(house):
    table = await deserted(house, "heat", 1, 2, bot_delay_ms=1500)
    await house.restart()
    await house.wait(12)
    assert sorted((move.by, move.seat) for move in await stored_inputs(table)) == [
        ("bot", 1),
        ("bot", 2),
    ]


async def test_a_wake_up_is_not_put_off_over_a_newer_move(either_house):
    table = await either_house.table("toy", pace="slow")
    await either_house.wait(6)
    assert await wake_ups.due(either_house.db, 0, 10) == []
    rev = (await stored_record(table)).rev
    await table.act(0, "again")
    with pytest.raises(ConflictError):
        await either_house.db.write(*wake_ups.postpone(table.id, None, rev, next_seq=1))
    assert await wake_ups.due(either_house.db, 0, 10) == [table.id]


async def test_nothing_wakes_a_table_that_is_live_paused_or_over(house):
    await house.table("toy", clock_mode="enforced", clock_seconds=86_400)
    paused, over = await deserted(house, "toy"), await deserted(house, "toy")
    await paused.host.call("PUT", f"{paused.path}/pause", on=True)
    await over.abandon()
    await forget_rooms(house)
    await pass_hours(house, 100)
    assert house.lobby.rooms == {}
    resumed = await paused.host.call("PUT", f"{paused.path}/pause", on=False)
    assert hours_until(house, resumed["clock"]["ends_at"]) == 24


async def test_more_time_is_another_whole_allowance_up_to_a_week(house):
    table = await deserted(house, "heat")
    await forget_rooms(house)
    for day in range(2, 10):
        longer = await table.host.post(f"{table.path}/more-time")
        assert hours_until(house, longer["clock"]["ends_at"]) == 24 * day
    assert await table.host.refusal("POST", f"{table.path}/more-time") == "enough_time"
    await pass_hours(house, 25)
    assert await stored_inputs(table) == []


async def test_a_missed_turn_costs_one_deadline_and_two_seat_a_stand_in(house):
    table = await house.table("no-honor", 1, 2, pace="slow")
    (eye,) = table.eyes
    while not eye.prompt("end_turn"):
        await table.play(1)
    await table.host.call("PATCH", f"{table.path}/orders", ask="never")
    await pass_hours(house, 24)
    by_the_clock = [move for move in await stored_inputs(table) if move.stand_in == "clock"]
    assert len(by_the_clock) > 1
    assert not eye.table["seats"][0]["stand_in"]
    assert hours_until(house, eye.table["clock"]["ends_at"]) == 24

    await table.host.call("PATCH", table.path, bot_delay_ms=60_000)
    await pass_hours(house, 24)
    assert eye.table["seats"][0]["stand_in"]
    assert "missed two turns" in eye.table["notices"][-1]["text"]
    assert await wants(table) == [None]


async def test_a_move_in_person_forgives_a_missed_turn(house):
    table = await house.table("heat", pace="slow")
    for _ in range(2):
        await pass_hours(house, 24)
        await table.play(3)
    assert [move.stand_in for move in await stored_inputs(table)].count("clock") == 6
    assert not any(seat["stand_in"] for seat in table.eyes[0].table["seats"])


async def test_a_bot_waits_hours_for_offers_and_calls_those_who_have_made_none(house):
    rules = {"seed": "patience", "bot_delay_ms": 1500, "pace": "slow"}
    table = await house.table("among-thieves", 2, 3, **rules)
    assert await wants(table) == ["move", "move"]
    await table.act(0, "no_offer")
    assert await wants(table) == [None, "move"]
    await table.disconnect()
    await house.wait(30)
    await pass_hours(house, 11)
    assert house.lobby.rooms == {}

    async def team_is_chosen():
        return any("choose_team" in move.prompt for move in await stored_inputs(table))

    assert not await team_is_chosen()
    await pass_hours(house, 1)
    await house.wait(30)
    assert await team_is_chosen()
