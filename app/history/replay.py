"""Games that are over, read back from what was stored. No rules run here.

What is costly to make from one is given as `Work`, which holds all that it needs from the database.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import Any, Literal

from msgspec.json import encode
from pydantic import BaseModel, Field

from app.engine import say
from app.engine.rng import commitment
from app.history import log
from app.history.betrayals import betrayals_by
from app.history.log import Eyes
from app.history.moves import read_events
from app.store import chat as stored_chat
from app.store import moves as stored_moves
from app.store import tables as stored
from app.store.database import Database
from app.tables import chat, corrections
from app.tables.cursors import read_cursor
from app.tables.errors import conflict, missing, no_such_table
from app.tables.record import Table
from app.tables.shapes import (
    CorrectionInfo,
    HolderInfo,
    PackInfo,
    corrections_of,
    holders_of,
    moment,
)

Work = Callable[[], bytes]
"""It can be pickled, and so done in another process."""


class PlayerInfo(BaseModel):
    seat: int
    name: str
    portrait: str
    bot: bool
    id: str | None = Field(description="The guest's id, which `GET /replays?player=` takes.")


class ReplayInfo(BaseModel):
    id: str
    game: str
    status: Literal["finished", "abandoned"]
    players: list[PlayerInfo]
    result: dict[str, Any] | None
    last_seq: int
    seed: str
    commitment: str
    preset_seed: bool
    options: dict[str, Any]
    pack: PackInfo
    ended_at: datetime
    seat: int | None = Field(description="The caller's seat, if they played.")
    holders: list[HolderInfo] = Field(description="Who played each seat from which move, in order.")
    betrayals: int | None = Field(
        description="How many the caller made in person; null unless they played."
    )
    corrections: list[CorrectionInfo]


class ReplayPage(BaseModel):
    replays: list[ReplayInfo]
    next: str | None


class Replay:
    def __init__(self, db: Database, head: Mapping[Any, Any], guest_id: str | None) -> None:
        self.db = db
        self.table = Table.read(head["record"])
        self.last_seq: int = head["seq"]
        self.said: int = head["said"] or 0
        self.guest_id = guest_id

    @classmethod
    async def open(cls, db: Database, table_id: str, guest_id: str | None) -> "Replay":
        if not (head := await stored.head(db, table_id)):
            raise no_such_table()
        replay = cls(db, head, guest_id)
        replay.table.require_admitted(guest_id)
        if not replay.table.over:
            raise conflict(
                "not_finished", say("This game is still going. Its replay opens at the end.")
            )
        if not replay.table.started:
            raise missing(say("This table closed before its game began, so it has no replay."))
        return replay

    @property
    def file_stem(self) -> str:
        return f"{self.table.game}-{self.table.id[:8]}"

    def info(self, betrayals: int | None = None) -> ReplayInfo:
        table = self.table
        assert table.seed is not None
        assert table.ended_at is not None
        return ReplayInfo(
            id=table.id,
            game=table.game,
            status="finished" if table.status == "finished" else "abandoned",
            players=[
                PlayerInfo(seat=n, name=s.name, portrait=s.portrait, bot=not s.guest, id=s.guest)
                for n, s in enumerate(table.seats)
            ],
            result=corrections.applied(table, table.result),
            last_seq=self.last_seq,
            seed=table.seed,
            commitment=commitment(table.seed),
            preset_seed=table.seed_is_preset,
            options=table.rules.options,
            pack=PackInfo(id=table.pack.id, name=table.pack.name, house=table.pack.house),
            ended_at=moment(table.ended_at),
            seat=table.seat_of(self.guest_id),
            holders=holders_of(table),
            betrayals=betrayals,
            corrections=corrections_of(table),
        )

    async def log_page(self, eyes: Eyes, last: int | None, cursor: str | None, limit: int) -> Work:
        self.require_eyes(eyes)
        last = self.last_seq if last is None else min(last, self.last_seq)
        last = min(last, log.read_cursor(cursor)[0]) if cursor else last
        moves = await stored_moves.stretch(self.db, self.table.id, 0, last, "events")
        return partial(_log_page, moves, eyes, cursor, limit)

    def require_eyes(self, eyes: Eyes) -> None:
        if isinstance(eyes, int):
            self.table.seat_at(eyes)

    async def passages(self) -> list[chat.Said]:
        said = await stored_chat.visible(self.db, self.table.id, None, last=self.said)
        return [one for one in said if one["channel"] in chat.PASSAGES]

    async def whole(self, *columns: str) -> stored_moves.Stretch:
        return await stored_moves.stretch(self.db, self.table.id, 0, self.last_seq, *columns)


def _log_page(moves: stored_moves.Stretch, eyes: Eyes, cursor: str | None, limit: int) -> bytes:
    backwards = ((row["seq"], read_events(row["events"])) for row in reversed(moves.rows()))
    return encode(log.page(backwards, eyes, cursor, limit))


async def described(
    db: Database, replays: Sequence[Replay], guest_id: str | None
) -> list[ReplayInfo]:
    """Each replay's summary, with the betrayals that a guest made in it."""
    counts = await betrayals_by(db, guest_id, [replay.table for replay in replays])
    return [replay.info(counts.get(replay.table.id)) for replay in replays]


async def page_of_replays(
    db: Database,
    guest_id: str | None,
    *,
    game: str | None,
    player: str | None,
    period: tuple[int, int],
    cursor: str | None,
    limit: int,
) -> ReplayPage:
    """Public games and the caller's own. Two indexed queries merged beat one with an OR."""
    players = {player} if player else set()
    found: dict[stored.Position, Mapping[Any, Any]] = {}
    for public in (True, False) if guest_id else (True,):
        rows = await stored.ended(
            db,
            public=public,
            guest_ids=players if public or not guest_id else players | {guest_id},
            game=game,
            period=period,
            after=read_cursor(cursor),
            limit=limit + 1,
        )
        found |= {(row["ended_at"], row["id"]): row for row in rows}
    page = sorted(found, reverse=True)[:limit]
    return ReplayPage(
        replays=await described(db, [Replay(db, found[at], guest_id) for at in page], guest_id),
        next=f"{page[-1][0]}-{page[-1][1]}" if len(found) > limit else None,
    )
