"""How the guards answer one thief, by their real rules. Each answer is worked out once."""

from functools import cached_property
from typing import NamedTuple

from msgspec.json import encode

from app.games.black_keep.geometry.hexes import STEPS, Hex, distance, towards
from app.games.black_keep.geometry.keep import Keep
from app.games.black_keep.guards import HUNTING, UNAWARE, Forecast, Guard, Marker, Watch
from app.games.black_keep.pack.effects import Use
from app.games.black_keep.pack.thief_cards import EARSHOT
from app.games.black_keep.terms import MarkerReason
from app.games.black_keep.verbs.guard_cards import OnGuards

FACES = range(1, 7)

Look = tuple[Hex, tuple[Hex, ...]]
"""Where a guard stands, and the hexes that it sees."""


class Presence(NamedTuple):
    """A thief whose card has been resolved."""

    hex: Hex
    hiding: bool = False
    marker: MarkerReason | None = None
    shining: bool = False


class Sequel(NamedTuple):
    """How things stand at the thief's next choice."""

    scene: "Scene"
    seen: float
    """The chance of it. It lies between 0 and 1 only where a die has a say."""
    caught: float


class Shadow(Forecast):
    """A forecast with one thief in it, or none."""

    def __init__(self, scene: "Scene", thief: Presence | None, die: int) -> None:
        super().__init__(scene.keep, scene.watch, scene.phase, die=die)
        self.seat, self.thief = scene.seat, thief
        self.seen = self.caught = False
        self.looks: set[Look] = set()
        if thief and thief.marker:
            self.watch.markers[self.seat] = Marker(thief.hex, thief.marker)
        self.look_around()
        self.advance()

    def notice_thieves(self, guard: Guard) -> None:
        if not (thief := self.thief):
            self.looks.add((guard.hex, self.sight(guard)))
        elif thief.hex == guard.hex and guard.status != "distracted":
            self.caught = True
        elif self._sees(guard, thief):
            self.seen, guard.status = True, "pursuing"
            self.watch.markers[self.seat] = Marker(thief.hex, "seen")

    def _sees(self, guard: Guard, thief: Presence) -> bool:
        lit = thief.hex in self.sight(guard) and thief.hex not in self.watch.dark
        return lit and (not thief.hiding or thief.hex - guard.hex in STEPS)

    def notice_light(self, guard: Guard) -> None:
        thief, tile_of = self.thief, self.keep.tile_of
        heeds = guard.status != "distracted" and guard.status not in HUNTING
        if thief and thief.shining and heeds and tile_of[guard.hex] == tile_of[thief.hex]:
            guard.facing = towards(guard.hex, thief.hex, guard.facing)


class Scene:
    """The guards as they stand when cards are resolved. Scenes that are alike are one object."""

    def __init__(
        self, keep: Keep, seat: int, watch: Watch, phase: int, known: dict[bytes, "Scene"]
    ) -> None:
        self.keep, self.seat, self.watch, self.phase, self._known = keep, seat, watch, phase, known
        self.occupied = {guard.hex for guard in watch.guards if guard.status != "distracted"}
        self.hunters = [guard for guard in watch.guards if guard.status in HUNTING]
        self._noisy: dict[tuple[int, ...], Scene] = {}
        self._tricked: dict[tuple[int, int], Scene] = {}
        self._sequels: dict[Presence, Sequel] = {}

    @classmethod
    def of(
        cls, keep: Keep, seat: int, watch: Watch, phase: int, known: dict[bytes, "Scene"]
    ) -> "Scene":
        """The watch is the scene's own from now on."""
        for guard in watch.guards:
            guard.chase = ()
        if (marker := watch.markers[seat]) and marker.why == "exposed":
            watch.markers[seat] = None  # It goes with the thief, so each `Presence` brings it.
        if (key := encode((watch, phase))) not in known:
            known[key] = cls(keep, seat, watch, phase, known)
        return known[key]

    def after_noise(self, place: Hex, *, running: bool, rattling: bool) -> "Scene":
        tile_of = self.keep.tile_of
        hearers = tuple(
            number
            for number, guard in enumerate(self.watch.guards)
            if guard.status in UNAWARE
            and (
                (running and distance(guard.hex, place) <= EARSHOT)
                or (rattling and tile_of[guard.hex] == tile_of[place])
            )
        )
        if hearers and hearers not in self._noisy:
            watch = self.watch.copy()
            for number in hearers:
                watch.guards[number].status = "alert"
            self._noisy[hearers] = self._like(watch, self.phase)
        return self._noisy[hearers] if hearers else self

    def after_card(self, effect: OnGuards, aim: int) -> "Scene":
        """After a Guard card that works on the guards."""
        if (key := (id(effect), aim)) not in self._tricked:
            rounds = Forecast(self.keep, self.watch, self.phase)
            effect.influence(rounds, Use(self.seat, "", aim))
            rounds.watch.rocks.clear()
            self._tricked[key] = self._like(rounds.watch, self.phase)
        return self._tricked[key]

    def sequel(self, thief: Presence) -> Sequel:
        if thief.hex not in self._watched and not self._leaves_a_trace(thief):
            return self._quiet
        if thief not in self._sequels:
            shadows = self._shadows(thief)
            usual = sorted(shadows, key=lambda one: (one.caught, one.seen))[len(shadows) // 2]
            self._sequels[thief] = Sequel(
                self._like(usual.watch, usual.phase),
                sum(shadow.seen for shadow in shadows) / len(shadows),
                sum(shadow.caught for shadow in shadows) / len(shadows),
            )
        return self._sequels[thief]

    def _leaves_a_trace(self, thief: Presence) -> bool:
        """Whether a thief who is out of sight could still change what the guards do."""
        keep, guards = self.keep, self.watch.guards
        if thief.marker and (self.hunters or self.watch.markers[self.seat]):
            return True
        if thief.marker == "resting":
            return any(thief.hex in keep.routes[guard.tile][guard.kind] for guard in guards)
        return thief.shining

    def nearest_watcher(self, place: Hex) -> int | None:
        """The steps to a hex from the nearest guard who would see it before the next choice."""
        if place not in self._watched:
            return None
        steps = self.keep.guard_steps(place)
        seen = place not in self.watch.dark
        return min(
            (steps[at] for at, sight in self._looks if at == place or (seen and place in sight)),
            default=None,
        )

    @cached_property
    def _undisturbed(self) -> list[Shadow]:
        return self._shadows(None)

    @cached_property
    def _looks(self) -> set[Look]:
        return set().union(*(shadow.looks for shadow in self._undisturbed))

    @cached_property
    def _watched(self) -> set[Hex]:
        return set().union(*((at, *sight) for at, sight in self._looks))

    @cached_property
    def _quiet(self) -> Sequel:
        shadow = self._undisturbed[0]
        return Sequel(self._like(shadow.watch, shadow.phase), 0, 0)

    def _shadows(self, thief: Presence | None) -> list[Shadow]:
        """One for each face of the die, if one is rolled."""
        first = Shadow(self, thief, FACES[0])
        if all(map(first.is_sure, first.watch.guards)):
            return [first]
        return [first, *(Shadow(self, thief, die) for die in FACES[1:])]

    def _like(self, watch: Watch, phase: int) -> "Scene":
        return self.of(self.keep, self.seat, watch, phase, self._known)
