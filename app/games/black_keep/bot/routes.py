"""The bot's route: a beam search over its own cards, against the guards' foreseen rounds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from app.games.black_keep.bot.danger import CAUGHT, Moment
from app.games.black_keep.geometry.hexes import STEPS, VAULT_HEX, Hex
from app.games.black_keep.geometry.keep import VAULT_TILE, Keep
from app.games.black_keep.moves import forbids, paths
from app.games.black_keep.pack.effects import Penalty
from app.games.black_keep.pack.thief_cards import THIEF_CARDS
from app.games.black_keep.state import Play
from app.games.black_keep.verbs.treasures import Rattle, Shine

HORIZON = 6
BEAM = 14
ROUTES_A_HEX = 3
PHASES_A_STEP = 1.35
"""What a step still to go is expected to cost, rests and waits included."""
SPENT_CARD = 0.2
NOISE = 0.6
POCKET = 1.0
VAULT_AMBUSH = 2.0
FADING = 0.85
"""Each phase further off, a foreseen danger is less sure to come about."""

BITS = {key: 1 << number for number, key in enumerate(THIEF_CARDS)}
STAY = Play("")
"""Stands for a Guard card in a route."""

EMPTY_HANDED, CARRYING, SLOWED = range(3)

Spot = tuple[Hex, int, int]
"""Where the thief is, which of those three loads they have, and which guards heard a noise."""

Leg = tuple[Play, int, Spot | None, float, float]
"""A play, its card's bit, where it leads (None: away), its risk, and the phases left after it."""


class Route(NamedTuple):
    score: float
    """The phases that a win is expected to take, with danger counted as phases."""
    risk: float
    plays: tuple[Play, ...]


@dataclass
class Search:
    keep: Keep
    moments: list[Moment]
    way_out: int
    penalty: Penalty
    unburdened: bool
    unlocked: int | None
    silent_at: int | None
    """The phase of the route, from 0, in which a Run makes no noise."""
    caution: float
    """How much of a sighting's cost is counted, up to 1."""
    ambushes: Counter[Hex]
    """Where the vault's guard may be looking when it appears. Empty once it has."""

    def best(self, start: Hex, spent: list[str], load: int, *, stay_first: bool) -> Route:
        hand = sum(BITS[card] for card in spent)
        beam = [((start, load, 0), hand, Route(0, 0, ()))]
        won, rest = Route(float("inf"), 0, ()), BITS["rest"]
        for depth in range(HORIZON):
            # A leg's price does not depend on the hand, so routes that meet at a spot share it.
            stays = stay_first and not depth
            legs = {spot: list(self._legs(spot, depth, stays)) for spot in {at for at, *_ in beam}}
            found = []
            for spot, hand, route in beam:
                for play, bit, there, risk, to_go in legs[spot]:
                    if hand & bit:
                        continue
                    score = depth + route.risk + risk + to_go
                    if there:
                        after = 0 if bit == rest else hand | bit
                        score += SPENT_CARD * after.bit_count()
                        found.append((score, there, after, route, play, risk))
                    elif score < won.score:
                        won = Route(score, route.risk, (*route.plays, play))
            beam = _varied(found)
            if won.score <= beam[0][2].score:
                return won
        return beam[0][2]

    def _legs(self, spot: Spot, depth: int, stays: bool) -> Iterator[Leg]:
        here, load, heard = spot
        keep, now, then = self.keep, self.moments[depth], self.moments[depth + 1]
        to_vault = keep.thief_steps(VAULT_HEX)
        to_exit = keep.thief_steps(*keep.outside[self.way_out])
        lifted = self.unburdened and self.moments[0].phase + depth == now.phase
        penalty = self.penalty if load and not lifted else None
        rattles, shines = isinstance(penalty, Rattle), isinstance(penalty, Shine)
        lit = here if shines and depth and load == SLOWED else None
        for play, place, action in [(STAY, here, "")] if stays else self._plays(spot, penalty, now):
            bit = BITS.get(play.card, 0)
            if place not in keep.tile_of:
                yield play, bit, None, 0.0, 0.0
                continue
            alerted, hiding, moves = heard, action == "hide", action in ("step", "run", "rope")
            laden = SLOWED if load and moves else load or (CARRYING if place == VAULT_HEX else load)
            silent = action == "run" and depth == self.silent_at
            if action == "run" and not silent:
                alerted |= now.hearing.get(place, 0)
            if rattles and moves and not silent:
                alerted |= now.on_tile[keep.tile_of[place]]
            danger = now.cost(place, alerted, hiding, lit)
            fuss = NOISE * (alerted != heard)
            if action == "pick_pocket" and any(place - guard.hex in STEPS for guard in now.guards):
                fuss -= POCKET
            if then.phase == 1:
                alerted = 0
            later = then.cost(place, alerted, hiding, place if shines and laden == SLOWED else None)
            if (swept := then.swept.get(place)) and (swept == CAUGHT or not hiding):
                later = max(later, swept)
            danger += later
            risk = (fuss + danger * (1 if danger >= CAUGHT else self.caution)) * FADING**depth
            if keep.tile_of[place] == VAULT_TILE != keep.tile_of[here]:
                risk += self.caution * VAULT_AMBUSH * self.ambushes[place]
            steps = to_exit[place] if laden else to_vault[place] + to_exit[VAULT_HEX]
            yield play, bit, (place, laden, alerted), risk, 1 + PHASES_A_STEP * steps

    def _plays(
        self, spot: Spot, penalty: Penalty | None, now: Moment
    ) -> list[tuple[Play, Hex, str]]:
        here, load, _ = spot
        way_out = self.way_out if load else None
        unlocked = self.unlocked if self.keep.tile_of[here] == self.unlocked else None
        guarded = tuple(here + step for step in STEPS if here + step in now.occupied)
        banned = tuple(
            key for key, card in THIEF_CARDS.items() if penalty and forbids(penalty, card)
        )
        return _plays(self.keep, here, way_out, unlocked, guarded, banned)


@lru_cache(maxsize=1024)
def _plays(
    keep: Keep,
    here: Hex,
    way_out: int | None,
    unlocked: int | None,
    guarded: tuple[Hex, ...],
    banned: tuple[str, ...],
) -> list[tuple[Play, Hex, str]]:
    """Every play from a hex, with where it ends and what it does."""
    plays: list[tuple[Play, Hex, str]] = []
    for key, card in THIEF_CARDS.items():
        action = "" if key in banned else card.action
        ends = []
        if card.moves and action:
            ends = list(
                paths(keep, card, here, unlocked=unlocked, way_out=way_out, guarded=guarded)
            )
        plays += [(Play(key, end), end, action) for end in ends] or [(Play(key), here, action)]
    return plays


def _varied(
    found: list[tuple[float, Spot, int, Route, Play, float]],
) -> list[tuple[Spot, int, Route]]:
    """The best routes, but few to any one hex: a safe wait must outlive many tempting dead ends."""
    beam: dict[tuple[Spot, int], Route] = {}
    ends: Counter[Hex] = Counter()
    for score, spot, hand, route, play, risk in sorted(found, key=itemgetter(0)):
        if ends[spot[0]] < ROUTES_A_HEX and (spot, hand) not in beam:
            ends[spot[0]] += 1
            beam[spot, hand] = Route(score, route.risk + risk, (*route.plays, play))
            if len(beam) == BEAM:
                break
    return [(spot, hand, route) for (spot, hand), route in beam.items()]
