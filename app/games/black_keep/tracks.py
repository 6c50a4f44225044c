"""Where a thief probably is, worked out from what the whole table has seen."""

from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.geometry.keep import Keep
from app.games.black_keep.moves import paths, steps_left
from app.games.black_keep.pack.thief_cards import THIEF_CARDS

PURPOSE = 3.0
"""How much likelier a thief is to take a hex that is one step nearer their goal."""


class Errand(NamedTuple):
    """What everybody knows of where a thief is going."""

    entry: int
    exit: int
    carrying: bool

    def steps_left(self, keep: Keep, place: Hex) -> int:
        return steps_left(keep, place, self.exit, carrying=self.carrying)


class Track(Struct, frozen=True):
    last_known: Hex | None = None
    """Where the thief was last shown to be. None until then."""
    cards: tuple[str, ...] = ()
    """The Thief cards played since."""

    def after(self, card: str | None) -> "Track":
        return Track(self.last_known, (*self.cards, card)) if card in THIEF_CARDS else self

    def odds(self, keep: Keep, errand: Errand, in_sight: Collection[Hex]) -> dict[Hex, float]:
        """The chance of each hex. A thief who was not spotted is hardly on one that is in sight."""
        odds = _spread(keep, errand, self.last_known, self.cards)
        if self.cards and self.cards[-1] != "hide":
            odds = {at: chance / 100 if at in in_sight else chance for at, chance in odds.items()}
        total = sum(odds.values())
        return {place: chance / total for place, chance in odds.items()}


@lru_cache(maxsize=64)
def _spread(
    keep: Keep, errand: Errand, start: Hex | None, cards: tuple[str, ...]
) -> dict[Hex, float]:
    if not cards:
        return dict.fromkeys(keep.outside[errand.entry] if start is None else [start], 1.0)
    card = THIEF_CARDS[cards[-1]]
    odds: defaultdict[Hex, float] = defaultdict(float)
    for here, chance in _spread(keep, errand, start, cards[:-1]).items():
        ends = (card.moves and list(paths(keep, card, here))) or [here]
        appeal = [PURPOSE ** -errand.steps_left(keep, end) for end in ends]
        for end, weight in zip(ends, appeal, strict=True):
            odds[end] += chance * weight / sum(appeal)
    return odds
