"""What a room does as time passes."""

import pytest

from tests.rooms.house import Person

pytestmark = pytest.mark.anyio


async def test_a_window_times_out_at_a_table_with_no_clock(house):
    table = await house.table("toy")
    await table.act(0, "open")
    watcher = table.eyes[2]
    await house.wait(0.29)
    assert (watcher.seq, watcher.table["clock"]["seats"]) == (1, [0, 1, 2])
    await house.wait(0.01)
    assert (watcher.seq, watcher.table["clock"], watcher.view["waiting"]) == (2, None, [0])
    await table.act(0, "end")
    moves = (await table.host.get(f"{table.replay}/export"))["moves"]
    assert [move["input"]["by"] for move in moves] == ["deal", "player", "timeout", "player"]


async def test_a_pass_shows_as_an_empty_patch_that_names_nobody(house):
    table = await house.table("toy")
    await table.act(0, "open")
    spectator = await Person(house).watch(table.id)
    await table.act(1, "pass")
    assert spectator.table["clock"]["seats"] == [0, 1, 2]
    assert spectator.messages[1:] == [{"type": "patch", "seq": 2, "ops": [], "events": []}]


async def test_a_pause_stops_the_clock_and_keeps_the_time_that_was_left(house):
    table = await house.table("purse", clock_mode="enforced", clock_seconds=10)
    await house.wait(6)
    await table.host.call("PUT", f"{table.path}/pause", on=True)
    await house.wait(30)
    await table.host.call("PUT", f"{table.path}/pause", on=False)
    await house.wait(3.9)
    assert table.eyes[0].seq == 0
    await house.wait(0.1)
    assert table.eyes[0].seq == 1


async def test_each_move_by_a_bot_says_whether_it_stood_in_and_why(house):
    table = await house.table("purse", 2, 1, clock_mode="enforced", clock_seconds=5)
    await table.stand_in(1)
    await house.wait(5)
    await table.play()
    moves = (await table.host.get(f"{table.replay}/export"))["moves"]
    assert [(move["input"]["by"], move["input"].get("stand_in")) for move in moves[1:5]] == [
        ("bot", "clock"),
        ("bot", "absent"),
        ("bot", None),
        ("player", None),
    ]
    log = await table.host.get(f"{table.path}/log?cursor=2.0")
    assert any(
        "Time ran out" in e["event"]["text"] and e["event"].get("private") for e in log["entries"]
    )


async def test_a_pause_shows_the_time_left_and_takes_more(house):
    table = await house.table("purse", clock_mode="enforced", clock_seconds=10)
    eye = table.eyes[1]
    await house.wait(6)
    await table.host.call("PUT", f"{table.path}/pause", on=True)
    await house.wait(30)
    assert eye.table["clock"] is None
    assert eye.table["paused_clock"] == {"seconds_left": 4, "seats": [0], "kind": "enforced"}
    await table.play(1)
    assert eye.table["paused_clock"] == {"seconds_left": 10, "seats": [1], "kind": "enforced"}
    await house.wait(30)
    await table.host.post(f"{table.path}/more-time")
    assert eye.table["paused_clock"]["seconds_left"] == 70
    await table.host.call("PUT", f"{table.path}/pause", on=False)
    await house.wait(69.9)
    assert (eye.seq, eye.table["paused_clock"]) == (1, None)
    await house.wait(0.1)
    assert eye.seq == 2


@pytest.mark.parametrize("watched", [False, True], ids=["empty", "with a TV on"])
async def test_an_enforced_clock_stops_when_the_players_have_gone(house, watched):
    table = await house.table("purse", clock_mode="enforced", clock_seconds=50)
    stranger = Person(house)
    if watched:
        await stranger.watch(table.id)
    await table.disconnect()
    await house.wait(600)
    assert (table.id in house.lobby.rooms) == watched
    await stranger.get(table.path)
    await house.wait(1)
    assert (await stranger.get(f"{table.path}/view"))["seq"] == 2
    eye = await table.reconnect(0)
    await house.wait(49)
    assert eye.seq == 3


async def test_an_enforced_clock_runs_for_a_player_who_has_no_socket(house):
    table = await house.table("purse", clock_mode="enforced", clock_seconds=50)
    await table.disconnect()
    for _ in range(5):
        await house.wait(60)
        seq = (await table.host.get(f"{table.path}/view"))["seq"]
    assert seq == 6


async def test_a_room_leaves_memory_only_when_nobody_has_been_there_for_a_while(house):
    watched, deserted = await house.table("purse"), await house.table("purse")
    for eye in deserted.eyes:
        (await deserted.room()).release(eye)
    await house.wait(110)
    assert set(house.lobby.rooms) == {watched.id, deserted.id}
    await house.wait(30)
    assert set(house.lobby.rooms) == {watched.id}
