"""How each temper leans."""

from typing import NamedTuple

from app.engine import Temper


class Leaning(NamedTuple):
    cards_wanted: int = 4
    """How many Guard cards it likes to hold."""
    gamble: float = 0.0
    """Its liking for a face-down card."""
    pocket: float = 1.0
    """The phases that a picked pocket is worth."""
    malice: float = 1.0
    """How much it cares to ambush a rival who has done it no harm."""
    spite: float = 1.0
    """And one who has."""


LEANINGS: dict[Temper | None, Leaning] = {
    None: Leaning(),
    "loyal": Leaning(malice=0.5),
    "greedy": Leaning(cards_wanted=6, gamble=2.0, pocket=2.0),
    "vengeful": Leaning(spite=2.5),
}
