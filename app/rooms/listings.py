"""Pages of tables and of replays, newest first, with cursors that later games cannot shift."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from app.rooms.lobby import Lobby
from app.store import bookmarks
from app.store import tables as stored
from app.tables import calls
from app.tables.attendance import Attendance
from app.tables.cursors import read_cursor
from app.tables.record import Table
from app.tables.shapes import TableInfo, describe
from app.tables.standing import read_standing


class ListedTable(TableInfo):
    seat: Annotated[int | None, Field(description="The caller's seat, if they have one.")]
    my_move: bool
    waiting: list[int] = Field(description="The seats that play waits for, as in a view.")
    wants: calls.Want | None = Field(description="What the table is waiting for the caller to do.")
    unread: int = Field(0, description="At the caller's slow tables, the talk that is new to them.")


class TablePage(BaseModel):
    tables: list[ListedTable]
    next: str | None


async def list_tables(
    lobby: Lobby,
    guest_id: str | None,
    origin: str,
    *,
    mine: bool,
    ongoing: bool,
    unseen: bool,
    cursor: str | None,
    limit: int,
) -> TablePage:
    node = lobby.node
    ended = await bookmarks.unseen_endings(node.db, guest_id) if guest_id and unseen else ()
    rows = await stored.listing(
        node.db,
        guest_id if mine else None,
        read_cursor(cursor),
        limit + 1,
        ongoing=ongoing or not mine,
        or_among=ended if mine else (),
    )
    listed, position = [], None
    for row in rows[:limit]:
        table = Table.read(row["record"])
        position = f"{table.created_at}-{table.id}"
        if not table.admits(guest_id) or (mine and guest_id not in table.players):
            continue
        standing = read_standing(row["standing"]) if row["standing"] else None
        room, seat = lobby.rooms.get(table.id), table.seat_of(guest_id)
        if room and room.table.rev == table.rev and room.journal.seq == row["seq"]:
            standing, info = room.standing, room.describe(origin)
        else:
            here = Attendance(room.presence.connected if room else (), (), node.clock.now())
            info = describe(table, standing, here, node.downtime, origin)
        wants = calls.wanted_of(table, standing, guest_id, ended_unseen=table.id in ended)
        if ongoing and table.over and not wants:
            continue
        own: dict[str, Any] = {"seat": seat, "my_move": wants == "move", "wants": wants}
        waiting = standing.waiting if standing and not table.over else []
        listed.append(ListedTable(**dict(info), **own, waiting=waiting))
    if guest_id and (slow := {t.id: t for t in listed if t.pace == "slow" and t.seat is not None}):
        for table_id, count in (await bookmarks.unread(node.db, guest_id, slow.keys())).items():
            slow[table_id].unread = count
    return TablePage(tables=listed, next=position if len(rows) > limit else None)
