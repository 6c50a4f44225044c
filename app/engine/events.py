"""What happened, in a plain sentence, and who may hear of it."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

Event = dict[str, Any]
"""`{"kind", "text", ...}`. Three optional keys mean the same in every game:

- `moment`: true for a turning point, which the story of the game lists, or on a private event
  the sentence that tells it to everybody afterwards;
- `story`: true for what belongs in the Markdown story, in a game that leaves the rest out;
- `dwell`: milliseconds that the outcome needs on screen before the next one replaces it.
"""


class Told(Struct):
    """An event with its audience: some seats, or everybody when `to` is None."""

    event: Event
    to: list[int] | None = None


def heard_by(seat: int | None, told: Iterable[Told]) -> list[Event]:
    """The events that reach a seat, or a spectator when `seat` is None."""
    return [item.event for item in told if item.to is None or seat in item.to]


def listed(words: Iterable[str]) -> str:
    """
    >>> listed(["rope", "lamp", "key"])
    'rope, lamp and key'
    """
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


def named(*seats: int) -> str:
    """Seats as the placeholders that a client fills with names.

    >>> named(0, 2)
    '{seat:0} and {seat:2}'
    """
    if len(seats) == 1:
        return f"{{seat:{seats[0]}}}"
    return listed(f"{{seat:{seat}}}" for seat in seats) or "nobody"


def plural(count: int, one: str, many: str = "") -> str:
    """
    >>> plural(1, "card"), plural(2, "card"), plural(3, "thief", "thieves")
    ('1 card', '2 cards', '3 thieves')
    """
    return f"{count} {one if count == 1 else many or one + 's'}"
