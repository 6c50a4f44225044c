"""The normal bot's search. Guards keep to their foreseen rounds, and a sighting has a price."""

from collections import Counter
from dataclasses import dataclass

from app.games.black_keep.bot.beam import SLOWED, Beam, Spot
from app.games.black_keep.bot.danger import CAUGHT, Moment
from app.games.black_keep.bot.plays import MOVES, Deed
from app.games.black_keep.bot.weapons import Weapon
from app.games.black_keep.geometry.hexes import VAULT_HEX, Hex
from app.games.black_keep.geometry.keep import VAULT_TILE
from app.games.black_keep.verbs.treasures import Rattle, Shine

PHASES_A_STEP = 1.35
"""What a step still to go is expected to cost, rests and waits included."""
SPENT_CARD = 0.2
NOISE = 0.6
IN_REACH = 3.0
VAULT_AMBUSH = 2.0
FADING = 0.85
"""Each phase further off, a foreseen danger is less sure to come about."""


@dataclass
class Routes(Beam[int]):
    """Of the guards, a route remembers only which have heard a noise."""

    moments: list[Moment]
    caution: float
    """How much of a sighting's cost is counted, up to 1."""
    ambushes: Counter[Hex]
    """Where the vault's guard may be looking when it appears. Empty once it has."""
    threats: list[Weapon]
    """The rivals' cards to keep clear of."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._to_vault = self.keep.thief_steps(VAULT_HEX)
        self._to_exit = self.keep.thief_steps(*self.keep.outside[self.kit.way_out])
        self._rattles = isinstance(self.kit.penalty, Rattle)
        self._shines = isinstance(self.kit.penalty, Shine)

    def occupied(self, guards: int, depth: int) -> set[Hex]:
        return self.moments[depth].occupied

    def to_go(self, place: Hex, load: int, spent: int) -> float:
        steps = self._to_exit[place] if load else self._to_vault[place] + self._to_exit[VAULT_HEX]
        return 1 + PHASES_A_STEP * steps + SPENT_CARD * spent.bit_count()

    def outcome(self, spot: Spot[int], deed: Deed, load: int, depth: int) -> tuple[int, float]:
        (here, before, heard), (place, action, _) = spot, deed
        now, then, tile_of = self.moments[depth], self.moments[depth + 1], self.keep.tile_of
        burdened = before and depth >= self.kit.lifted_for
        shines, hiding, alerted = burdened and self._shines, action == "hide", heard
        if action in MOVES and not (action == "run" and depth == self.kit.silent_at):
            if action == "run":
                alerted |= now.hearing.get(place, 0)
            if burdened and self._rattles:
                alerted |= now.on_tile[tile_of[place]]
        danger = now.cost(
            place, alerted, hiding, here if shines and depth and before == SLOWED else None
        )
        fuss = NOISE * (alerted != heard)
        if then.phase == 1:
            alerted = 0
        later = then.cost(place, alerted, hiding, place if shines and load == SLOWED else None)
        if (swept := then.swept.get(place)) and (swept == CAUGHT or not hiding):
            later = max(later, swept)
        danger += later
        if self.threats and any(now.in_reach(weapon, place, hiding) for weapon in self.threats):
            fuss += IN_REACH * self.caution
        risk = (fuss + danger * (1 if danger >= CAUGHT else self.caution)) * FADING**depth
        if tile_of[place] == VAULT_TILE != tile_of[here]:
            risk += self.caution * VAULT_AMBUSH * self.ambushes[place]
        return alerted, risk
