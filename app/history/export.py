"""A whole game as one JSON file."""

from typing import Any

from msgspec import Raw, Struct
from msgspec.json import encode

from app.engine.events import Told
from app.history.frames import Patches
from app.history.moves import Input
from app.history.replay import Replay
from app.store import moves as stored_moves
from app.store import packs as stored_packs

FORMAT = 1


class ExportedMove(Struct):
    seq: int
    input: Input
    events: list[Told]
    patches: Patches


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


async def export(replay: Replay) -> bytes:
    db, table = replay.db, replay.table
    columns = "input", "events", "patches"
    rows = await stored_moves.between(db, table.id, 0, replay.last_seq, *columns)
    return encode(
        {
            "format": FORMAT,
            **replay.info().model_dump(mode="json", exclude={"seat"}),
            "rules_version": table.rules_version,
            "pack": Raw(await stored_packs.content(db, table.pack.id)),
            "first_frame": Raw((await stored_moves.at(db, table.id, 0, "keyframe"))["keyframe"]),
            "moves": [{"seq": row["seq"], **{c: Raw(row[c]) for c in columns}} for row in rows],
        }
    )
