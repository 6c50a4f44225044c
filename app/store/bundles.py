"""The moves of a game that is over, packed a bundle at a time and without their states.

Bundles are made from the deal onwards, and each takes the place of its moves' rows in one commit.
The last move keeps its row, which is how listings and rooms know where a game stands.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

import zstandard
from msgspec import msgpack
from sqlalchemy import (
    Executable,
    RowMapping,
    bindparam,
    delete,
    false,
    func,
    insert,
    select,
    update,
)

from app.store.database import Database
from app.store.schema import BUNDLED, bundles, moves, tables
from app.store.writer import Change

SIZE = 128
"""Part of the format. Each bundle starts at a keyframe, so any frame needs only one."""

LEVEL = 7
"""A sixth smaller than the usual level. Higher ones gain little, and take many times as long."""

Row = Mapping[Any, Any]

_add = insert(bundles)


def start_of(seq: int) -> int:
    return seq - seq % SIZE


def _squeezed(values: list[Any]) -> bytes:
    return zstandard.ZstdCompressor(LEVEL, write_checksum=True).compress(msgpack.encode(values))


def _opened(column: bytes) -> list[Any]:
    return msgpack.decode(zstandard.decompress(column), type=list)


def unpacked(bundle: Row, columns: Sequence[str]) -> Iterator[dict[str, Any]]:
    lists = (_opened(bundle[name]) for name in columns)
    for seq, values in enumerate(zip(*lists, strict=True), bundle["seq"]):
        yield dict(zip(columns, values, strict=True), seq=seq)


async def between(
    db: Database, table_id: str, first: int, last: int, columns: tuple[str, ...]
) -> Sequence[RowMapping]:
    return await db.read(_between(columns), table=table_id, first=start_of(first), last=last)


@cache
def _between(columns: tuple[str, ...]) -> Executable:
    query = select(bundles.c.seq, *(bundles.c[name] for name in columns)).order_by(bundles.c.seq)
    within = bundles.c.seq.between(bindparam("first"), bindparam("last"))
    return query.where(bundles.c.table_id == bindparam("table"), within)


async def movers(db: Database, table_ids: Collection[str]) -> Sequence[RowMapping]:
    query = select(bundles.c.table_id, bundles.c.seq, bundles.c.guest_id)
    return await db.read(query.where(bundles.c.table_id.in_(table_ids)))


async def retelling(db: Database, table_id: str, seq: int, events: bytes) -> Change | None:
    """The change that gives a move other events, if the move is in a bundle."""
    for bundle in await between(db, table_id, seq, seq, ("events",)):
        if (place := seq - bundle["seq"]) < len(told := _opened(bundle["events"])):
            told[place] = events
            own = update(bundles).filter_by(table_id=table_id, seq=bundle["seq"])
            return Change(own.values(events=_squeezed(told)))
    return None


_loose = select(moves.c.seq).where(moves.c.table_id == tables.c.id)
_next_to_pack = (
    select(
        tables.c.id,
        tables.c.rev,
        tables.c.ended_at,
        _loose.with_only_columns(func.min(moves.c.seq)).scalar_subquery().label("first"),
        _loose.with_only_columns(func.max(moves.c.seq)).scalar_subquery().label("last"),
    )
    .where(tables.c.packed == false(), tables.c.ended_at < bindparam("before"))
    .order_by(tables.c.ended_at.desc())
    .limit(1)
)


async def next_to_pack(db: Database, ended_before: int) -> RowMapping | None:
    """The latest to end of the games that are not yet packed, with the span of its loose moves."""
    return await db.read_one(_next_to_pack, before=ended_before)


def bundling(table_id: str, rev: int, rows: Sequence[Row]) -> list[Change]:
    """A conflict if the table has changed since `rev`, as it does when a line is struck."""
    first, last = rows[0]["seq"], rows[-1]["seq"]
    unchanged = update(tables).filter_by(id=table_id, rev=rev).values(rev=rev)
    loose = delete(moves).where(moves.c.table_id == table_id, moves.c.seq.between(first, last))
    columns = {name: _squeezed([row[name] for row in rows]) for name in BUNDLED}
    return [
        Change(unchanged, must_match=True),
        Change(loose, must_match=True),
        Change(_add, {"table_id": table_id, "seq": first, **columns}),
    ]


def finishing(table_id: str) -> list[Change]:
    return [
        Change(update(tables).filter_by(id=table_id).values(packed=True)),
        Change(update(moves).filter_by(table_id=table_id).values(state=b"")),
    ]
