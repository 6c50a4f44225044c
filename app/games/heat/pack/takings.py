"""What a card does for its player, whatever the rivals play."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from app.games.heat.pack.effects import Effect
from app.games.heat.pack.readings import Kind, Look, Played

Kinds = tuple[Kind, ...]
"""A Record, as far as its own cards read it."""


class Takings(NamedTuple):
    record: Kinds
    """With this card at its end."""
    money: int
    banked: int
    """All that it gets from the bank by phase B if it meets no rival: what a Copycat matches."""
    cards: int
    returned_first: int
    taken: int
    returned_last: int

    def heat_after(self, heat: int) -> int:
        return max(0, max(0, heat - self.returned_first) + self.taken - self.returned_last)


class Ledger(dict[tuple[Kinds, str, int], Takings]):
    """A card's takings, by the Record before it, its key and the price. Each is worked out once."""

    def __init__(self, cards: Mapping[str, tuple[Kind, list[Effect]]]) -> None:
        self._cards = cards

    def __missing__(self, entry: tuple[Kinds, str, int]) -> Takings:
        before, key, price = entry
        kind, effects = self._cards[key]
        record = [*(Played("", earlier) for earlier in before), Played(key, kind)]
        look, sizes, banked = Look(0, record, {}, [0], price), Counter[str](), 0
        for effect in effects:
            size, late = effect.size(look), effect.phase == "C"
            banked += size * (effect.verb == "gain" and not late)
            if not effect.reads_rivals:
                sizes["return_last" if late and effect.verb == "return_heat" else effect.verb] += (
                    size
                )
        heat = sizes["return_heat"], sizes["take_heat"], sizes["return_last"]
        self[entry] = Takings((*before, kind), sizes["gain"], banked, sizes["draw"], *heat)
        return self[entry]
