"""Moves, a row each. `(table_id, seq)` is the key, so two nodes cannot both write one."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Executable, RowMapping, bindparam, exists, insert, select, tuple_, update

from app.store.database import Database
from app.store.schema import moves, tables
from app.store.writer import Change

# If the table has changed since the room last read it (a seat handed over, the game abandoned),
# the id comes out NULL and the row is refused.
_unchanged_table = (
    select(tables.c.id)
    .where(tables.c.id == bindparam("table"), tables.c.rev == bindparam("table_rev"))
    .with_for_update(read=True)
    .scalar_subquery()
)
_add = insert(moves).values(table_id=_unchanged_table).inline()


def add(table_id: str, rev: int, row: dict[str, Any]) -> Change:
    return Change(_add, {"table": table_id, "table_rev": rev, **row}, express=True)


def retell(table_id: str, seq: int, events: bytes) -> Change:
    return Change(update(moves).filter_by(table_id=table_id, seq=seq).values(events=events))


def require_absent(table_id: str, seq: int) -> Change:
    """A conflict if that move has been made. It must follow a change to the table's row.

    That change waits for any move in flight and shuts out later ones. Only a statement that
    begins after the wait can see the move, so the two cannot be one.
    """
    made = exists().where(moves.c.table_id == table_id, moves.c.seq == seq)
    touch = update(tables).where(tables.c.id == table_id, ~made).values(rev=tables.c.rev)
    return Change(touch, must_match=True)


async def between(
    db: Database, table_id: str, first: int, last: int, *columns: str
) -> Sequence[RowMapping]:
    return await db.read(_between(columns), table=table_id, first=first, last=last)


@cache
def _between(columns: tuple[str, ...]) -> Executable:
    query = select(moves.c.seq, *(moves.c[name] for name in columns)).order_by(moves.c.seq)
    within = moves.c.seq.between(bindparam("first"), bindparam("last"))
    return query.where(moves.c.table_id == bindparam("table"), within)


async def at(db: Database, table_id: str, seq: int, *columns: str) -> RowMapping:
    (row,) = await between(db, table_id, seq, seq, *columns)
    return row


async def made_by(
    db: Database, guest_id: str, among: Collection[tuple[str, int]]
) -> set[tuple[str, int]]:
    """Which of some moves, each a table's id and a `seq`, a guest made in person."""
    query = select(moves.c.table_id, moves.c.seq).where(moves.c.guest_id == guest_id)
    # The list of ids lets SQLite use the primary key, which it does not for pairs.
    query = query.where(moves.c.table_id.in_({table_id for table_id, _ in among}))
    rows = await db.read(query.where(tuple_(moves.c.table_id, moves.c.seq).in_(among)))
    return {(row["table_id"], row["seq"]) for row in rows}
