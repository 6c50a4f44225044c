"""Dropping a subject stops play for everybody, names nobody, and never lasts for good."""

import json

import pytest

from app.store import tables as stored_tables

pytestmark = pytest.mark.anyio


async def stopped(house, by=2, **rules):
    table = await house.table("tale", **rules)
    await table.act(0, "name", name="Al")
    await table.players[by].post(f"{table.path}/stop")
    return table


async def stop_of(table):
    return (await table.host.get(table.path))["stop"]


async def test_play_stops_for_people_and_clocks_until_most_are_ready(either_house):
    table = await stopped(either_house, clock_mode="enforced", clock_seconds=30)
    (ann, bo, _), sleep = table.players, table.eyes[1].prompt("sleep")["id"]
    await either_house.restart()
    await table.connect()
    await either_house.wait(45)
    refused = await bo.request("POST", f"{table.path}/actions", id="z", prompt=sleep, answer={})
    assert (refused.status_code, refused.json()["error"]["stopped"]) == (503, True)
    assert await table.act(1, "redraw") == 2
    for _ in range(2):
        stop = (await ann.post(f"{table.path}/go-on"))["stop"]
        assert (stop["ready"], stop["needed"]) == (1, 2)
    after = await bo.post(f"{table.path}/go-on")
    assert (after["stop"], after["paused"], bool(after["clock"])) == (None, False, True)
    assert await table.act(1, "sleep") == 3


async def test_nothing_that_is_sent_or_stored_depends_on_who_asked_or_struck(house):
    async def traces(by):
        table = await stopped(house, by)
        await table.players[by].call("DELETE", f"{table.path}/story/1.0")
        record = (await stored_tables.head(house.db, table.id))["record"].decode()
        for player in table.players[:2]:
            await player.post(f"{table.path}/go-on")
        await table.play()
        export = await table.host.get(f"{table.replay}/export")
        text = json.dumps([record, export, [eye.messages for eye in table.eyes]])
        for own in table.id, json.loads(record)["code"], *(one.id for one in table.players):
            text = text.replace(own, "")
        for seat in json.loads(record)["seats"]:
            text = text.replace(seat["portrait"], "")
        return text

    assert await traces(0) == await traces(2)


async def test_after_a_minute_one_player_is_enough_and_after_ten_nobody_is_needed(house):
    table = await stopped(house)
    await house.wait(59)
    assert (await table.host.post(f"{table.path}/go-on"))["stop"]
    await table.players[2].post(f"{table.path}/stop")
    await house.wait(1)
    assert not (await table.host.post(f"{table.path}/go-on"))["stop"]

    await table.players[2].post(f"{table.path}/stop")
    await table.stand_in(1)
    await house.wait(599)
    assert (table.eyes[0].seq, bool(table.eyes[0].table["stop"])) == (1, True)
    await house.wait(2)
    assert (table.eyes[0].seq, table.eyes[0].table["stop"]) == (2, None)


async def test_asking_again_and_again_stops_play_three_times_in_ten_minutes(house):
    table = await stopped(house, by=1, people=2)
    stops = []
    for _ in range(11):
        stops.append(bool(await stop_of(table)))
        await house.wait(60)
        await table.host.post(f"{table.path}/go-on")
        await table.players[1].post(f"{table.path}/stop")
    assert stops == [True] * 3 + [False] * 7 + [True]
    assert "asks to drop the subject" in table.eyes[0].table["notices"][-1]["text"]


async def test_resuming_counts_as_being_ready_and_an_earlier_pause_outlasts_a_stop(house):
    table = await stopped(house)
    resumed = [await one.call("PUT", f"{table.path}/pause", on=False) for one in table.players[:2]]
    assert [one["paused"] for one in resumed] == [True, False]

    await table.host.call("PUT", f"{table.path}/pause", on=True)
    await table.host.post(f"{table.path}/stop")
    await table.disconnect(1, 2)
    after = await table.host.post(f"{table.path}/go-on")
    assert (after["stop"], after["paused"]) == (None, True)


async def test_a_stopped_game_can_be_abandoned(house):
    table = await stopped(house)
    await table.abandon()
    assert await stop_of(table) is None
    assert await table.host.refusal("POST", f"{table.path}/stop") == "game_over"
