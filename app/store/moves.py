"""Moves, a row each. `(table_id, seq)` is the key, so two nodes cannot both write one.

Whoever reads them here need not know whether their game has been packed.
"""

from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Executable, bindparam, exists, insert, select, tuple_, update

from app.store import bundles
from app.store.bundles import Row
from app.store.database import Database
from app.store.errors import UnavailableError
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


async def retelling(db: Database, table_id: str, seq: int, events: bytes) -> Change:
    """A conflict if the move is packed meanwhile. It must go with a change to the table's row."""
    loose = update(moves).filter_by(table_id=table_id, seq=seq).values(events=events)
    return await bundles.retelling(db, table_id, seq, events) or Change(loose, must_match=True)


def require_absent(table_id: str, seq: int) -> Change:
    """A conflict if that move has been made. It must follow a change to the table's row.

    That change waits for any move in flight and shuts out later ones. Only a statement that
    begins after the wait can see the move, so the two cannot be one.
    """
    made = exists().where(moves.c.table_id == table_id, moves.c.seq == seq)
    touch = update(tables).where(tables.c.id == table_id, ~made).values(rev=tables.c.rev)
    return Change(touch, must_match=True)


class Stretch(NamedTuple):
    """Some moves as the database has them. Opening it is the costly part, and needs no database."""

    first: int
    last: int
    columns: tuple[str, ...]
    packed: list[Row]
    loose: list[Row]

    def rows(self) -> list[Row]:
        end = self.loose[0]["seq"] if self.loose else self.last + 1
        rows = (row for bundle in self.packed for row in bundles.unpacked(bundle, self.columns))
        return [*(row for row in rows if self.first <= row["seq"] < end), *self.loose]


async def stretch(db: Database, table_id: str, first: int, last: int, *columns: str) -> Stretch:
    """Rows are read before bundles, so a move that is being packed is found in one or the other."""
    first, packed = max(first, 0), list[Row]()
    loose = await db.read(_between(columns), table=table_id, first=first, last=last)
    if first <= (missing := loose[0]["seq"] - 1 if loose else last):
        packed += map(dict, await bundles.between(db, table_id, first, missing, columns))
    return Stretch(first, last, columns, packed, [*map(dict, loose)])


async def between(db: Database, table_id: str, first: int, last: int, *columns: str) -> list[Row]:
    return (await stretch(db, table_id, first, last, *columns)).rows()


@cache
def _between(columns: tuple[str, ...]) -> Executable:
    query = select(moves.c.seq, *(moves.c[name] for name in columns)).order_by(moves.c.seq)
    within = moves.c.seq.between(bindparam("first"), bindparam("last"))
    return query.where(moves.c.table_id == bindparam("table"), within)


async def at(db: Database, table_id: str, seq: int, *columns: str) -> Row:
    (row,) = await between(db, table_id, seq, seq, *columns)
    return row


async def state_at(db: Database, table_id: str, seq: int) -> bytes:
    """Only a node that has not heard of a game's end would ask for a state that has gone."""
    row = await db.read_one(_between(("state",)), table=table_id, first=seq, last=seq)
    if not (row and row["state"]):
        raise UnavailableError("the game has ended meanwhile")
    return bytes(row["state"])


async def made_by(
    db: Database, guest_id: str, among: Collection[tuple[str, int]]
) -> set[tuple[str, int]]:
    """Which of some moves, each a table's id and a `seq`, a guest made in person."""
    table_ids = {table_id for table_id, _ in among}
    query = select(moves.c.table_id, moves.c.seq).where(moves.c.guest_id == guest_id)
    # The list of ids lets SQLite use the primary key, which it does not for pairs.
    query = query.where(moves.c.table_id.in_(table_ids))
    rows = await db.read(query.where(tuple_(moves.c.table_id, moves.c.seq).in_(among)))
    made = {(row["table_id"], row["seq"]) for row in rows}
    wanted = {(table_id, bundles.start_of(seq)) for table_id, seq in among}
    for bundle in await bundles.movers(db, table_ids):
        if (bundle["table_id"], bundle["seq"]) in wanted:
            own = (
                row for row in bundles.unpacked(bundle, ["guest_id"]) if row["guest_id"] == guest_id
            )
            made |= {(bundle["table_id"], row["seq"]) for row in own}
    return made.intersection(among)
