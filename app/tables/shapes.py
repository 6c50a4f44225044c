"""A table as outsiders see it, on the socket and over REST alike."""

from collections.abc import Collection
from datetime import UTC, datetime
from math import ceil
from typing import Any, Literal

from msgspec.structs import asdict
from pydantic import BaseModel, Field

from app.engine.bots import Level, Temper
from app.engine.rng import commitment
from app.tables import bots, lending, stops, succession, turn_clock, votes
from app.tables.attendance import Attendance
from app.tables.record import ClockMode, Motion, Pace, Seat, Status, Table, Visibility, Vote
from app.tables.slow import absence
from app.tables.standing import Standing

Trouble = Literal["stuck", "game_missing"]
ClockKind = Literal["window", "nudge", "enforced"]


class SeatInfo(BaseModel):
    name: str
    portrait: str
    bot: bool
    connected: bool
    stand_in: bool
    left: bool
    muted: bool
    wins: int = Field(
        description="The running score, over this table and those it is a rematch of."
    )
    owner: str | None = Field(description="The name of the player who may reclaim a lent seat.")
    level: Level | None = Field(description="How well a bot plays. It is null for a person.")
    temper: Temper | None = Field(description="Which way a bot leans. It is null for a person.")


class HolderInfo(BaseModel):
    seat: int
    name: str
    portrait: str
    from_seq: int
    stand_in: bool


class VouchingInfo(BaseModel):
    seat: int
    by: list[int] = Field(description="The seats that agreed.")
    at: datetime


class ClockInfo(BaseModel):
    ends_at: datetime
    seats: list[int]
    kind: ClockKind


class PausedClockInfo(BaseModel):
    seconds_left: int
    seats: list[int]
    kind: ClockKind


class VoteInfo(BaseModel):
    id: str
    motion: Motion
    seat: int | None
    by: str
    by_seat: int | None = Field(description="The seat of whoever asked, if they have one.")
    ayes: list[int]
    noes: list[int]
    needed: int
    returning_as: str | None = Field(description="The player whom a newcomer says that they are.")
    carries_at: datetime | None = Field(description="When it takes effect, unless one objects.")
    unopposed_at: datetime | None = Field(description="When it passes, if nobody has said no.")


class NoticeInfo(BaseModel):
    id: int
    text: str
    message: dict[str, Any] | None = Field(description="What a translation needs.")


class StopInfo(BaseModel):
    ready: int = Field(description="How many would go on. Who they are is not shown.")
    needed: int
    one_is_enough_at: datetime
    lapses_at: datetime


class CorrectionInfo(BaseModel):
    key: str
    was: str
    text: str


class PackInfo(BaseModel):
    id: str
    name: str
    house: bool


class TableInfo(BaseModel):
    id: str
    game: str
    status: Status
    visibility: Visibility
    url: str
    host: int
    rev: int
    seats: list[SeatInfo]
    clock: ClockInfo | None
    commitment: str | None
    preset_seed: str | None
    code: str | None = Field(description="Finds the table until its game is over.")
    created_at: datetime
    spectators: bool
    locked: bool
    options: dict[str, Any]
    bot_delay_ms: int
    quiet_bots: bool
    advice: bool
    lesson: str | None = Field(description="The lesson that the table was opened for.")
    coached: bool = Field(description="Play still follows that lesson's script.")
    clock_mode: ClockMode
    clock_seconds: int
    reveal_whispers: bool
    window_factor: int
    pace: Pace
    window_seconds: int
    starts_with: int | None
    waiting_since: datetime | None = Field(description="When a slow table's present wait began.")
    overdue_at: datetime | None = Field(description="When a slow table may vote a stand-in in.")
    paused: bool
    pack: PackInfo
    votes: list[VoteInfo]
    notices: list[NoticeInfo]
    rematch: str | None = Field(description="The id of the table that its players moved on to.")
    holders: list[HolderInfo] = Field(description="Who played each seat from which move, in order.")
    trouble: Trouble | None = Field(description="Why play cannot go on, if it cannot.")
    paused_clock: PausedClockInfo | None = Field(description="In a pause, `clock` as it stopped.")
    host_away: bool = Field(description="Any player may claim the hosting.")
    former_host: int | None = Field(description="The seat that lost hosting by being away.")
    vouchings: list[VouchingInfo] = Field(description="Seats handed over on one person's word.")
    stop: StopInfo | None = Field(description="Somebody has asked to drop a subject.")
    corrections: list[CorrectionInfo]
    log_edition: int = Field(description="Rises when a line is struck: read the log again.")


def moment(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, UTC)


def _moment_if_any(milliseconds: int | None, downtime: int = 0) -> datetime | None:
    return None if milliseconds is None else moment(milliseconds + downtime)


def holders_of(table: Table) -> list[HolderInfo]:
    return [HolderInfo.model_validate(holder, from_attributes=True) for holder in table.holders]


def corrections_of(table: Table) -> list[CorrectionInfo]:
    return [CorrectionInfo.model_validate(one, from_attributes=True) for one in table.corrections]


