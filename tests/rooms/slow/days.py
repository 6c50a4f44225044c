"""Slow tables in a house whose clock jumps by hours, and a look at them that loads no room."""

from datetime import datetime

from sqlalchemy import update

from app.history.moves import read_input
from app.store import moves, tables
from app.store.schema import uptime
from app.store.writer import Change
from app.tables.record import Table

HOUR_MS = 3_600_000


async def jump(house, hours):
    """As if the server had run all the while, but with no timer rung yet."""
    house.clock.time += round(hours * HOUR_MS)
    await house.db.write(Change(update(uptime).values(alive_at=house.clock.time)))


async def pass_hours(house, hours):
    await jump(house, hours)
    await house.wait(6)


async def forget_rooms(house):
    """Answer any wake-up, and empty the node's memory, so that only a stored time can act."""
    await house.wait(6)
    for room in house.lobby.rooms.values():
        room.close()
    house.lobby.rooms.clear()


async def stored_inputs(table):
    rows = await moves.between(table.house.db, table.id, 1, 100_000, "input")
    return [read_input(row["input"]) for row in rows]


async def stored_record(table):
    return Table.read((await tables.head(table.house.db, table.id))["record"])


def hours_until(house, moment):
    return round((datetime.fromisoformat(moment).timestamp() * 1000 - house.clock.now()) / HOUR_MS)


async def order(table, *seats, **orders):
    for seat in seats:
        await table.players[seat].call("PATCH", f"{table.path}/orders", **orders)


async def listed(table, seat):
    page = await table.players[seat].get("/tables?mine=true")
    return next(one for one in page["tables"] if one["id"] == table.id)


async def wants(table):
    return [(await listed(table, seat))["wants"] for seat in range(len(table.players))]
