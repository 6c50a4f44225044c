"""The places that Coins and cards move between. A stash and a hand are at `place_of(seat)`."""

from collections.abc import Iterator, Sequence
from typing import Literal

from app.engine import CardsMoved, MoneyMoved

DECK = "deck"
DISCARDS = "discards"
PLAYED = "played"
"""Where a Scheme is laid when it is played."""

Pile = Literal["pool", "novices", "characters", "jail", "graveyard"]
"""Where a Character lies when it is in no crew. `characters` is their deck."""


def crew_of(seat: int) -> str:
    return f"crew:{seat}"


def treasures_of(seat: int) -> str:
    return f"treasures:{seat}"


def job_at(job: int) -> str:
    return f"job:{job}"


def paid(source: str, to: str, amount: int) -> Iterator[MoneyMoved]:
    if amount:
        yield MoneyMoved(source, to, amount)


def face_up(source: str, to: str, cards: Sequence[str]) -> Iterator[CardsMoved]:
    if cards:
        yield CardsMoved(source, to, len(cards), list(cards))


def face_down(source: str, to: str, count: int) -> Iterator[CardsMoved]:
    if count:
        yield CardsMoved(source, to, count)
