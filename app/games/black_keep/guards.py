"""The guards and the markers, and everything that guards do by public facts alone.

Nothing here knows where a thief is, so a guard can only ever walk towards a marker. The view's
forecast and the bots run this very code ahead; `play/lookout.py` adds the thieves to it.
"""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from msgspec import Struct
from msgspec.structs import replace

from app.engine import Happening
from app.games.black_keep.events.facts import Cause, GuardFacts
from app.games.black_keep.events.guards import Alerted, FoundMarker, GaveUp, Relit, Resumed
from app.games.black_keep.geometry.hexes import STEPS, Hex, clockwise_from, distance
from app.games.black_keep.geometry.keep import VAULT_TILE, Keep, Kind, Reach
from app.games.black_keep.terms import MarkerReason, Status

Facts = ParamSpec("Facts")

PHASES = 5
"""Movement phases in a turn."""
PURSUIT_PACE = 2
UNAWARE = ("distracted", "bored", "interested")
HUNTING = ("pursuing", "returning")
REACH: dict[Status, Reach] = {
    "distracted": "none",
    "bored": "two hexes",
    "interested": "row",
    "alert": "arc",
    "pursuing": "arc",
    "returning": "arc",
}


class Guard(Struct):
    kind: Kind
    tile: int
    hex: Hex
    facing: int = 0
    status: Status = "interested"
    outward: bool = True
    """A Patrolling guard is on the way from the star to the shield."""
    target: Hex | None = None
    """Where a Pursuing guard is going."""
    mover: int = 0
    """The seat that is responsible for the guard, since guards move in player order."""
    chase: tuple[Hex, ...] = ()
    """The hexes that a Pursuing guard has run, from where the pursuit began."""

    @property
    def default(self) -> Status:
        return "bored" if self.kind == "stationary" else "interested"


class Marker(Struct, frozen=True):
    hex: Hex
    why: MarkerReason


class Watch(Struct):
    """Every piece that stands openly on the map."""

    guards: list[Guard]
    markers: list[Marker | None]
    """Each seat's Thief Marker."""
    dark: list[Hex] = []
    """The Extinguished Torches."""
    rocks: list[Hex] = []
    diligent: int = 0
    """How many of the next guards to give up a chase will carry on for a phase."""

    @property
    def vault_is_guarded(self) -> bool:
        return any(guard.tile == VAULT_TILE for guard in self.guards)

    def copy(self) -> "Watch":
        guards = [replace(guard) for guard in self.guards]
        return Watch(guards, self.markers[:], self.dark[:], self.rocks[:], self.diligent)


