"""Which rows nothing uses.

What holds on to a row is read from the schema, so a new table that refers to guests, tokens or
packs keeps them without a change here.
"""

from collections.abc import AsyncIterator, Collection, Iterator
from typing import Any, NamedTuple

from sqlalchemy import (
    Column,
    ColumnElement,
    RowMapping,
    Table,
    and_,
    delete,
    exists,
    false,
    func,
    select,
)

from app.store.database import Database
from app.store.schema import (
    bundles,
    catalogs,
    credentials,
    group_games,
    groups,
    guests,
    metadata,
    moves,
    pack_owners,
    packs,
    tables,
)
from app.store.writer import Change

PAGE = 200

Condition = ColumnElement[bool]


class Ages(NamedTuple):
    """Each is the time before which a thing must have been last used, if it is to go."""

    games: int
    guests_and_packs: int
    tokens: int
    codes: int
    groups_too: bool


class Litter(NamedTuple):
    """The rows of one table that can go."""

    key: Column[str]
    unused: Condition
    belongings: Collection[Column[str]] = ()
    """The columns of other tables whose rows go with them, and do not cascade."""

    def removal(self, keys: Collection[str]) -> list[Change]:
        """It asks again, since a running server may have taken one up in the meantime."""
        still = self.key.in_(keys) & self.unused
        owners = select(self.key).where(still).correlate(None)
        return [
            *(Change(delete(own.table).where(own.in_(owners))) for own in self.belongings),
            Change(delete(self.key.table).where(still)),
        ]


def games(ages: Ages) -> Litter:
    """A game that is not yet in its group's standings stays, whatever the operator says."""
    in_group = _any(groups, groups.c.key == tables.c.group_key)
    uncounted = _any(group_games, group_games.c.table_id == tables.c.id, ~group_games.c.counted)
    ended = tables.c.ended_at.is_not(None) & (tables.c.ended_at < ages.games)
    return Litter(tables.c.id, ended & ~uncounted & ~(false() if ages.groups_too else in_group))


def idle_guests(ages: Ages) -> Litter:
    since, belongings = ages.guests_and_packs, (credentials.c.guest_id, pack_owners.c.guest_id)
    seen = _any(credentials, credentials.c.guest_id == guests.c.id, credentials.c.used_at >= since)
    quiet = (guests.c.created_at < since) & (func.coalesce(guests.c.signed_out_at, 0) < since)
    # Whoever made a move is among the table's players, and they are far fewer than its moves.
    spared = {credentials, pack_owners, moves, bundles}
    held = _holds(ages, guests.c.id, but_for=spared, alias="guest_id")
    return Litter(guests.c.id, and_(quiet, ~seen, *(~hold for hold in held)), belongings)


def secrets(ages: Ages) -> Litter:
    """Codes that have expired, tokens that no browser still has, and all those of idle guests."""
    own = guests.c.id == credentials.c.guest_id
    expired = credentials.c.expires_at.is_not(None) & (credentials.c.expires_at < ages.codes)
    stale = _any(
        guests, own, func.coalesce(credentials.c.used_at, guests.c.created_at) < ages.tokens
    )
    held = _holds(ages, credentials.c.digest)
    forgotten = and_(credentials.c.kind == "token", stale, *(~hold for hold in held))
    ownerless = _any(guests, own, idle_guests(ages).unused)
    return Litter(credentials.c.digest, expired | forgotten | ownerless)


def unowned_packs(ages: Ages) -> Litter:
    """A table's record may still name one. `records` finds those."""
    stays = _any(guests, guests.c.id == pack_owners.c.guest_id, ~idle_guests(ages).unused)
    owned = _any(pack_owners, pack_owners.c.pack_id == packs.c.id, stays)
    held = _holds(ages, packs.c.id, but_for={pack_owners})
    unused = and_(packs.c.used_at < ages.guests_and_packs, ~owned, *(~hold for hold in held))
    return Litter(packs.c.id, unused, [pack_owners.c.pack_id])


def old_catalogs(ages: Ages) -> Litter:
    """As with packs, a table's record may still name one."""
    return Litter(catalogs.c.id, catalogs.c.used_at < ages.guests_and_packs)


def _any(table: Table, *conditions: Condition) -> Condition:
    """That `table` has such a row. Other tables in the conditions are the enclosing queries'."""
    return exists().select_from(table).where(*conditions).correlate_except(table)


def _holds(
    ages: Ages, key: Column[str], but_for: Collection[Table] = (), alias: str = ""
) -> Iterator[Condition]:
    """For each column that refers to `key`: that it does so from a row which is staying."""
    for table in metadata.sorted_tables:
        for column in table.columns if table not in but_for else ():
            if column.references(key) or column.name == alias:
                of_old_game = [
                    _any(tables, tables.c.id == link.parent, games(ages).unused)
                    for link in table.foreign_keys
                    if link.column is tables.c.id
                ]
                yield _any(table, column == key, *(~going for going in of_old_game))


async def find(db: Database, litter: Litter) -> list[str]:
    return [row[litter.key.name] async for row in _paged(db, litter.key, litter.unused)]


def records(db: Database, ages: Ages) -> AsyncIterator[RowMapping]:
    """Those of the tables that are staying."""
    return _paged(db, tables.c.id, ~games(ages).unused, tables.c.record)


async def _paged(
    db: Database, key: Column[str], condition: Condition, *also: Column[Any]
) -> AsyncIterator[RowMapping]:
    query, last = select(key, *also).where(condition).order_by(key).limit(PAGE), ""
    while rows := await db.read(query.where(key > last)):
        for row in rows:
            yield row
        last = rows[-1][key.name]
