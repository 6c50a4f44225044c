"""Moves that were taken back stay in the log. Stories and bots' memories leave them out."""

from collections.abc import Mapping, Sequence
from typing import Any

from app.engine.events import Told
from app.engine.events.common import Undone
from app.history.moves import read_events


def undoes(told: Sequence[Told]) -> bool:
    """These are the events of an undo, which takes back the move just before it."""
    return len(told) == 1 and told[0].event["kind"] == Undone.tag()


def lasting_events(rows: Sequence[Mapping[Any, Any]]) -> dict[int, list[Told]]:
    """The events of stored moves by `seq`, with none for an undo or the move that it took back."""
    events = {row["seq"]: read_events(row["events"]) for row in rows}
    gone = {seq - back for seq, told in events.items() if undoes(told) for back in (0, 1)}
    return {seq: [] if seq in gone else told for seq, told in events.items()}