class Rounds:
    """Moves a watch on, in place, as if the keep held no thieves."""

    def __init__(self, keep: Keep, watch: Watch, first: int = 0) -> None:
        self.keep, self.watch = keep, watch
        self.first = first
        """The First Player."""
        self._left_behind: dict[int, tuple[Hex, ...]] = {}
        """The hexes that each guard has stepped off, by the guard's `id`."""

    # What a real game adds

    def roll(self, guard: Guard) -> int:
        """A die, from 1 to 6."""
        raise NotImplementedError

    def notice_thieves(self, guard: Guard) -> None:
        """Catch and spot."""

    def notice_light(self, guard: Guard) -> None:
        """Turn towards a Treasure that shines."""

    def report(
        self,
        event: Callable[Concatenate[GuardFacts, Facts], Happening],
        guard: Guard,
        /,
        *facts: Facts.args,
        **named: Facts.kwargs,
    ) -> None:
        """Tell the table what a guard did. The event is made only if there is a table to tell."""

    def report_target(self, guard: Guard, owner: int) -> None:
        """Note that a guard has set off towards a seat's marker."""

    def report_bait(self, guard: Guard, owner: int) -> None:
        """Tell the table that a seat's marker has started a pursuit."""

    def report_diligence(self, guard: Guard) -> None:
        """Tell the table that a card has prolonged a pursuit."""

    # The phases

    def move_guards(self) -> None:
        for guard in sorted(self.watch.guards, key=lambda g: (g.mover < self.first, g.mover)):
            if guard.status == "pursuing":
                self._pursue(guard)
            elif guard.status != "distracted":
                self._walk(guard)
        self.look_around()

    def look_around(self) -> None:
        for guard in self.watch.guards:
            self._look(guard)

    def start_turn(self) -> None:
        """The guards' part of the Resource Phase."""
        watch = self.watch
        seen = {place for guard in watch.guards for place in self.sight(guard)}
        marked = {marker.hex for marker in watch.markers if marker}
        for seat, marker in enumerate(watch.markers):
            stale = marker and marker.why != "exposed" and marker.hex not in seen
            if stale or (marker and marker.why == "resting"):
                watch.markers[seat] = None
        watch.rocks.clear()
        cleared = marked - {marker.hex for marker in watch.markers if marker}
        for guard in watch.guards:
            if guard.status == "distracted":
                self.resume(guard)
            elif guard.status not in HUNTING:
                guard.status = guard.default
            elif guard.status == "pursuing" and guard.target in cleared:
                guard.target = None
                self._chase_or_give_up(guard)

    def number(self, guard: Guard) -> int:
        # By identity, since two guards can be equal.
        return next(n for n, other in enumerate(self.watch.guards) if other is guard)

    # Senses

    def sight(self, guard: Guard) -> tuple[Hex, ...]:
        return self.keep.sight(guard.hex, guard.facing, REACH[guard.status])

    def hear(self, guard: Guard, causes: list[Cause]) -> None:
        if guard.status in UNAWARE:
            before, guard.status = guard.status, "alert"
            self.report(Alerted, guard, before, causes)

    def within(self, hexes: int, place: Hex) -> list[Guard]:
        return [guard for guard in self.watch.guards if distance(guard.hex, place) <= hexes]

    def _look(self, guard: Guard) -> None:
        for owner, marker in enumerate(self.watch.markers):
            if not marker or marker.why != "decoy" or marker.hex in self.watch.dark:
                continue
            if guard.status != "pursuing" and marker.hex in self.sight(guard):
                guard.status = "pursuing"
                self._aim(guard)
                self.report_bait(guard, owner)
        self.notice_thieves(guard)
        if guard.status == "pursuing":
            self._aim(guard)

    def _aim(self, guard: Guard) -> None:
        """Target the nearest marker in sight. With none in sight, the last target stands."""
        sight, markers = self.sight(guard), self.watch.markers
        in_order = markers[self.first :] + markers[: self.first]
        if seen := [marker for marker in in_order if marker and marker.hex in sight]:
            steps, target = self.keep.guard_steps, guard.target
            nearest = min(seen, key=lambda m: (steps(m.hex)[guard.hex], m.hex != target))
            if nearest.hex != target:
                guard.target = nearest.hex
                self.report_target(guard, markers.index(nearest))

    # Walking

    def route(self, guard: Guard) -> tuple[Hex, ...]:
        return self.keep.routes[guard.tile][guard.kind]

    def walked(self, guard: Guard) -> tuple[Hex, ...]:
        """Every hex that a guard has stood on since these rounds began."""
        return *self._left_behind.get(id(guard), ()), guard.hex

    def step(self, guard: Guard) -> None:
        self._left_behind[id(guard)] = self.walked(guard)
        guard.hex += STEPS[guard.facing]

    def resume(self, guard: Guard) -> None:
        """Take up the usual duty, from a hex of the route."""
        guard.status = guard.default
        if guard.kind == "stationary":
            guard.facing = self.roll(guard) - 1
            return
        if guard.kind == "patrolling":
            guard.outward = self.roll(guard) > 3
        self._face_onward(guard)

    def _walk(self, guard: Guard) -> None:
        before, route = guard.hex, self.route(guard)
        if guard.status == "returning":
            self._step_towards(guard, min(route, key=self.keep.guard_steps(before).__getitem__))
        else:
            self._do_rounds(guard)
        if guard.hex != before and (owners := self._arrive(guard)):
            self._investigate(guard, owners)
        elif guard.status == "returning" and guard.hex in route:
            self.resume(guard)
            self.report(Resumed, guard)
        self.notice_light(guard)

    def _do_rounds(self, guard: Guard) -> None:
        if guard.kind == "stationary":
            guard.facing = (guard.facing + 1) % 6
            return
        self._face_onward(guard)
        self.step(guard)
        self._face_onward(guard)

    def _face_onward(self, guard: Guard) -> None:
        route = self.route(guard)
        place = route.index(guard.hex)
        if guard.kind == "patrolling" and place in (0, len(route) - 1):
            guard.outward = place == 0
        onward = route[(place + (1 if guard.outward else -1)) % len(route)]
        guard.facing = STEPS.index(onward - guard.hex)

    def _step_towards(self, guard: Guard, goal: Hex) -> None:
        steps = self.keep.guard_steps(goal)
        for facing in clockwise_from(guard.facing):
            if steps.get(guard.hex + STEPS[facing]) == steps[guard.hex] - 1:
                guard.facing = facing
                self.step(guard)
                return

    def _pursue(self, guard: Guard) -> None:
        for _ in range(PURSUIT_PACE):
            assert guard.target is not None
            guard.chase = guard.chase or (guard.hex,)
            if guard.hex != guard.target:
                self._step_towards(guard, guard.target)
                guard.chase += (guard.hex,)
            if arrived := guard.hex == guard.target:
                guard.target = None
            self._arrive(guard)
            self._look(guard)
            if arrived:
                self._chase_or_give_up(guard)
                return

    def _arrive(self, guard: Guard) -> list[int]:
        """Relight the hex, and clear it of markers. Returns their owners."""
        watch = self.watch
        if guard.hex in watch.dark:
            watch.dark.remove(guard.hex)
            self.report(Relit, guard)
        found = [seat for seat, m in enumerate(watch.markers) if m and m.hex == guard.hex]
        for seat in found:
            watch.markers[seat] = None
        return found

    def _investigate(self, guard: Guard, owners: list[int]) -> None:
        """A guard who was not Pursuing has walked onto a marker."""
        self._look(guard)
        self._aim(guard)
        if guard.target is None:
            guard.status = "returning"
            self.report(FoundMarker, guard, owners)
        elif guard.status != "pursuing":
            guard.status = "pursuing"
            markers = enumerate(self.watch.markers)
            self.report_bait(guard, next(s for s, m in markers if m and m.hex == guard.target))

    def _chase_or_give_up(self, guard: Guard) -> None:
        self._aim(guard)
        if guard.target is not None:
            return
        if not self.watch.diligent:
            guard.status, chase, guard.chase = "returning", guard.chase, ()
            self.report(GaveUp, guard, chase)
            return
        self.watch.diligent -= 1
        guard.target = guard.hex
        for _ in range(PURSUIT_PACE):
            if guard.target + STEPS[guard.facing] in self.keep.tile_of:
                guard.target += STEPS[guard.facing]
        self.report_diligence(guard)


class Forecast(Rounds):
    """Runs ahead on a copy, and notes the guards whose doings hang on a die."""

    def __init__(self, keep: Keep, watch: Watch, phase: int, first: int = 0, die: int = 6) -> None:
        super().__init__(keep, watch.copy(), first)
        self.die = die
        """What every roll comes to."""
        self.phase = phase
        """The movement phase whose guards have moved: 0 in the Resource Phase."""
        self._rolled: set[int] = set()

    def roll(self, guard: Guard) -> int:
        self._rolled.add(id(guard))
        return self.die

    def is_sure(self, guard: Guard) -> bool:
        return id(guard) not in self._rolled

    def advance(self) -> None:
        if self.phase == PHASES:
            self.start_turn()
        self.phase = self.phase % PHASES + 1
        self.move_guards()
