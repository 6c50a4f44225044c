"""Removing a guest's name and chat from every table."""

from contextlib import suppress

from app.rooms.lobby import Lobby
from app.rooms.room import Room
from app.store import chat as stored_chat
from app.store import guests as stored_guests
from app.store import tables as stored_tables
from app.tables import seating
from app.tables.errors import RefusalError
from app.tables.record import Guest, Table


async def erase(lobby: Lobby, guest: Guest) -> None:
    """The guest's token goes last, so that they can ask again if this is cut short."""
    db = lobby.node.db
    table_ids = {Table.read(row["record"]).id for row in await stored_tables.listing(db, guest.id)}
    for table_id in table_ids.union(await stored_chat.tables_spoken_at(db, guest.id)):
        with suppress(RefusalError):  # Removed meanwhile.
            await _erase_from(await lobby.room(table_id), guest)
    await db.write(*stored_guests.erase(guest.id, seating.ERASED_NAME))


async def _erase_from(room: Room, guest: Guest) -> None:
    await room.amend(
        lambda table: seating.erase(table, guest.id, room.attendance),
        stored_chat.blank(room.table.id, guest_id=guest.id),
    )
