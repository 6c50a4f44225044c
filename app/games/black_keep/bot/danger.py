"""What the bot expects of the guards over the next few phases, by public facts."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from copy import copy
from functools import cached_property, lru_cache

from app.games.black_keep.bot.weapons import Weapon
from app.games.black_keep.geometry.hexes import SIDES, STEPS, Hex, disc, distance, towards
from app.games.black_keep.geometry.keep import VAULT_TILE, Keep
from app.games.black_keep.guards import HUNTING, REACH, UNAWARE, Forecast, Guard, Watch
from app.games.black_keep.pack.thief_cards import EARSHOT
from app.games.black_keep.verbs.guard_cards import MakeNoise, SendGuard

CAUGHT = 120.0
"""Costs are in phases lost."""
TOO_NEAR = 4
"""The steps within which a guard who spots a thief will probably run them down."""


def _cost_of_sighting(guard: Guard, place: Hex) -> float:
    """A pursuer is twice as fast as a thief, so only a distant one can be shaken off."""
    return max(12.0, 70.0 - 9 * distance(guard.hex, place))


@lru_cache(maxsize=16)
def vault_ambushes(keep: Keep) -> Counter[Hex]:
    """For each hex, how many of its six starts let the vault's guard see it at once or next."""
    odds: Counter[Hex] = Counter()
    for shield in keep.shields(VAULT_TILE):
        forecast = Forecast(keep, Watch([Guard("wandering", VAULT_TILE, shield)], []), 1)
        (guard,) = forecast.watch.guards
        forecast.resume(guard)
        at_once = forecast.sight(guard)
        forecast.advance()
        odds.update({*at_once, *forecast.sight(guard)})
    return odds


class Moment:
    """The guards as they will stand in one phase. Sets of guards are bit sets of their numbers."""

    def __init__(self, forecast: "Outlook") -> None:
        self.keep, self.phase = forecast.keep, forecast.phase
        self.guards = [copy(guard) for guard in forecast.watch.guards]
        self.dark = forecast.watch.dark[:]
        self.occupied = {guard.hex for guard in self.guards if guard.status != "distracted"}
        self.watchers: defaultdict[Hex, list[Guard]] = defaultdict(list)
        for guard, foreseen in zip(self.guards, forecast.watch.guards, strict=True):
            for place in forecast.may_see(foreseen):
                self.watchers[place].append(guard)
        self.swept: dict[Hex, float] = {}
        """The cost of each hex that pursuers cross or see on their way to this moment."""
        self._costs: dict[tuple[Hex, int, bool, Hex | None], float] = {}

    @cached_property
    def hearing(self) -> dict[Hex, int]:
        """The guards whom a Run would alert, by where it ends."""
        heard: dict[Hex, int] = {}
        for number, guard in enumerate(self.guards):
            for offset in disc(EARSHOT) if guard.status in UNAWARE else ():
                heard[guard.hex + offset] = heard.get(guard.hex + offset, 0) | 1 << number
        return heard

    @cached_property
    def on_tile(self) -> list[int]:
        """The guards whom a rattle would alert, by its tile."""
        tiles = [0] * len(self.keep.tiles)
        for number, guard in enumerate(self.guards):
            tiles[self.keep.tile_of[guard.hex]] |= (guard.status in UNAWARE) << number
        return tiles

    def in_reach(self, weapon: Weapon, place: Hex, hiding: bool) -> bool:
        """Whether a rival's card, well aimed, could bring a guard down on a thief at this hex."""
        steps = self.keep.guard_steps(place)
        if isinstance(weapon, SendGuard):
            return any(steps[guard.hex] <= weapon.range for guard in self.guards)
        if hiding or place in self.dark:
            return False
        for guard in (guard for guard in self.guards if steps[guard.hex] <= TOO_NEAR):
            turns = isinstance(weapon, MakeNoise) and distance(guard.hex, place) <= weapon.range
            facing = towards(guard.hex, place, guard.facing) if turns else guard.facing
            if place in self.keep.sight(guard.hex, facing, "arc"):
                return True
        return False

    def cost(self, place: Hex, alerted: int, hiding: bool, light: Hex | None) -> float:
        """Of standing on a hex, if `alerted` heard a noise and guards have turned to `light`."""
        if (cost := self._costs.get(key := (place, alerted, hiding, light))) is None:
            cost = self._costs[key] = self._cost(place, alerted, hiding, light)
        return cost

    def _cost(self, place: Hex, alerted: int, hiding: bool, light: Hex | None) -> float:
        if place in self.occupied:
            return CAUGHT
        if place in self.dark:
            return 0.0
        watchers = self.watchers.get(place, [])
        if alerted or light is not None:
            watchers = [
                guard
                for number, guard in enumerate(self.guards)
                if place in self._sight(guard, bool(alerted >> number & 1), light)
            ]
        if not watchers:
            return 0.0
        if hiding:
            watchers = [guard for guard in watchers if place - guard.hex in STEPS]
        return max((_cost_of_sighting(guard, place) for guard in watchers), default=0.0)

    def _sight(self, guard: Guard, alerted: bool, light: Hex | None) -> tuple[Hex, ...]:
        facing, tile_of = guard.facing, self.keep.tile_of
        if (
            light is not None
            and guard.status not in HUNTING
            and tile_of[light] == tile_of[guard.hex]
        ):
            facing = towards(guard.hex, light, facing)
        return self.keep.sight(guard.hex, facing, "arc" if alerted else REACH[guard.status])


class Outlook(Forecast):
    """A forecast that also follows pursuers step by step, since they look after each."""

    def __init__(self, keep: Keep, watch: Watch, phase: int, first: int) -> None:
        super().__init__(keep, watch, phase, first)
        self._swept: dict[Hex, float] = {}

    def notice_thieves(self, guard: Guard) -> None:
        if guard.status == "pursuing":
            for place in self.sight(guard):
                self._swept.setdefault(place, _cost_of_sighting(guard, place))
            self._swept[guard.hex] = CAUGHT

    def may_see(self, guard: Guard) -> Iterable[Hex]:
        """Once a die has set a guard's facing, it may be looking any way."""
        if self.is_sure(guard):
            return self.sight(guard)
        sights = (self.keep.sight(guard.hex, side, REACH[guard.status]) for side in SIDES)
        return {place for sight in sights for place in sight}

    def moments(self, count: int) -> list[Moment]:
        """The present, and each of the next `count` phases."""
        self.look_around()
        moments = [Moment(self)]
        for _ in range(count):
            self._swept = {}
            self.advance()
            moments.append(Moment(self))
            moments[-1].swept = self._swept
        return moments
