"""The hard bot's ambushes: each likely aim is tried against every step that a rival may take."""

from collections.abc import Iterator
from functools import cached_property
from math import exp, sqrt

from app.games.black_keep.bot.hard.ambush import Prey, doom, next_steps
from app.games.black_keep.bot.hard.scenes import Scene
from app.games.black_keep.bot.hard.strategist import Strategist
from app.games.black_keep.bot.planner import Runner
from app.games.black_keep.bot.tricks import Tricks
from app.games.black_keep.bot.weapons import is_weapon
from app.games.black_keep.geometry.hexes import disc
from app.games.black_keep.pack.effects import Effect
from app.games.black_keep.state import Play

LAGGARD = 3.0
LEADER = 15.0
"""The phases that it is worth to have a rival caught who is far behind, and far ahead."""
CLOSE = 2.5
"""The steps over which one shades into the other."""
PATIENCE = 1.5
"""The phases that a card is worth in the hand, for a better shot later."""
LAST_CHANCES = 8
"""With fewer phases than this left in the race, patience runs out."""
WORTH_AIMING = 0.5
"""The stake from which it tries the aims on and beside a hex."""
SWAY = 0.25
"""Its temper sways it less than it would a normal bot."""


class Sniper(Tricks):
    planner: Strategist

    def ambushes(self, card: str, effect: Effect, aims: list[int]) -> Iterator[tuple[Play, float]]:
        if not is_weapon(effect) or not self._stakes:
            return
        if effect.aim == "hex":
            marks = (prey.thief.hex for prey, stake in self._stakes if stake > WORTH_AIMING)
            near = {mark + offset for mark in marks for offset in disc(1)}
            aims = [aim for aim in aims if aim in near]
        scene = self.planner.scene()
        harms = {aim: self._harm(scene.after_card(effect, aim)) for aim in aims}
        phases = min(self.planner.to_go, *(prey.phases for prey, _ in self._stakes))
        bar = self._harm(scene) + PATIENCE * min(1, (phases - 1) / LAST_CHANCES)
        best = max(harms, key=harms.__getitem__, default=None)
        if best is not None and harms[best] > bar + 1:  # It takes a phase to play.
            yield Play(card, best), harms[best] - bar

    def _harm(self, scene: Scene) -> float:
        return sum(stake * doom(scene, prey) for prey, stake in self._stakes)

    @cached_property
    def _stakes(self) -> list[tuple[Prey, float]]:
        """Where rivals may be after this phase, with the phases that a catch there is worth."""
        planner, scene = self.planner, self.planner.scene()
        return [
            (prey, chance * self._bounty(rival))
            for rival in planner.rivals
            for prey, chance in next_steps(
                scene, planner.pack, planner.public.thieves[rival.seat], rival.odds
            ).items()
        ]

    def _bounty(self, rival: Runner) -> float:
        planner = self.planner
        ahead = 1 / (1 + exp((rival.to_go - planner.to_go) / CLOSE))
        share: float = planner.ill_will(rival) ** SWAY / sqrt(len(planner.rivals))
        return share * (LAGGARD + (LEADER - LAGGARD) * ahead)
