"""Pages of tables and of replays, newest first, with cursors that later games cannot shift."""

import re
from typing import Annotated

from pydantic import BaseModel, Field

from app.store import tables as stored
from app.tables.errors import invalid
from app.tables.lobby import Lobby
from app.tables.moves import read_standing
from app.tables.record import Table
from app.tables.shapes import TableInfo, describe


class ListedTable(TableInfo):
    seat: Annotated[int | None, Field(description="The caller's seat, if they have one.")]
    my_move: bool


class TablePage(BaseModel):
    tables: list[ListedTable]
    next: str | None


def read_cursor(cursor: str | None) -> stored.Position | None:
    if not cursor:
        return None
    if not (found := re.fullmatch(r"([0-9]{1,15})-([A-Za-z0-9]{1,40})", cursor)):
        raise invalid("invalid_cursor", "Pass the `next` of an earlier page as the cursor.")
    return int(found[1]), found[2]


async def list_tables(
    lobby: Lobby,
    guest_id: str | None,
    origin: str,
    *,
    mine: bool,
    ongoing: bool,
    cursor: str | None,
    limit: int,
) -> TablePage:
    node = lobby.node
    rows = await stored.listing(
        node.db,
        guest_id if mine else None,
        read_cursor(cursor),
        limit + 1,
        ongoing=ongoing or not mine,
    )
    listed, position = [], None
    for row in rows[:limit]:
        table = Table.read(row["record"])
        position = f"{table.created_at}-{table.id}"
        if not table.admits(guest_id):
            continue
        standing = read_standing(row["standing"]) if row["standing"] else None
        room, seat = lobby.rooms.get(table.id), table.seat_of(guest_id)
        connected = room.presence.connected if room else ()
        awaited = standing and not table.over and seat in standing.waiting
        my_move = bool(awaited) and seat is not None and not table.seats[seat].stand_in
        info = describe(table, standing, connected, node.downtime, origin)
        listed.append(ListedTable(**dict(info), seat=seat, my_move=my_move))
    return TablePage(tables=listed, next=position if len(rows) > limit else None)
