"""One view as the hard bot reads it."""

from collections.abc import Sequence
from functools import cached_property

from app.engine import Bot
from app.games.black_keep.bot.beam import Route
from app.games.black_keep.bot.hard.ambush import Threat
from app.games.black_keep.bot.hard.getaways import Getaways
from app.games.black_keep.bot.hard.scenes import Scene
from app.games.black_keep.bot.memory import Memory
from app.games.black_keep.bot.planner import NARROW, Planner
from app.games.black_keep.bot.plays import bits_of
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.guards import Watch
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.state import KeepOptions, Play
from app.games.black_keep.view import SeatView

HORIZON = 8
WIDTH = 14
POCKET = 0.5
"""A picked pocket is worth this share of what the bot's temper makes of it."""
BEHIND = -2
UNHUNTED = 0.3
"""The chance that a rival bothers to ambush a thief whose lead is less than that."""


class Strategist(Planner):
    def __init__(
        self, bot: Bot[SeatView, KeepPack, KeepOptions], view: SeatView, memory: Memory
    ) -> None:
        super().__init__(bot, view, memory)
        self._width = max(NARROW, bot.budget.playouts(WIDTH))
        self._scenes: dict[bytes, Scene] = {}

    @property
    def has_time(self) -> bool:
        """Its search finds what a card is worth, so it wastes no phase on a hunch."""
        return False

    def scene(self, first: Play | None = None) -> Scene:
        outlook = self.outlook(first)
        return Scene.of(self.keep, self.seat, outlook.watch, outlook.phase, self._scenes)

    def route(self, start: Hex, first: Play | None = None, paid: Sequence[str] = ()) -> Route:
        width = NARROW if self.out_of_time else self._width
        return self._getaway(start, first, paid, self.scene(first), width)

    @cached_property
    def unopposed(self) -> Route:
        nobody = Watch([], [None] * len(self.watch.markers))
        scene = Scene.of(self.keep, self.seat, nobody, self.public.phase, self._scenes)
        return self._getaway(self.here, None, (), scene, NARROW)

    def _getaway(
        self, start: Hex, first: Play | None, paid: Sequence[str], scene: Scene, width: int
    ) -> Route:
        kit, pocket = self.kit(start, first), POCKET * self.leaning.pocket
        search = Getaways(self.keep, kit, HORIZON, width, pocket, self.ambushes, self._threats)
        spent = self.spent | bits_of(paid)
        return search.best((start, self.load, scene), spent, stay_first=first is not None)

    @cached_property
    def _threats(self) -> list[Threat]:
        chance = 1 if self.lead >= BEHIND else UNHUNTED
        return [Threat(weapon, chance) for weapon in self.weapons_of(self.rivals)]
