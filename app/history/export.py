"""A whole game as one JSON file."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec import Raw, Struct
from msgspec.json import encode

from app.engine.events import Told
from app.history.frames import Patches
from app.history.moves import Input
from app.history.replay import Replay, Work
from app.store import moves as stored_moves
from app.store import packs as stored_packs
from app.tables import chat
from app.tables.record import Table
from app.tables.standing import read_standing

FORMAT = 1

_AS_STORED = "input", "events", "patches"


class ExportedMove(Struct):
    seq: int
    input: Input
    events: list[Told]
    patches: Patches
    rules_version: int = 1
    state_version: int = 1


class Export(Struct):
    format: int
    game: str
    rules_version: int
    seed: str
    commitment: str
    players: list[dict[str, Any]]
    options: dict[str, Any]
    pack: Raw
    result: dict[str, Any] | None
    last_seq: int
    first_frame: list[dict[str, Any]]
    moves: list[ExportedMove]
    state_version: int = 1
    """Of `options` and `pack`, which are both as they were at the deal."""


async def export(replay: Replay) -> Work:
    db, table = replay.db, replay.table
    pack, _ = await stored_packs.content(db, table.pack.id)
    heading = {
        "format": FORMAT,
        **replay.info().model_dump(mode="json", exclude={"seat", "betrayals"}),
        "rules_version": table.rules_version,
        "state_version": table.rules.options_version,
        "pack": Raw(pack),
        "first_frame": Raw((await stored_moves.at(db, table.id, 0, "keyframe"))["keyframe"]),
    }
    moves = await replay.whole(*_AS_STORED, "standing")
    return partial(_file, heading, table, moves, await replay.passages())


def _file(
    heading: dict[str, Any], table: Table, moves: stored_moves.Stretch, passages: list[chat.Said]
) -> bytes:
    return encode(
        {
            **heading,
            "moves": [_exported(row) for row in moves.rows()],
            "passages": [chat.message(table, said) for said in passages],
        }
    )


def _exported(row: Mapping[Any, Any]) -> dict[str, Any]:
    standing = read_standing(row["standing"])
    return {
        "seq": row["seq"],
        **{column: Raw(row[column]) for column in _AS_STORED},
        "rules_version": standing.rules_version,
        "state_version": standing.state_version,
    }