def describe(
    table: Table,
    standing: Standing | None,
    here: Attendance,
    downtime: int,
    origin: str,
    *,
    stuck: bool = False,
) -> TableInfo:
    rules, connected = table.rules, here.connected
    began = standing.began if standing and table.slow and not table.over else None
    return TableInfo(
        id=table.id,
        game=table.game,
        status=table.status,
        visibility=rules.visibility,
        url=f"{origin}/t/{table.id}",
        host=table.seat_of(table.host) or 0,
        rev=table.public_rev,
        seats=[
            SeatInfo(
                name=seat.name,
                portrait=seat.portrait,
                bot=seat.guest is None,
                connected=seat.guest is None or seat.guest in connected,
                stand_in=seat.stand_in,
                left=seat.left,
                muted=seat.muted,
                wins=seat.wins,
                owner=_other_owner(seat),
                level=None if seat.guest else seat.level,
                temper=None if seat.guest else bots.temper_of(seat),
            )
            for seat in table.seats
        ],
        clock=_clock(table, standing, downtime),
        commitment=commitment(table.seed) if table.started and table.seed is not None else None,
        preset_seed=table.seed if table.seed_is_preset else None,
        code=table.code,
        created_at=moment(table.created_at),
        spectators=rules.spectators,
        locked=rules.locked,
        options=table.options_to_show(),
        bot_delay_ms=rules.bot_delay_ms,
        quiet_bots=rules.quiet_bots,
        advice=rules.advice,
        lesson=table.lesson,
        coached=table.coached,
        clock_mode=rules.clock_mode,
        clock_seconds=rules.clock_seconds,
        reveal_whispers=rules.reveal_whispers,
        window_factor=rules.window_factor,
        pace=rules.pace,
        window_seconds=rules.window_seconds,
        starts_with=rules.starts_with,
        waiting_since=_moment_if_any(began, downtime),
        overdue_at=_moment_if_any(absence.overdue_at(table, standing), downtime),
        paused=table.paused_at is not None,
        pack=PackInfo(id=table.pack.id, name=table.pack.name, house=table.pack.house),
        votes=[_vote(table, connected, vote) for vote in votes.open_votes(table, here.time)],
        notices=[NoticeInfo(**asdict(notice)) for notice in table.notices],
        rematch=table.rematch,
        holders=holders_of(table),
        trouble=_trouble(table, stuck),
        paused_clock=_paused_clock(table, standing),
        host_away=succession.can_be_claimed(table, connected),
        former_host=table.seat_of(table.former_host),
        vouchings=[VouchingInfo(seat=v.seat, by=v.by, at=moment(v.at)) for v in table.vouchings],
        stop=_stop(table, connected, downtime),
        corrections=corrections_of(table),
        log_edition=table.log_edition,
    )


def _stop(table: Table, connected: Collection[str], downtime: int) -> StopInfo | None:
    if not (stop := table.stop):
        return None
    ready, needed = stops.tally(table, stop, connected)
    return StopInfo(
        ready=ready,
        needed=needed,
        one_is_enough_at=moment(stops.one_is_enough_at(table, stop) + downtime),
        lapses_at=moment(stops.lapses_at(table, stop) + downtime),
    )


def _other_owner(seat: Seat) -> str | None:
    """A player who is back in a new browser is in nobody else's seat."""
    return seat.owner.name if seat.owner and seat.owner.name != seat.name else None


def _trouble(table: Table, stuck: bool) -> Trouble | None:
    if not table.installed:
        return "game_missing"
    return "stuck" if stuck and not table.over else None


def _clock(table: Table, standing: Standing | None, downtime: int) -> ClockInfo | None:
    if not standing or not table.installed:
        return None
    if (ends := turn_clock.deadline(table, standing)) is None:
        return None
    kind = _clock_kind(table, standing)
    return ClockInfo(ends_at=moment(ends + downtime), seats=standing.waiting, kind=kind)


def _paused_clock(table: Table, standing: Standing | None) -> PausedClockInfo | None:
    if not standing or (left := turn_clock.left_when_paused(table, standing)) is None:
        return None
    kind = _clock_kind(table, standing)
    return PausedClockInfo(seconds_left=ceil(left / 1000), seats=standing.waiting, kind=kind)


def _clock_kind(table: Table, standing: Standing) -> ClockKind:
    mode = table.rules.clock_mode
    return "window" if standing.window or mode == "off" else mode


def _vote(table: Table, connected: Collection[str], vote: Vote) -> VoteInfo:
    def seats(guest_ids: list[str]) -> list[int]:
        return [number for number, seat in enumerate(table.seats) if seat.guest in guest_ids]

    people = [] if vote.seat is None else lending.people_of(table.seats[vote.seat])
    return VoteInfo(
        id=vote.id,
        motion=vote.motion,
        seat=vote.seat,
        by=vote.mover.name,
        by_seat=table.seat_of(vote.mover.id),
        ayes=seats(vote.ayes),
        noes=seats(vote.noes),
        needed=votes.ayes_needed(table, vote, len(votes.electorate(table, connected, vote))),
        returning_as=next((person.name for person in people if person.id == vote.same_as), None),
        carries_at=_moment_if_any(vote.carries_at),
        unopposed_at=_moment_if_any(votes.unopposed_at(table, vote)),
    )
