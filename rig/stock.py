"""What a database holds of its games, read past the server, and games that wait to be packed."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from sqlalchemy import Executable, RowMapping, false, func, insert, select

from app.store import moves, schema
from app.store.connect import parse_url
from app.store.database import Database
from app.tables.record import Table

T = TypeVar("T")

WITHOUT_PACKING = "from app.history import packing; packing.SETTLING_MS = 10**10"
"""A server's preamble."""


def in_database(url: str, work: Callable[[Database], Awaitable[T]]) -> T:
    async def opened() -> T:
        db = Database(parse_url(url))
        try:
            return await work(db)
        finally:
            await db.close()

    return asyncio.run(opened())


def read(url: str, query: Executable) -> list[RowMapping]:
    return list(in_database(url, lambda db: db.read(query)))


def unpacked(url: str) -> int:
    """How many games are over, and not yet packed."""
    waiting = schema.tables.c.ended_at.is_not(None), schema.tables.c.packed == false()
    return int(read(url, select(func.count().label("count")).where(*waiting))[0]["count"])


def half_packed(url: str) -> int:
    begun = schema.tables.c.id.in_(select(schema.bundles.c.table_id))
    return len(read(url, select(schema.tables.c.id).filter_by(packed=False).where(begun)))


async def actions_of(db: Database, *table_ids: str) -> list[tuple[str, int]]:
    """The id and the number of each move that came from a person."""
    return [
        (bytes(row["action_id"]).decode(), row["seq"])
        for table_id in table_ids
        for row in await moves.between(db, table_id, 0, 2**30, "action_id")
        if row["action_id"]
    ]


async def copy_game(db: Database, table_id: str, times: int) -> list[str]:
    """The ids of copies of an unpacked game, each of which ended a day or so before it."""
    (stored,) = await db.read(select(schema.tables).filter_by(id=table_id))
    table, copies = Table.read(stored["record"]), [secrets.token_hex(16) for _ in range(times)]
    rows = {
        part: await db.read(select(part).filter_by(table_id=table_id))
        for part in (schema.players, schema.moves)
    }
    for table.id in copies:
        own: dict[str, Any] = {"ended_at": stored["ended_at"] - 10**8 - secrets.randbelow(10**6)}
        async with db.engine.begin() as connection:
            await connection.execute(insert(schema.tables), table.row() | own)
            for part, found in rows.items():
                await connection.execute(insert(part), [{**r, "table_id": table.id} for r in found])
    return copies
