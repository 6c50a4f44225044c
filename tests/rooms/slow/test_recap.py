"""What a player who comes back is told of the time that they were away."""

import pytest

from app.history import recap
from app.store import bookmarks
from rig.client import patched
from tests.rooms.slow.days import (
    forget_rooms,
    listed,
    order,
    pass_hours,
    stored_inputs,
    stored_record,
)

pytestmark = pytest.mark.anyio


async def mark_seen(table, seat=0):
    await table.players[seat].call("PUT", f"{table.path}/seen")


def heard_after(eye, seq):
    patches = [one for one in eye.messages if one["type"] == "patch" and one["seq"] > seq]
    return [{"seq": one["seq"], "event": event} for one in patches for event in one["events"]]


async def test_it_has_what_the_seats_own_socket_would_have_had(either_house):
    table = await either_house.table("heat", pace="slow")
    room, ann = await table.room(), table.eyes[0]
    await table.play(4)
    await room.say(table.players[1].id, "Read already", None, "talk")
    await mark_seen(table)
    left_with = ann.view
    await table.play(12)
    for seat, text, to in (
        (1, "To all", None),
        (2, "To Ann", 0),
        (2, "To Bo", 1),
        (0, "Mine", None),
    ):
        await room.say(table.players[seat].id, text, to, "talk")

    told = await table.host.get(f"{table.path}/recap")
    assert (told["first"], told["last"], told["whole"]) == (5, 16, True)
    assert told["entries"] == heard_after(ann, 4) != heard_after(table.eyes[1], 4)
    assert [said["text"] for said in told["chat"]] == ["To all", "To Ann"]
    assert [(await listed(table, seat))["unread"] for seat in range(3)] == [2, 2, 3]

    missed = await table.host.get(f"{table.path}/recap/moves?first=5")
    view = missed["view"]
    assert view == left_with
    for move in missed["moves"]:
        view = patched(view, move["ops"])
    assert view == ann.view

    await mark_seen(table)
    again = await table.host.get(f"{table.path}/recap")
    assert (again["entries"], again["chat"], (await listed(table, 0))["unread"]) == ([], [], 0)


async def test_a_long_absence_is_cut_to_its_latest_moves(house, monkeypatch):
    monkeypatch.setattr(recap, "MOST_MOVES", 4)
    table = await house.table("heat", pace="slow")
    await table.play(10)
    told = await table.host.get(f"{table.path}/recap")
    assert (told["whole"], told["entries"]) == (False, heard_after(table.eyes[0], 6))
    assert (await table.host.get(f"{table.path}/recap/moves"))["seq"] == 6
    assert (await table.host.get(f"{table.path}/recap/moves?first={10**30}"))["moves"] == []


async def test_somebody_who_takes_a_seat_over_cannot_look_back_through_its_eyes(house):
    table = await house.table("heat", pace="slow")
    await table.play(7)
    await table.disconnect()
    dee = await house.guest("Dee")
    vote = await dee.post(f"{table.path}/votes", motion="take_seat", seat=2)
    await table.vote(vote["vote"], 0, 1)
    assert (await dee.get(f"{table.path}/recap/moves"))["seq"] == 7


async def test_erasure_leaves_no_bookmark_and_the_stand_in_plays_unwatched(house):
    table = await house.table("heat", pace="slow")
    await mark_seen(table, 1)
    await order(table, 1, ask="never")
    await table.disconnect()
    await forget_rooms(house)
    await table.players[1].call("DELETE", "/guests/me")
    await pass_hours(house, 0)
    assert [(move.seat, move.stand_in) for move in await stored_inputs(table)] == [(1, "absent")]
    assert await bookmarks.find(house.db, table.id, table.players[1].id) == bookmarks.Bookmark()
    assert (await stored_record(table)).orders == {}


async def test_a_game_that_ended_unseen_stays_among_my_tables_until_i_look(house):
    table = await house.table("toy", pace="slow")
    await mark_seen(table, 1)
    await house.wait(1)
    await table.act(0, "end")

    async def mine(query):
        page = await table.players[1].get(f"/tables?mine=true&ongoing=true{query}")
        return [one["wants"] for one in page["tables"]]

    assert (await mine(""), await mine("&unseen=true")) == ([], ["result"])
    await mark_seen(table, 1)
    assert await mine("&unseen=true") == []
