"""Gives a group a long past quickly, by storing copies of the games that it has."""

import secrets
from collections.abc import Mapping
from itertools import cycle, islice
from typing import Any

from sqlalchemy import Table as Rows
from sqlalchemy import insert, select

from app.store import moves, schema
from app.store.database import Database
from app.tables.record import Table

APART_MS = 3 * 3_600_000
UNREAD = {"state": b"", "patches": b"", "keyframe": None}
"""The bulk of a move, which nothing of a group's reads."""


async def lengthen_past(db: Database, group_id: str, total: int, *, to_count: bool) -> None:
    """Copies come before the group's games. Each keeps its result, and only its first move."""
    key = select(schema.groups.c.key).filter_by(id=group_id).scalar_subquery()
    listed = await db.read(select(schema.group_games).filter_by(group_key=key))
    models = [await _game(db, row["table_id"]) for row in listed]
    ended_at = min(row["ended_at"] for row in listed)
    rows: dict[Rows, list[Mapping[str, Any]]] = {}
    for table, deal in islice(cycle(models), total - len(listed)):
        ended_at -= APART_MS
        table.id, table.ended_at = secrets.token_hex(16), ended_at
        own = {"table_id": table.id}
        entry = {"group_key": table.rules.group, "game": table.game, "ended_at": ended_at}
        for target, more in (
            (schema.tables, [table.row() | {"packed": True}]),
            (schema.players, [own | {"guest_id": guest} for guest in table.participants]),
            (schema.moves, [deal | own]),
            (schema.group_games, [own | entry | {"counted": not to_count}]),
        ):
            rows.setdefault(target, []).extend(more)
    async with db.engine.begin() as connection:
        for target, many in rows.items():
            await connection.execute(insert(target), many)


async def _game(db: Database, table_id: str) -> tuple[Table, dict[str, Any]]:
    (stored,) = await db.read(select(schema.tables).filter_by(id=table_id))
    deal = await moves.at(db, table_id, 0, *schema.BUNDLED)
    return Table.read(stored["record"]), dict(deal) | UNREAD
