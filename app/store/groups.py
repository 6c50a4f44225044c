"""Groups, their members, and the games that they have played."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    RowMapping,
    delete,
    exists,
    false,
    insert,
    select,
    tuple_,
    update,
)

from app.store.database import Database
from app.store.schema import group_games, group_members, groups, guests, players, tables
from app.store.tables import Position
from app.store.writer import Change


class Place(NamedTuple):
    """A guest's row in a group. One who was removed has no `joined_at`."""

    guest_id: str
    joined_at: int | None = None
    portrait: str | None = None


def add(row: dict[str, Any]) -> Change:
    return Change(insert(groups).values(row))


def replace(row: dict[str, Any]) -> Change:
    """Compare and set: only if the stored group is the revision before this one."""
    previous = update(groups).filter_by(key=row["key"], rev=row["rev"] - 1)
    return Change(previous.values(row), must_match=True)


def remove(key: str, rev: int) -> Change:
    return Change(delete(groups).filter_by(key=key, rev=rev), must_match=True)


def enrol(key: str, places: Iterable[Place]) -> list[Change]:
    """A guest who has picked no portrait keeps this one, to look the same at the group's tables."""
    changes = []
    for place in places:
        faceless = update(guests).filter_by(id=place.guest_id, portrait=None)
        changes.append(Change(insert(group_members).values(group_key=key, **place._asdict())))
        changes.append(Change(faceless.values(portrait=place.portrait)))
    return changes


def strike_off(key: str, guest_ids: Collection[str]) -> Change:
    rows = delete(group_members).filter_by(group_key=key)
    return Change(rows.where(group_members.c.guest_id.in_(guest_ids)))


async def _with_members(db: Database, which: ColumnElement[bool]) -> Sequence[RowMapping]:
    """A row for each guest of each group, the oldest group first and its oldest member first."""
    guest = guests.c.name.label("guest_name"), guests.c.portrait.label("chosen_portrait")
    query = select(groups, group_members, *guest).join_from(groups, group_members).join(guests)
    order = groups.c.created_at, groups.c.key, group_members.c.joined_at
    return await db.read(query.where(which).order_by(*order))


async def with_id(db: Database, group_id: str) -> Sequence[RowMapping]:
    return await _with_members(db, groups.c.id == group_id)


async def with_key(db: Database, key: str) -> Sequence[RowMapping]:
    return await _with_members(db, groups.c.key == key)


async def knowing(db: Database, guest_id: str) -> Sequence[RowMapping]:
    """The groups that a guest is in, or was removed from."""
    own = select(group_members.c.group_key).filter_by(guest_id=guest_id).correlate(None)
    return await _with_members(db, groups.c.key.in_(own))


async def has_any(db: Database, key: str, guest_ids: Collection[str]) -> bool:
    members = select(group_members.c.guest_id).filter_by(group_key=key)
    among = group_members.c.guest_id.in_(guest_ids), group_members.c.joined_at.is_not(None)
    return bool(await db.read(members.where(*among)))


async def name_for(db: Database, key: str, guest_id: str) -> str | None:
    """A group's name, if the guest is one of its members."""
    query = select(groups.c.name).join_from(groups, group_members).where(groups.c.key == key)
    member = group_members.c.guest_id == guest_id, group_members.c.joined_at.is_not(None)
    row = await db.read_one(query.where(*member))
    return row["name"] if row else None


def enter_game(key: str, table_id: str) -> Change:
    """List a stored game that is over as a group's, if the group lasts and has not listed it."""
    listed = exists().where(group_games.c.group_key == key, group_games.c.table_id == table_id)
    game = select(groups.c.key, tables.c.id, tables.c.game, tables.c.ended_at, false())
    game = game.join_from(groups, tables, tables.c.id == table_id)
    columns = "group_key", "table_id", "game", "ended_at", "counted"
    return Change(
        insert(group_games).from_select(columns, game.where(groups.c.key == key, ~listed))
    )


async def keys_listing(db: Database, table_id: str) -> set[str]:
    rows = await db.read(select(group_games.c.group_key).filter_by(table_id=table_id))
    return {row["group_key"] for row in rows}


async def past_games(
    db: Database,
    key: str,
    *,
    game: str | None,
    player: str | None,
    period: tuple[int, int],
    after: Position | None,
    limit: int,
) -> Sequence[RowMapping]:
    """The latest to end come first."""
    ended_at, table_id = group_games.c.ended_at, group_games.c.table_id
    record = select(tables.c.record).where(tables.c.id == table_id).scalar_subquery()
    query = select(ended_at, table_id, record.label("record")).where(
        group_games.c.group_key == key, ended_at >= period[0], ended_at < period[1]
    )
    if game:
        query = query.where(group_games.c.game == game)
    if player:
        seated = players.c.table_id == table_id, players.c.guest_id == player
        query = query.where(exists().where(*seated))
    if after:
        query = query.where(tuple_(ended_at, table_id) < after)
    return await db.read(query.order_by(ended_at.desc(), table_id.desc()).limit(limit))
