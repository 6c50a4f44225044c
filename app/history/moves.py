"""A move as it is stored: its input, its events, each view's patch and the state after it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, NamedTuple, Self

from msgspec import Struct
from msgspec.json import Decoder, encode
from msgspec.structs import replace

from app.engine.errors import StalePromptError
from app.engine.events import Told
from app.engine.game import AnyGame
from app.engine.saving import save
from app.history.diff import NO_CHANGE
from app.history.frames import Frame, Patches
from app.store import moves as stored
from app.store.database import Database
from app.tables.record import Table
from app.tables.standing import Standing, read_standing

KEYFRAME_EVERY = 32


class Input(Struct, omit_defaults=True):
    by: Literal["deal", "player", "bot", "timeout", "undo"]
    seat: int | None = None
    prompt: str | None = None
    answer: Any = None
    stand_in: Literal["absent", "clock"] | None = None
    """Why a bot made this move for a person: they were away, or their time ran out."""

    def apply(self, game: AnyGame, earlier: AnyGame | None = None) -> bool:
        """Make the move, and say whether it was a free action.

        An undo needs the game as it stood `earlier`, before the move that is taken back.
        """
        if self.by == "undo":
            if self.seat is None or not earlier:
                raise StalePromptError("There is no move to take back.")
            game.undo(self.seat, earlier)
            return True
        if self.seat is None or self.prompt is None:
            game.time_out()
            return False
        return not game.answer(self.seat, self.prompt, self.answer, self.stand_in).awaited


class Receipt(NamedTuple):
    """Who sent a move, and under which id of their own."""

    guest_id: str
    action_id: bytes


read_input = Decoder(Input).decode
read_events = Decoder(list[Told]).decode
read_patches = Decoder(Patches).decode


class Move(Struct):
    seq: int
    told: list[Told]
    patches: Patches
    frame: Frame
    standing: Standing
    guest_id: str | None = None
    action_id: bytes | None = None
    free: bool = False

    @classmethod
    def just_made(cls, game: AnyGame, frame: Frame, before: "Move | None", time: int) -> Self:
        patches = before.frame.patches_to(frame) if before else [NO_CHANGE] * len(frame.parts)
        standing = Standing.of(game, before.standing if before else None, time)
        return cls(game.progress.seq, game.told, patches, frame, standing)

    def may_be_undone_by(self, guest_id: str | None, seat: int | None) -> bool:
        """The guest made it in person, and cannot tell that it showed anything."""
        return seat is not None and (self.guest_id, self.standing.undoable_by) == (guest_id, seat)

    def upgraded(self, table: Table) -> Self:
        """The move with its views in the shape that today's boards draw."""
        version = self.standing.state_version
        if not table.installed or version >= table.ruleset.state_version:
            return self
        frame = self.frame.mapped(lambda view: table.ruleset.upgraded_view(view, version))
        return replace(self, frame=frame)

    def row(self, given: Input, game: AnyGame) -> dict[str, Any]:
        return {
            "seq": self.seq,
            "guest_id": self.guest_id,
            "action_id": self.action_id,
            "free": self.free,
            "input": encode(given),
            "events": encode(self.told),
            "patches": encode(self.patches),
            "keyframe": None if self.seq % KEYFRAME_EVERY else self.frame.keyframe(),
            "standing": encode(self.standing),
            "state": save(game),
        }

    @classmethod
    def from_row(cls, row: Mapping[Any, Any], frame: Frame) -> Self:
        told, patches = read_events(row["events"]), read_patches(row["patches"])
        receipt = row["guest_id"], row["action_id"], row["free"]
        return cls(row["seq"], told, patches, frame, read_standing(row["standing"]), *receipt)


def events_by_move(rows: Iterable[Mapping[Any, Any]]) -> dict[int, list[Told]]:
    return {row["seq"]: read_events(row["events"]) for row in rows}


async def read_moves(db: Database, table_id: str, first: int, last: int) -> list[Move]:
    return list(moves_in(await stretch_for_frames(db, table_id, first, last), first))


async def stretch_for_frames(db: Database, table_id: str, first: int, last: int) -> stored.Stretch:
    columns = "events", "patches", "keyframe", "standing", "guest_id", "action_id", "free"
    return await stored.stretch(db, table_id, first - first % KEYFRAME_EVERY, last, *columns)


def moves_in(stretch: stored.Stretch, first: int) -> Iterator[Move]:
    """Stored moves with their frames, rebuilt from the keyframe before them. No rules run."""
    rows = stretch.rows()
    frame = Frame.from_keyframe(rows[0]["keyframe"])
    pending: list[Patches] = []
    for row in rows:
        if row is not rows[0]:
            pending.append(read_patches(row["patches"]))
        if row["seq"] >= first:
            frame, pending = frame.after(pending), []
            yield Move.from_row(row, frame)
