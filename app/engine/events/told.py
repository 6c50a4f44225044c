"""An event as it is stored and sent, with its audience."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

Event = dict[str, Any]
"""`{"kind", "text", ...}`: a `Happening`'s fields, and the keys that `docs/api.md` lists."""


class Told(Struct):
    """An event with its audience: some seats, or everybody when `to` is None."""

    event: Event
    to: list[int] | None = None


def heard_by(seat: int | None, told: Iterable[Told]) -> list[Event]:
    """The events that reach a seat, or a spectator when `seat` is None."""
    return [item.event for item in told if item.to is None or seat in item.to]


def listed(words: Iterable[str]) -> str:
    """A list in plain English, which cannot be translated. For players, use `all_of`.

    >>> listed(["rope", "lamp", "key"])
    'rope, lamp and key'
    """
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


def plural(count: int, one: str, many: str = "") -> str:
    """A count in plain English, which cannot be translated. For players, use `say_n`.

    >>> plural(1, "card"), plural(2, "card"), plural(3, "thief", "thieves")
    ('1 card', '2 cards', '3 thieves')
    """
    return f"{count} {one if count == 1 else many or one + 's'}"
