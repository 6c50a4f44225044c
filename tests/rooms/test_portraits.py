"""Everybody at a table has a portrait of their own."""

import pytest

from app.store.schema import guests
from tests.rooms.house import Person

pytestmark = pytest.mark.anyio


def faces(entries):
    return [(entry["name"], entry["portrait"]) for entry in entries]


async def test_a_guest_picks_changes_and_forgets_a_portrait(either_house):
    assert (await Person(either_house).post("/guests", name="Bo"))["portrait"] is None
    ann = await either_house.guest("Ann", portrait="owl")
    assert (await ann.get("/guests/me"))["guest"]["portrait"] == "owl"
    assert faces([await ann.call("PATCH", "/guests/me", name="Anna")]) == [("Anna", "owl")]
    assert faces([await ann.call("PATCH", "/guests/me", portrait="rat")]) == [("Anna", "rat")]
    code = (await ann.post("/guests/me/recovery"))["code"]
    assert faces([await Person(either_house).post("/sessions", code=code)]) == [("Anna", "rat")]
    await ann.call("PATCH", "/guests/me", portrait=None)
    assert faces([(await ann.get("/guests/me"))["guest"]]) == [("Anna", None)]
    for wrong in ({"portrait": "dragon"}, {"name": None}, {"name": ""}):
        assert await ann.refusal("PATCH", "/guests/me", **wrong) == "invalid_request"


async def test_people_get_their_own_if_it_is_free_and_bots_their_namesakes(house):
    table = await house.table("among-thieves", people=1, bots=1, start=False)
    for name, wish in [("Bo", "ferret"), ("Cy", "ferret"), ("Dee", "magpie")]:
        await (await house.guest(name, portrait=wish)).post(f"{table.path}/seats")
    await table.host.post(f"{table.path}/bots")
    assert faces(table.eyes[0].table["seats"]) == [
        ("Ann", "fox"),
        ("Jackdaw", "jackdaw"),
        ("Bo", "ferret"),
        ("Cy", "cat"),
        ("Dee", "magpie"),
        ("Stoat", "stoat"),
    ]


async def test_a_bot_gives_way_before_the_start_and_a_person_never(house):
    table = await house.table("heat", people=2, bots=1, start=False)
    ann, path = table.host, f"{table.path}/seats/me/portrait"
    assert await ann.refusal("PUT", path, portrait="cat") == "portrait_taken"
    assert (await ann.get("/guests/me"))["guest"]["portrait"] is None
    seats = (await ann.call("PUT", path, portrait="magpie"))["seats"]
    assert faces(seats) == [("Ann", "magpie"), ("Bo", "cat"), ("Ferret", "ferret")]
    assert (await ann.get("/guests/me"))["guest"]["portrait"] == "magpie"

    await ann.post(f"{table.path}/start")
    assert await ann.refusal("PUT", path, portrait="ferret") == "portrait_taken"
    await ann.call("PUT", path, portrait="wolf")
    await table.abandon()
    replay, rematch = await ann.get(table.replay), await ann.post(f"{table.path}/rematch")
    for entries in (replay["players"], replay["holders"], rematch["seats"]):
        assert faces(entries) == [("Ann", "wolf"), ("Bo", "cat"), ("Ferret", "ferret")]


async def test_a_lent_seat_keeps_its_owners_portrait_for_them(house):
    table = await house.table("heat")
    await table.play(3)
    await table.disconnect(2)
    dee = await house.guest("Dee", portrait="owl")
    vote = (await dee.post(f"{table.path}/votes", motion="take_seat", seat=2))["vote"]
    await table.vote(vote, 0, 1)
    assert faces(table.eyes[0].table["holders"][2:]) == [("Cy", "owl"), ("Dee", "rat")]
    await table.players[2].post(f"{table.path}/seats/me/reclaim")
    assert faces(table.eyes[0].table["seats"][2:]) == [("Cy", "owl")]


async def test_erasure_forgets_the_choice(house):
    table = await house.table("heat")
    await table.players[1].call("PUT", f"{table.path}/seats/me/portrait", portrait="hare")
    await table.players[1].call("DELETE", "/guests/me")
    assert "hare" not in str(await table.host.get(table.path))
    assert [row["portrait"] for row in await house.db.read(guests.select())] == [None] * 3
