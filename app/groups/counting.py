"""Adds finished games to their groups' totals: once each, whichever node gets there first."""

import asyncio
from contextlib import suppress

from app.groups import tally
from app.rooms.faults import FaultError, reported
from app.store import moves as stored_moves
from app.store import standings as stored
from app.store import tables as stored_tables
from app.store.database import Database
from app.store.errors import ConflictError
from app.tables.record import Table

EVERY_SECONDS = 10
GAMES_AT_ONCE = 8


async def catch_up(db: Database, key: str | None = None) -> None:
    """Count the games that wait, of one group or of all.

    It is a chore, so that no move waits for it, and it runs again before any totals are read.
    """
    while waiting := await stored.uncounted(db, key, GAMES_AT_ONCE):
        await asyncio.gather(*(_count(db, row["group_key"], row["table_id"]) for row in waiting))


async def _count(db: Database, key: str, table_id: str) -> None:
    if not (head := await stored_tables.head(db, table_id)):
        return
    table = Table.read(head["record"])
    changes = [stored.claim(key, table_id, table.rev)]
    if tally.counts(table):
        totals = tally.of_result(table)
        moves = await stored_moves.between(db, table_id, 0, head["seq"], "events", "input")
        with suppress(FaultError), reported(table.game, "deeds"):
            totals += tally.of_deeds(table, moves)
        changes.append(stored.add(db, key, table.game, totals))
    with suppress(ConflictError):
        await db.write(*changes)
