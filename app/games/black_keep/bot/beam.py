"""A beam search over a thief's own cards. A subclass says what the guards make of each."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from typing import Generic, NamedTuple, TypeVar

from app.games.black_keep.bot.plays import MOVES, Deed, banned_by, deeds, pause, spend
from app.games.black_keep.geometry.hexes import STEPS, VAULT_HEX, Hex
from app.games.black_keep.geometry.keep import Keep
from app.games.black_keep.pack.effects import Penalty
from app.games.black_keep.state import Play

ROUTES_A_HEX = 3
"""A safe wait must outlive many tempting dead ends, so few routes may end on any one hex."""

EMPTY_HANDED, CARRYING, SLOWED = range(3)
"""A thief's load. The Treasure's penalty starts with the first move after it is taken."""

T = TypeVar("T", bound=Hashable)

Spot = tuple[Hex, int, T]
"""Where the thief is, their load, and what the search has to remember about the guards."""

Leg = tuple[float, int, bool, Spot[T], Deed, int, int, float, tuple[Play, ...], Play]
"""A route and one more play. It is a plain tuple because a search makes thousands."""


class Route(NamedTuple):
    score: float
    """The phases that a win is expected to take, with danger counted as phases."""
    risk: float
    plays: tuple[Play, ...]


class Kit(NamedTuple):
    """What helps and hinders a thief, from the phase in which a route starts."""

    way_out: int
    penalty: Penalty
    lifted_for: int
    """The phases for which the penalty is lifted."""
    unlocked: int | None
    silent_at: int | None
    """The phase of the route, from 0, in which a Run makes no noise."""


@dataclass
class Beam(ABC, Generic[T]):
    keep: Keep
    kit: Kit
    horizon: int
    width: int
    pocket: float
    """The phases that a picked pocket is worth."""

    def __post_init__(self) -> None:
        self._banned = banned_by(self.kit.penalty)

    @abstractmethod
    def occupied(self, guards: T, depth: int) -> set[Hex]:
        """The hexes with a guard who is not Distracted."""

    @abstractmethod
    def to_go(self, place: Hex, load: int, spent: int) -> float:
        """The phases that the rest of the way should take."""

    @abstractmethod
    def outcome(self, spot: Spot[T], deed: Deed, load: int, depth: int) -> tuple[T, float]:
        """The guards at the thief's next choice, and the risk until then, which is not below 0."""

    def best(self, start: Spot[T], spent: int, *, stay_first: bool) -> Route:
        beam = {(start, spent): Route(0, 0, ())}
        lead = won = Route(float("inf"), 0, ())
        for depth in range(self.horizon):
            legs: list[Leg[T]] = []
            for (spot, spent), route in beam.items():
                choices = pause(spot[0]) if stay_first and not depth else self._deeds(spot, depth)
                way_out = self._extend(legs, spot, spent, route, choices)
                if way_out and depth + route.risk < won.score:
                    won = Route(depth + route.risk, route.risk, (*route.plays, way_out))
            beam = self._best_of(legs, depth)
            lead = next(iter(beam.values()))
            if won.score <= lead.score:
                return won
        return lead

    def _deeds(self, spot: Spot[T], depth: int) -> list[Deed]:
        (here, load, guards), kit = spot, self.kit
        return deeds(
            self.keep,
            here,
            kit.way_out if load else None,
            self._banned if load and depth >= kit.lifted_for else 0,
            kit.unlocked if self.keep.tile_of[here] == kit.unlocked else None,
            _beside(here, self.occupied(guards, depth)),
        )

    def _extend(
        self, legs: list[Leg[T]], spot: Spot[T], spent: int, route: Route, choices: list[Deed]
    ) -> Play | None:
        """Add a leg for each play that stays inside. Returns one that escapes, if any does."""
        (here, before, guards), (_, so_far, plays) = spot, route
        depth, inside, to_go, escape = len(plays), self.keep.tile_of, self.to_go, None
        for deed in choices:
            end, action, cards = deed
            if before:
                load = SLOWED if action in MOVES else before
            else:
                load = CARRYING if end == VAULT_HEX else EMPTY_HANDED
            risk = so_far
            if action == "pick_pocket" and _beside(here, self.occupied(guards, depth)):
                risk -= self.pocket
            for play, bit in cards:
                if spent & bit:
                    continue
                if end not in inside:
                    escape = escape or play
                    continue
                after = spend(spent, bit)
                score = depth + risk + to_go(end, load, after)
                legs.append((score, len(legs), False, spot, deed, load, after, risk, plays, play))
        return escape

    def _best_of(self, legs: list[Leg[T]], depth: int) -> dict[tuple[Spot[T], int], Route]:
        """Best first. Risk is dear to work out, so it waits until a leg comes to the top."""
        beam: dict[tuple[Spot[T], int], Route] = {}
        ends: dict[Hex, int] = {}
        outcomes: dict[tuple[Spot[T], Hex, str], tuple[T, float]] = {}
        heapify(legs)
        while legs and len(beam) < self.width:
            score, number, priced, spot, deed, load, spent, risk, plays, play = heappop(legs)
            if ends.get(end := deed.end, 0) == ROUTES_A_HEX:
                continue
            if not (outcome := outcomes.get(key := (spot, end, deed.action))):
                outcome = outcomes[key] = self.outcome(spot, deed, load, depth)
            guards, more = outcome
            if more and not priced:
                leg = score + more, number, True, spot, deed, load, spent, risk + more, plays, play
                heappush(legs, leg)
            elif (state := ((end, load, guards), spent)) not in beam:
                ends[end] = ends.get(end, 0) + 1
                beam[state] = Route(score, risk, (*plays, play))
        return beam


def _beside(here: Hex, hexes: set[Hex]) -> tuple[Hex, ...]:
    return tuple([place for place in hexes if place - here in STEPS])
