"""The kinds of fact that all games share, so that a page can show them without knowing the game.

A place is `seat:N`, `bank`, or a name of the game's own such as `deck` or `job:1`. Where the thing
can be tapped, it is that thing's `ref`.
"""

from msgspec import Struct

BANK = "bank"


def place_of(seat: int) -> str:
    return f"seat:{seat}"


class MoneyMoved(Struct, tag="money", frozen=True):
    source: str
    to: str
    amount: int


class CardsMoved(Struct, tag="cards", frozen=True):
    source: str
    to: str
    count: int
    cards: list[str] = []
    """Their keys, or none if those who hear the event see only their backs."""


class Revealed(Struct, tag="reveal", frozen=True):
    at: str
    what: str
    """A card's key, or the game's word for what was turned over."""


class CountChanged(Struct, tag="count", frozen=True):
    at: str
    name: str
    """What is counted there, such as `honor`."""
    by: int


Change = MoneyMoved | CardsMoved | Revealed | CountChanged
