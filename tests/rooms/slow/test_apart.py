"""Hosting, votes and stops among people who are never there together."""

import pytest

from app.store import moves
from rig.client import random_action
from tests.rooms.slow.days import (
    forget_rooms,
    hours_until,
    listed,
    order,
    pass_hours,
    stored_inputs,
    stored_record,
    wants,
)

pytestmark = pytest.mark.anyio


async def test_three_who_are_never_connected_together_finish_no_honor(house):
    table = await house.table("no-honor", pace="slow", options={"rounds": 2})
    await table.disconnect()
    visits = 0
    while (await stored_record(table)).status == "playing":
        visits += 1
        assert visits < 300
        if "move" in (wanted := await wants(table)):
            seat = wanted.index("move")
            eye = await table.reconnect(seat)
            assert [one["connected"] for one in eye.table["seats"]].count(True) == 1
            while action := random_action(eye.view, table.rng):
                del action["type"]
                await table.players[seat].post(f"{table.path}/actions", **action)
            if seat and not eye.view["result"]:  # The host is asked every time.
                await order(table, seat, until_my_turn=True)
            await table.disconnect(seat)
        if visits == 10:
            await house.restart()
        await pass_hours(house, 3)
    record, made = await stored_record(table), await stored_inputs(table)
    assert (record.status, record.host, record.notices) == ("finished", table.host.id, [])
    assert {(move.by, move.stand_in) for move in made} == {("player", None)}
    rows = await moves.between(house.db, table.id, 1, len(made), "guest_id")
    passes = [row for row, move in zip(rows, made, strict=True) if move.prompt.endswith(".pass")]
    assert {row["guest_id"] for row in passes} >= {table.host.id, None}, "in person, and by order"


async def test_it_starts_by_itself_when_the_last_friend_sits_down(house):
    table = await house.table("heat", 2, start=False, pace="slow", starts_with=3)
    assert await table.host.refusal("PATCH", table.path, starts_with=9) == "invalid_request"
    await table.disconnect()
    await (await house.guest("Cy")).post(f"{table.path}/seats")
    assert await wants(table) == ["move", "move"]
    await table.abandon()
    rematch = await table.host.post(f"{table.path}/rematch")
    assert (rematch["status"], rematch["pace"], rematch["starts_with"]) == ("open", "slow", None)


async def test_a_host_is_called_to_start_and_can_be_replaced_only_after_a_day(house):
    table = await house.table("heat", start=False, pace="slow")
    assert await wants(table) == ["start", None, None]
    for hours, away in ((0, False), (24, True)):
        await table.disconnect()
        await pass_hours(house, hours)
        eye = await table.reconnect(1)
        await pass_hours(house, 0.1)
        assert eye.table["host_away"] is away


async def test_in_play_hosting_passes_only_from_a_seat_that_a_stand_in_plays(house):
    table = await house.table("toy", pace="slow", clock_mode="off")
    await table.host.call("PUT", f"{table.path}/host", seat=1)
    await table.disconnect(1)
    await pass_hours(house, 30)
    assert table.eyes[0].table["host"] == 1
    await table.stand_in(1)
    await pass_hours(house, 0.1)
    assert table.eyes[0].table["host"] == 0


async def late_for_a_move(house):
    """Play has waited two days for seat 0, and nobody is connected."""
    table = await house.table("toy", pace="slow", clock_mode="off", bot_delay_ms=3_600_000)
    await table.disconnect()
    ask = "POST", f"{table.path}/votes"
    await pass_hours(house, 47)
    assert await table.players[1].refusal(*ask, motion="stand_in", seat=0) == "not_silent"
    await pass_hours(house, 1)
    assert await table.players[1].refusal(*ask, motion="stand_in", seat=2) == "not_silent"
    return table, (await table.players[1].call(*ask, motion="stand_in", seat=0))["vote"]


async def has_stand_in(table):
    return (await stored_record(table)).seats[0].stand_in


async def test_a_vote_on_a_late_player_waits_for_voters_who_are_away(house):
    table, vote = await late_for_a_move(house)
    await pass_hours(house, 20)
    assert await wants(table) == ["move", None, "vote"]
    assert not await has_stand_in(table)
    await table.vote(vote, 2)
    assert await has_stand_in(table)


@pytest.mark.parametrize("meanwhile", ["silence", "a no", "a move"])
async def test_a_day_of_silence_carries_it_with_nobody_there(house, meanwhile):
    table, vote = await late_for_a_move(house)
    assert hours_until(house, (await listed(table, 1))["votes"][0]["unopposed_at"]) == 24
    if meanwhile == "a no":
        await table.vote(vote, 2, agree=False)
    elif meanwhile == "a move":
        await table.act(0, "again")
    await forget_rooms(house)
    await pass_hours(house, 24)
    assert await has_stand_in(table) is (meanwhile == "silence")
    assert (await stored_record(table)).votes == []


@pytest.mark.parametrize("owner_looks_in", [False, True])
async def test_one_persons_word_gives_a_seats_owner_a_day_to_object(house, owner_looks_in):
    table = await house.table("toy", 2, 1, pace="slow", clock_mode="off")
    await table.disconnect()
    newcomer = await house.guest("Dee")
    vote = (await newcomer.post(f"{table.path}/votes", motion="take_seat", seat=1))["vote"]
    await pass_hours(house, 10)
    await table.vote(vote, 0)
    await pass_hours(house, 23)
    assert (await stored_record(table)).seats[1].name == "Bo"
    if owner_looks_in:
        await table.reconnect(1)
        await house.wait()
        await table.disconnect(1)
    await forget_rooms(house)
    await pass_hours(house, 1)
    assert (await stored_record(table)).seats[1].name == ("Bo" if owner_looks_in else "Dee")


async def test_a_stop_lasts_until_others_have_seen_it_and_leaves_word_for_the_rest(house):
    table = await house.table("tale", pace="slow")
    await table.disconnect()
    await table.host.post(f"{table.path}/stop")
    assert (await table.host.post(f"{table.path}/go-on"))["stop"]["needed"] == 2
    await forget_rooms(house)
    await pass_hours(house, 23)
    assert (await stored_record(table)).stop
    assert (await wants(table))[1:] == ["vote", "vote"]
    await pass_hours(house, 1)
    assert not (await stored_record(table)).stop
    (notice,) = (await table.players[2].get(f"{table.path}/recap"))["notices"]
    assert notice["text"] == "Somebody has asked to drop a subject."
