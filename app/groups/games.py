"""A group's tables that are open now, and the games that it has played."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from app.groups import tally
from app.groups.record import Group
from app.store import groups as stored
from app.store import tables as stored_tables
from app.store.database import Database
from app.tables import calls
from app.tables.cursors import read_cursor
from app.tables.record import Table
from app.tables.shapes import moment
from app.tables.standing import Standing, read_standing

MOST_TABLES_SHOWN = 100


class GroupSeat(BaseModel):
    name: str = Field(description="As the table calls them.")
    portrait: str
    bot: bool
    member: str | None = Field(description="Their id, if they are in the group.")


class GroupTable(BaseModel):
    id: str
    url: str
    game: str
    status: Literal["open", "playing"]
    created_at: datetime
    seats: list[GroupSeat]
    seat: int | None = Field(description="The caller's, if they have one.")
    waiting: list[int] = Field(description="Whose move it is, as far as that is public.")
    my_move: bool
    locked: bool
    paused: bool
    admitted: bool = Field(description="The caller may look at the table.")


class PastGame(BaseModel):
    id: str
    game: str
    status: Literal["finished", "abandoned"]
    ended_at: datetime
    seats: list[GroupSeat]
    winners: list[int]
    preset_seed: bool
    counted: bool = Field(description="It is in the standings.")
    replay: str | None = Field(description="Its page, unless that is for its players only.")


class PastGames(BaseModel):
    games: list[PastGame]
    next: str | None


async def ongoing(db: Database, group: Group, guest_id: str, origin: str) -> list[GroupTable]:
    """The newest come first."""
    listed = []
    for row in await stored_tables.ongoing_in_group(db, group.key, MOST_TABLES_SHOWN):
        standing = read_standing(row["standing"]) if row["standing"] else None
        listed.append(_table(group, Table.read(row["record"]), standing, guest_id, origin))
    return listed


def _table(
    group: Group, table: Table, standing: Standing | None, guest_id: str, origin: str
) -> GroupTable:
    seat = table.seat_of(guest_id)
    waiting = standing.waiting if standing and table.installed else []
    return GroupTable(
        id=table.id,
        url=f"{origin}/t/{table.id}",
        game=table.game,
        status="playing" if table.started else "open",
        created_at=moment(table.created_at),
        seats=_seats(group, table),
        seat=seat,
        waiting=waiting,
        my_move=seat in calls.called(table, standing),
        locked=table.rules.locked,
        paused=table.paused_at is not None,
        admitted=table.admits(guest_id),
    )


async def past(
    db: Database,
    group: Group,
    guest_id: str,
    origin: str,
    *,
    game: str | None,
    player: str | None,
    period: tuple[int, int],
    cursor: str | None,
    limit: int,
) -> PastGames:
    after = read_cursor(cursor)
    rows = await stored.past_games(
        db, group.key, game=game, player=player, period=period, after=after, limit=limit + 1
    )
    page = [Table.read(row["record"]) for row in rows[:limit]]
    return PastGames(
        games=[_past_game(group, table, guest_id, origin) for table in page],
        next=f"{page[-1].ended_at}-{page[-1].id}" if len(rows) > limit else None,
    )


def _past_game(group: Group, table: Table, guest_id: str, origin: str) -> PastGame:
    assert table.ended_at is not None
    return PastGame(
        id=table.id,
        game=table.game,
        status="finished" if table.status == "finished" else "abandoned",
        ended_at=moment(table.ended_at),
        seats=_seats(group, table),
        winners=table.result["winners"] if table.result else [],
        preset_seed=table.seed_is_preset,
        counted=tally.counts(table),
        replay=f"{origin}/replay/{table.id}" if table.admits(guest_id) else None,
    )


def _seats(group: Group, table: Table) -> list[GroupSeat]:
    return [
        GroupSeat(
            name=seat.name,
            portrait=seat.portrait,
            bot=seat.guest is None,
            member=seat.guest if group.member(seat.guest) else None,
        )
        for seat in table.seats
    ]
