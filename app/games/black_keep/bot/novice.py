"""The easy bot."""

from collections import Counter
from functools import cached_property

from app.engine import Prompt
from app.games.black_keep.bot.burglar import Burglar, cost_of
from app.games.black_keep.bot.planner import Planner, Runner
from app.games.black_keep.bot.plays import BITS
from app.games.black_keep.bot.tricks import Tricks, Unarmed
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.view import SeatView


class ShortSighted(Planner):
    horizon = 1

    @property
    def spent(self) -> int:
        return super().spent | (0 if self.me.carrying else BITS["run"])

    @cached_property
    def ambushes(self) -> Counter[Hex]:
        return Counter()

    @cached_property
    def stalkers(self) -> list[Runner]:
        return []


class Novice(Burglar):
    """It makes a beginner's mistakes. It picks its tiles without counting steps, looks only one
    phase ahead, dares not Run until it has the Treasure, forgets the vault's guard and the rivals'
    cards, ambushes nobody, and spends coins that it needs for walking."""

    def planner(self, view: SeatView) -> Planner:
        return ShortSighted(self, view, self.memory)

    def tricks(self, planner: Planner) -> Tricks:
        return Unarmed(planner)

    def length(self, planner: Planner, way_in: int, way_out: int) -> float:
        return self.rng.fraction()

    def payment(self, planner: Planner, ware: Prompt) -> list[str] | None:
        return ware.values("coins")[: cost_of(ware)]
