"""Erasure and signing out end everywhere."""

import pytest
from sqlalchemy import select

from app.store.schema import tables
from app.tables.errors import RefusalError
from tests.rooms.house import House, Person

pytestmark = pytest.mark.anyio

SIGNED_OUT = {"type": "error", "code": "unauthorized"}


async def records(house):
    return b"".join(row["record"] for row in await house.db.read(select(tables.c.record)))


async def other_device(guest):
    code = (await guest.post("/guests/me/transfer"))["code"]
    return Person(
        guest.house, (await Person(guest.house).post("/sessions", code=code))["token"], guest.id
    )


async def test_an_erased_guests_sockets_close_at_every_table(house):
    table, other = await house.table("purse"), await house.table("purse")
    bo = table.players[1]
    watching = await bo.watch(other.id)
    await bo.call("DELETE", "/guests/me")
    await table.play(1)
    assert table.eyes[1].messages[-1] == watching.messages[-1] == SIGNED_OUT
    assert table.eyes[1].view["private"] is None
    assert not table.eyes[0].table["seats"][1]["connected"]
    assert bo.id.encode() not in await records(house)


@pytest.mark.parametrize("loaded", [True, False])
async def test_a_pending_request_goes_with_the_guest(either_house, loaded):
    house, table = either_house, await either_house.table("purse", 2, 1)
    zoe = await house.guest("Zoe")
    vote = (await zoe.post(f"{table.path}/votes", motion="take_seat", seat=2))["vote"]
    assert (await zoe.get("/tables?mine=true"))["tables"] == []
    await table.vote(vote, 0)
    if not loaded:
        await house.restart()
    await zoe.call("DELETE", "/guests/me")
    ballot = f"{table.path}/votes/{vote}"
    assert await table.players[1].refusal("PUT", ballot, agree=True) == "not_found"
    assert b"Zoe" not in await records(house)


async def test_erasing_loads_no_room_and_wakes_no_bot(either_house):
    house, table = either_house, await either_house.table("purse", 1, 2)
    await (await table.room()).say(table.host.id, "My address is", None, "talk")
    await house.restart()
    await table.host.call("DELETE", "/guests/me")
    await house.wait(5)
    assert house.lobby.rooms == {}
    snapshot = (await Person(house).watch(table.id)).latest_snapshot
    assert (snapshot["seq"], snapshot["chat"]) == (0, [])
    holders = [h for h in snapshot["table"]["holders"] if h["seat"] == 0]
    assert [(h["name"], h["from_seq"], h["stand_in"]) for h in holders] == [
        ("A former guest", 0, False),
        ("A former guest", 1, True),
    ]


async def test_a_node_that_missed_the_news_takes_no_move_and_soon_closes_the_socket(either_house):
    house, table = either_house, await either_house.table("purse")
    async with House(house.database_url) as other:
        await Person(other, table.host.token).call("DELETE", "/guests/me")
    with pytest.raises(RefusalError, match="not_seated"):
        await table.play(1)
    await house.wait(30)
    assert table.eyes[0].messages[-1] == SIGNED_OUT


async def test_a_guest_signs_out_every_other_device_and_code(either_house):
    house, table = either_house, await either_house.table("purse")
    ann, lost = table.host, await other_device(table.host)
    eye = await lost.watch(table.id)
    codes = [(await lost.post(f"/guests/me/{kind}"))["code"] for kind in ("transfer", "recovery")]
    await ann.call("DELETE", "/guests/me/sessions")
    assert eye.messages[-1] == SIGNED_OUT
    assert await lost.refusal("GET", table.path) == "unauthorized"
    for code in codes:
        assert await Person(house).refusal("POST", "/sessions", code=code) == "not_found"
    await table.play(1)
    assert (table.eyes[0].seq, (await ann.get("/guests/me"))["guest"]["name"]) == (1, "Ann")
