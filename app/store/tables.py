"""Tables' records, and the listings of them."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    RowMapping,
    ScalarSelect,
    Select,
    bindparam,
    delete,
    func,
    insert,
    select,
    true,
    tuple_,
    update,
)

from app.store.database import Database
from app.store.schema import chat, moves, players, tables
from app.store.writer import Change

Position = tuple[int, str]
"""A place in a listing: a time, and an id to break ties."""

_add_player = insert(players)


def add(row: dict[str, Any]) -> Change:
    return Change(insert(tables).values(row))


def replace(row: dict[str, Any]) -> Change:
    """Compare and set: only if the stored table is the revision before this one."""
    previous = update(tables).filter_by(id=row["id"], rev=row["rev"] - 1)
    return Change(previous.values(row), must_match=True)


def remove(table_id: str, **matching: int) -> Change:
    return Change(delete(tables).filter_by(id=table_id, **matching), must_match=True)


def reseat(table_id: str, gone: set[str], come: set[str]) -> list[Change]:
    changes = [Change(_add_player, {"table_id": table_id, "guest_id": g}) for g in come]
    if gone:
        seats = delete(players).filter_by(table_id=table_id)
        changes.append(Change(seats.where(players.c.guest_id.in_(gone))))
    return changes


def _last(column: Column[int]) -> ScalarSelect[int]:
    own = column.table.c.table_id == tables.c.id
    return select(func.max(column)).where(own).scalar_subquery()


_heads = select(
    tables.c.id, tables.c.rev, _last(moves.c.seq).label("seq"), _last(chat.c.number).label("said")
)
_head = _heads.add_columns(tables.c.record).where(tables.c.id == bindparam("table"))


async def head(db: Database, table_id: str) -> RowMapping | None:
    """A table's record, with how far its moves and chat had got at that same instant."""
    return await db.read_one(_head, table=table_id)


async def heads(db: Database, table_ids: Collection[str]) -> Sequence[RowMapping]:
    return await db.read(_heads.where(tables.c.id.in_(table_ids)))


async def id_for_code(db: Database, code: str) -> str | None:
    row = await db.read_one(select(tables.c.id).filter_by(code=code))
    return row["id"] if row else None


async def ids_for_guest(db: Database, guest_id: str) -> list[str]:
    rows = await db.read(select(players.c.table_id).filter_by(guest_id=guest_id))
    return [row["table_id"] for row in rows]


def _seats(guest_id: str) -> ColumnElement[bool]:
    return tables.c.id.in_(select(players.c.table_id).filter_by(guest_id=guest_id))


def _page(
    query: Select[*tuple[Any, ...]], time: Column[int], after: Position | None, limit: int | None
) -> Select[*tuple[Any, ...]]:
    if after:
        query = query.where(tuple_(time, tables.c.id) < after)
    return query.order_by(time.desc(), tables.c.id.desc()).limit(limit)


_no_lesson = tables.c.lesson.is_(None)
_standings = select(moves.c.standing).where(moves.c.table_id == tables.c.id)
_listed = select(
    tables.c.record,
    _standings.order_by(moves.c.seq.desc()).limit(1).scalar_subquery().label("standing"),
    _last(moves.c.seq).label("seq"),
)


async def listing(
    db: Database,
    guest_id: str | None,
    after: Position | None = None,
    limit: int | None = None,
    *,
    ongoing: bool = False,
    or_among: Collection[str] = (),
) -> Sequence[RowMapping]:
    """A guest's tables, or without one the public tables. Newest first.

    Those that `or_among` names count as `ongoing`.
    """
    query = _listed.where(_seats(guest_id) if guest_id else tables.c.public == true(), _no_lesson)
    if ongoing:
        unended = tables.c.ended_at.is_(None)
        query = query.where(unended | tables.c.id.in_(or_among) if or_among else unended)
    return await db.read(_page(query, tables.c.created_at, after, limit))


async def ongoing_in_group(db: Database, key: str, limit: int) -> Sequence[RowMapping]:
    query = _listed.where(tables.c.group_key == key, tables.c.ended_at.is_(None))
    return await db.read(_page(query, tables.c.created_at, None, limit))


async def count_ongoing(db: Database, group_keys: Collection[str]) -> dict[str, int]:
    key = tables.c.group_key
    query = select(key, func.count().label("tables")).group_by(key)
    rows = await db.read(query.where(key.in_(group_keys), tables.c.ended_at.is_(None)))
    return {row["group_key"]: row["tables"] for row in rows}


async def ended(
    db: Database,
    *,
    public: bool,
    guest_ids: Collection[str],
    game: str | None,
    period: tuple[int, int],
    after: Position | None,
    limit: int,
) -> Sequence[RowMapping]:
    """Games with a replay, in which all of `guest_ids` played. The latest to end come first."""
    query = _heads.add_columns(tables.c.record, tables.c.ended_at).where(
        tables.c.ended_at >= period[0], tables.c.ended_at < period[1], *map(_seats, guest_ids)
    )
    if public:
        query = query.where(tables.c.public_replay == true())
    else:
        query = query.where(_last(moves.c.seq).is_not(None), _no_lesson)
    if game:
        query = query.where(tables.c.game == game)
    return await db.read(_page(query, tables.c.ended_at, after, limit))


async def count_open(db: Database, guest_id: str) -> int:
    query = select(func.count().label("open")).where(_seats(guest_id), tables.c.status == "open")
    return int((await db.read(query))[0]["open"])


async def never_started(db: Database, before: int, limit: int) -> Sequence[RowMapping]:
    stale = tables.c.status.in_(["open", "abandoned"]) & (tables.c.created_at < before)
    return await db.read(_heads.where(stale, _last(moves.c.seq).is_(None)).limit(limit))


async def old_lessons(db: Database, before: int, limit: int) -> Sequence[RowMapping]:
    return await db.read(
        _heads.where(tables.c.lesson > "", tables.c.created_at < before).limit(limit)
    )
