"""A replay's frames: to the byte as they were stored, or with their views in today's shape."""

from functools import partial
from typing import Any

from msgspec import Raw
from msgspec.json import encode

from app.engine.events import heard_by
from app.history.log import Eyes
from app.history.moves import Move, moves_in, stretch_for_frames
from app.history.replay import Replay, Work
from app.store.moves import Stretch
from app.tables.errors import missing
from app.tables.record import Table

MOST_FRAMES = 100


async def frame(replay: Replay, seq: int, eyes: Eyes, *, upgraded: bool) -> Work:
    moves = await _read(replay, seq, seq, eyes)
    return partial(_one, replay.table if upgraded else None, moves, eyes)


async def page(replay: Replay, first: int, last: int | None, eyes: Eyes, *, upgraded: bool) -> Work:
    end = replay.last_seq if last is None else min(last, replay.last_seq)
    moves = await _read(replay, first, min(end, first + MOST_FRAMES - 1), eyes)
    following = moves.last + 1 if moves.last < end else None
    return partial(_page, replay.table if upgraded else None, moves, eyes, first, following)


async def _read(replay: Replay, first: int, last: int, eyes: Eyes) -> Stretch:
    if first > replay.last_seq:
        raise missing(f"This game's moves run from 0 to {replay.last_seq}.")
    replay.require_eyes(eyes)
    return await stretch_for_frames(replay.db, replay.table.id, first, last)


def _one(upgrading: Table | None, moves: Stretch, eyes: Eyes) -> bytes:
    (move,) = moves_in(moves, moves.last)
    return encode(_seen(upgrading, move, eyes))


def _page(
    upgrading: Table | None, moves: Stretch, eyes: Eyes, first: int, following: int | None
) -> bytes:
    frames = [_seen(upgrading, move, eyes) for move in moves_in(moves, first)]
    return encode({"frames": frames, "next": following})


def _seen(upgrading: Table | None, move: Move, eyes: Eyes) -> dict[str, Any]:
    frame = (move.upgraded(upgrading) if upgrading else move).frame
    seat = eyes if isinstance(eyes, int) else None
    seen = {
        "seq": move.seq,
        "view": Raw(frame.view_json(seat)),
        "events": heard_by(seat, move.told),
    }
    if eyes == "all":
        seats = range(len(frame.parts) - 1)
        seen["seats"] = [Raw(frame.view_json(each)) for each in seats]
        seen["seat_events"] = [heard_by(each, move.told) for each in seats]
    return seen
