"""Which Guard cards the bot wants, and the few aims of each that are worth a search."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from app.games.black_keep.bot.danger import Moment
from app.games.black_keep.bot.planner import Planner
from app.games.black_keep.geometry.hexes import Hex, disc, distance
from app.games.black_keep.guards import HUNTING, PHASES
from app.games.black_keep.pack.effects import Effect
from app.games.black_keep.state import Play
from app.games.black_keep.verbs.guard_cards import (
    Decoy,
    Douse,
    LiftPenalty,
    MakeNoise,
    PickLocks,
    ProlongChase,
    SendGuard,
    SetStatus,
    SilenceRun,
)

AMBUSH = 12.0
"""The phases that the bot would give to have a winning rival spotted for certain."""
HINDERED = 1.0
"""The phases that the guards must cost before the bot looks for a card to help it."""
ELBOW_ROOM = 0.7
"""The phases that an open way is worth, which leaves room for a plan to go wrong."""
NEAR = 3
"""The hexes within which a lock or a pursuer counts."""

WORTH = {
    "send_guard": 4.5,
    "make_noise": 3.5,
    "douse": 3.0,
    "set_status": 2.5,
    "lift_penalty": 3.0,
    "decoy": 2.5,
    "silence_run": 2.5,
    "pick_locks": 3.0,
    "prolong_chase": 3.0,
}


def worth(planner: Planner, card: str) -> float:
    """Of having a card, given what the bot has come for."""
    design, penalty = (
        planner.pack.card[card],
        planner.pack.treasure[planner.private.treasure].penalty,
    )
    if planner.me.carrying:
        useless = (
            (design.arrow and penalty.forbids("arrow"))
            or (isinstance(design.effect, SilenceRun) and penalty.forbids("run"))
            or (isinstance(design.effect, Decoy) and penalty.trigger == "cards resolved")
        )
        if useless:
            return 0.0
    urgent = isinstance(design.effect, LiftPenalty) and penalty.forbids("run")
    if isinstance(design.effect, SetStatus) and design.effect.of == ["bored"]:
        # Only a Stationary guard is usually so.
        urgent = any(guard.kind == "stationary" for guard in planner.watch.guards)
        if not urgent:
            return 0.0
    return WORTH[design.effect.verb] * (2 if urgent else 1)


class Tricks:
    def __init__(self, planner: Planner) -> None:
        self.planner, self.guards = planner, planner.watch.guards

    @cached_property
    def way(self) -> list[Hex]:
        """The next hexes that the bot would like to stand on."""
        hexes = (play.aim for play in self.planner.unopposed.plays[:4] if play.aim is not None)
        return [self.planner.here, *(at for at in hexes if at in self.planner.keep.tile_of)]

    @cached_property
    def _verges(self) -> set[Hex]:
        return {place + offset for place in self.way for offset in disc(1)}

    # For the bot's own sake

    def aids(self, card: str, effect: Effect, aims: list[int]) -> Iterator[tuple[Play, float]]:
        """Each with the phases that it is worth, beyond what a search will find."""
        for aim in self._helpful_aims(effect, aims):
            play = Play(card, aim)
            yield play, ELBOW_ROOM * self._opening(play, effect)

    def _opening(self, play: Play, effect: Effect) -> float:
        """How far a card opens up the bot's way, from 0 to 1."""
        planner = self.planner
        if isinstance(effect, PickLocks):
            steps = (step for step in planner.after(play).plays if step.card != "rope-arrow")
            return any(step.aim in planner.keep.special for step in steps)
        if isinstance(effect, SetStatus) and (before := self._glances(planner.undisturbed)):
            return max(0, 1 - self._glances(planner.moments(play)) / before)
        return 0

    def _glances(self, moments: list[Moment]) -> int:
        """At or beside the bot's way, for as long as a status lasts."""
        this_turn = moments[: 1 + PHASES - moments[0].phase]
        return sum(len(self._verges & moment.watchers.keys()) for moment in this_turn)

    def _helpful_aims(self, effect: Effect, aims: list[int]) -> Sequence[int | None]:
        planner, moments = self.planner, self.planner.undisturbed
        if isinstance(effect, LiftPenalty):
            return [None]
        if isinstance(effect, PickLocks):
            tile_of, here = planner.keep.tile_of, planner.here
            locks = (place for place in planner.keep.special if tile_of[place] == tile_of[here])
            return [None] if any(distance(lock, here) <= NEAR for lock in locks) else []
        if isinstance(effect, SetStatus) and effect.to != "alert":
            watchers = {
                moment.guards.index(guard)
                for moment in moments
                for place in self._verges
                for guard in moment.watchers.get(place, ())
            }
            return [number for number in aims if number in watchers]
        if isinstance(effect, SilenceRun):
            return [None] if any(place in moments[1].hearing for place in self.way) else []
        if planner.plain.score < planner.unopposed.score + HINDERED:
            return []
        if isinstance(effect, Douse):
            wanted = dict.fromkeys([*self.way, *(play.aim for play in planner.plain.plays)])
            return [at for at in wanted if at in aims and _watched(at, moments)][:2]
        if isinstance(effect, Decoy):
            bait = [at for at in aims if _watched(at, moments[:2])]
            return sorted(bait, key=lambda at: min(distance(at, step) for step in self.way))[-2:]
        return []

    # Against a rival

    def ambushes(self, card: str, effect: Effect, aims: list[int]) -> Iterator[tuple[Play, float]]:
        """Each with the phases that it is worth."""
        if not (quarry := self.planner.quarry):
            return
        aim: int | None = quarry.likeliest
        if isinstance(effect, SetStatus) and effect.to == "alert":
            aim = min(aims, key=lambda number: distance(self.guards[number].hex, quarry.likeliest))
        elif isinstance(effect, Decoy):
            aim = min(aims, key=lambda place: distance(place, quarry.likeliest))
        elif isinstance(effect, ProlongChase):
            aim = None
        elif not isinstance(effect, MakeNoise | SendGuard):
            return

        def exposure(moments: list[Moment]) -> float:
            return sum(p * _watched(at, moments) for at, p in quarry.odds.items())

        play, before = Play(card, aim), self.planner.undisturbed
        after = self.planner.moments(play, 3)
        if isinstance(effect, ProlongChase):
            pairs = zip(before, after, strict=False)
            gain = sum(_pressure(b, quarry.odds) - _pressure(a, quarry.odds) for a, b in pairs)
        else:
            gain = exposure(after[:3]) - exposure(before[:3])
        if gain > 0:
            yield play, gain * AMBUSH * self.planner.ill_will(quarry) / max(1, quarry.to_go / 6)


class Unarmed(Tricks):
    def ambushes(self, card: str, effect: Effect, aims: list[int]) -> Iterator[tuple[Play, float]]:
        return iter(())


def _watched(place: Hex | None, moments: list[Moment]) -> bool:
    return any(place in moment.watchers or place in moment.swept for moment in moments)


def _pressure(moment: Moment, odds: dict[Hex, float]) -> float:
    """How closely pursuers are on a rival's heels, from 0 to 1."""
    hunters = [guard.hex for guard in moment.guards if guard.status in HUNTING]
    gaps = {at: min((distance(at, hunter) for hunter in hunters), default=NEAR + 1) for at in odds}
    return sum(odds[at] * max(0, 1 - gap / (NEAR + 1)) for at, gap in gaps.items())
