"""Groups' running totals. Each game is added once, so no reading grows with a group's past."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Column, ColumnElement, RowMapping, delete, exists, false, select, update
from sqlalchemy.dialects import postgresql, sqlite

from app.store.database import Database
from app.store.schema import group_games, tables, tallies
from app.store.writer import Change

BOT = "bot:"
"""What a bot's name has in front of it, where a person has their guest id."""


class Count(NamedTuple):
    """What one total counts: a player's figure in all, or against one other player."""

    player: str
    figure: str
    other: str = ""


async def uncounted(db: Database, key: str | None, limit: int) -> Sequence[RowMapping]:
    """Games that are not yet in the totals, of one group or of all."""
    query = select(group_games.c.group_key, group_games.c.table_id)
    query = query.where(group_games.c.counted == false())
    return await db.read((query.filter_by(group_key=key) if key else query).limit(limit))


def claim(key: str, table_id: str, rev: int) -> Change:
    """A conflict if the game is counted, or its table has changed, as an erasure changes it."""
    unchanged = exists().where(tables.c.id == table_id, tables.c.rev == rev)
    game = update(group_games).filter_by(group_key=key, table_id=table_id, counted=False)
    return Change(game.where(unchanged).values(counted=True), must_match=True)


def add(db: Database, key: str, game: str, counts: Mapping[Count, int]) -> Change:
    # In one order, so that two nodes cannot each hold a row that the other waits for.
    rows = [
        {"group_key": key, "game": game, **count._asdict(), "total": total}
        for count, total in sorted(counts.items())
    ]
    dialect = postgresql if db.engine.name == "postgresql" else sqlite
    new = dialect.insert(tallies).values(rows)
    summed = {"total": tallies.c.total + new.excluded.total}
    return Change(new.on_conflict_do_update(index_elements=tallies.primary_key, set_=summed))


def forget(guest_id: str) -> Change:
    theirs = (tallies.c.player == guest_id) | (tallies.c.other == guest_id)
    return Change(delete(tallies).where(theirs))


async def among(db: Database, key: str, guest_ids: Collection[str]) -> Sequence[RowMapping]:
    """A group's totals that name only these guests, and bots."""

    def known(column: Column[str]) -> ColumnElement[bool]:
        return column.in_([*guest_ids, ""]) | column.startswith(BOT)

    query = select(tallies).filter_by(group_key=key)
    return await db.read(query.where(known(tallies.c.player), known(tallies.c.other)))
