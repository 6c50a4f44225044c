"""The hard bot's search. Guards hear, see and chase in it as they would at the table."""

from collections import Counter
from dataclasses import dataclass

from app.games.black_keep.bot.beam import SLOWED, Beam, Spot
from app.games.black_keep.bot.hard.ambush import Prey, Threat, peril
from app.games.black_keep.bot.hard.pace import pace_of, phases_left
from app.games.black_keep.bot.hard.scenes import Presence, Scene
from app.games.black_keep.bot.plays import MOVES, Deed
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.geometry.keep import VAULT_TILE
from app.games.black_keep.terms import MarkerReason
from app.games.black_keep.verbs.treasures import Expose, Rattle, Shine

DELAY = 1.1
"""How much longer than an empty keep the guards beyond the horizon will make the way."""
SPENT_CARD = 0.05
CAUGHT = 40.0
"""Risks are in phases lost."""
SEEN = 1.5
"""A chase that can be shaken off is still one that a rival's card could turn."""
NOISE = 0.2
VAULT_AMBUSH = 1.0
THREAT = 4.0
"""Of standing where a card that a rival holds would be the end of the bot."""
THREAT_DEPTH = 6
FADING = 0.93


@dataclass
class Getaways(Beam[Scene]):
    ambushes: Counter[Hex]
    threats: list[Threat]

    def __post_init__(self) -> None:
        super().__post_init__()
        self._pace = pace_of(self.keep, self.kit.way_out, self._banned)

    def occupied(self, guards: Scene, depth: int) -> set[Hex]:
        return guards.occupied

    def to_go(self, place: Hex, load: int, spent: int) -> float:
        phases = phases_left(self._pace, (place, load > 0), spent)
        return DELAY * phases + SPENT_CARD * spent.bit_count()

    def outcome(self, spot: Spot[Scene], deed: Deed, load: int, depth: int) -> tuple[Scene, float]:
        (here, _, before), place, tile_of = spot, deed.end, self.keep.tile_of
        scene, thief = self._resolve(before, deed, load, depth)
        after, seen, caught = scene.sequel(thief)
        risk = CAUGHT * caught + SEEN * seen + NOISE * (scene is not before)
        if tile_of[place] == VAULT_TILE != tile_of[here]:
            risk += VAULT_AMBUSH * self.ambushes[place]
        if self.threats and depth < THREAT_DEPTH:
            prey = Prey(thief, phases_left(self._pace, (place, load > 0), spent=0))
            risk += THREAT * peril(scene, self.threats, here, prey)
        return after, risk * FADING**depth

    def _resolve(self, scene: Scene, deed: Deed, load: int, depth: int) -> tuple[Scene, Presence]:
        """The guards and the thief once the card has been played."""
        (place, action, _), kit = deed, self.kit
        slowed = type(kit.penalty) if load == SLOWED else None
        penalty = slowed if depth >= kit.lifted_for else None
        running, rattling = action == "run", action in MOVES and penalty is Rattle
        if (running or rattling) and not (running and depth == kit.silent_at):
            scene = scene.after_noise(place, running=running, rattling=rattling)
        marker: MarkerReason | None = "resting" if action == "rest" else None
        if penalty is Expose:
            marker = "exposed"
        # A lifted penalty is back by the guards' first move of the next turn.
        shining = slowed is Shine and depth + 1 >= kit.lifted_for
        return scene, Presence(place, action == "hide", marker, shining)
