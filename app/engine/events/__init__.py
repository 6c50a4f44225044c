"""What happened: the facts, their sentence, and who may hear of it."""

from app.engine.events.changes import (
    BANK,
    CardsMoved,
    Change,
    CountChanged,
    MoneyMoved,
    Revealed,
    place_of,
)
from app.engine.events.happenings import CardKey, Happening, Seat, Verbatim, happenings_in
from app.engine.events.told import Event, Told, heard_by, listed, plural
from app.engine.words import named

__all__ = [
    "BANK",
    "CardKey",
    "CardsMoved",
    "Change",
    "CountChanged",
    "Event",
    "Happening",
    "MoneyMoved",
    "Revealed",
    "Seat",
    "Told",
    "Verbatim",
    "happenings_in",
    "heard_by",
    "listed",
    "named",
    "place_of",
    "plural",
]
