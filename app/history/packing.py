"""Packs games that are over, the latest first. Any node may, and a crash only interrupts it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable

from app.store import bundles, moves
from app.store.bundles import Row
from app.store.database import Database
from app.store.errors import ConflictError
from app.store.schema import BUNDLED
from app.store.writer import Change

EVERY_SECONDS = 3
SETTLING_MS = 3000
"""Other nodes have heard of the end by then, and have no more use for the game's states."""
OLD_AFTER_MS = 60_000
REST = 3
"""After each bundle of an old game, the packer rests for this many times as long as it took."""
LONGEST_REST_SECONDS = 0.1


async def pack_what_is_over(db: Database, now: Callable[[], int]) -> None:
    while game := await bundles.next_to_pack(db, now() - SETTLING_MS):
        rest = REST if game["ended_at"] < now() - OLD_AFTER_MS else 0
        try:
            began = time.monotonic()
            async for changes in _commits(db, game):
                await db.write(*changes)
                await asyncio.sleep(min(rest * (time.monotonic() - began), LONGEST_REST_SECONDS))
                began = time.monotonic()
        except ConflictError:
            return  # Another node is at it, a line has been struck, or the table has been removed.


async def _commits(db: Database, game: Row) -> AsyncIterator[list[Change]]:
    table_id, last = game["id"], game["last"] or 0
    for first in range(game["first"] or 0, last, bundles.SIZE):
        rows = await moves.between(
            db, table_id, first, min(first + bundles.SIZE, last) - 1, *BUNDLED
        )
        if not rows:
            raise ConflictError
        yield await asyncio.to_thread(bundles.bundling, table_id, game["rev"], rows)
    yield bundles.finishing(table_id)
