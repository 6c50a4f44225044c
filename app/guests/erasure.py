"""Removing a guest's name and chat from every table, and the guest from play and from groups."""

import asyncio
from contextlib import suppress

from app.groups import register as groups
from app.rooms.lobby import Lobby
from app.store import chat as stored_chat
from app.store import guests as stored_guests
from app.store import tables as stored_tables
from app.tables import seating
from app.tables.errors import RefusalError
from app.tables.record import Guest

TABLES_AT_ONCE = 50


async def erase(lobby: Lobby, guest: Guest) -> None:
    """The guest's tokens outlast their tables, so that they can ask again if this is cut short."""
    node = lobby.node
    await _erase_from_tables(lobby, guest)
    await groups.erase(node.db, guest.id)
    await node.db.write(*stored_guests.erase(guest.id, seating.ERASED_NAME, node.clock.now()))
    await lobby.sign_outs.announce()
    await _erase_from_tables(lobby, guest)  # Another of their devices may have been busy meanwhile.
    await groups.erase(node.db, guest.id)


async def _erase_from_tables(lobby: Lobby, guest: Guest) -> None:
    db = lobby.node.db
    known_at = await stored_tables.ids_for_guest(db, guest.id)
    table_ids = list({*known_at, *await stored_chat.tables_spoken_at(db, guest.id)})
    for start in range(0, len(table_ids), TABLES_AT_ONCE):
        some = table_ids[start : start + TABLES_AT_ONCE]
        await asyncio.gather(*(_erase_from(lobby, table_id, guest) for table_id in some))


async def _erase_from(lobby: Lobby, table_id: str, guest: Guest) -> None:
    with suppress(RefusalError):  # Removed meanwhile.
        await lobby.amend(
            table_id,
            lambda table, here: seating.erase(table, guest.id, here),
            stored_chat.blank(table_id, guest_id=guest.id),
        )
