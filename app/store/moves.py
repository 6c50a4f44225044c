"""Moves, a row each. `(table_id, seq)` is the key, so two nodes cannot both write one."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import RowMapping, bindparam, insert, select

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
    return Change(_add, {"table": table_id, "table_rev": rev, **row})


async def between(
    db: Database, table_id: str, first: int, last: int, *columns: str
) -> Sequence[RowMapping]:
    query = select(moves.c.seq, *(moves.c[name] for name in columns))
    query = query.where(moves.c.table_id == table_id, moves.c.seq.between(first, last))
    return await db.read(query.order_by(moves.c.seq))


async def at(db: Database, table_id: str, seq: int, *columns: str) -> RowMapping:
    (row,) = await between(db, table_id, seq, seq, *columns)
    return row
