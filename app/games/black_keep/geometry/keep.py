"""The tiles as they lie on the table: where one can walk, and what can be seen from where."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from msgspec import Struct

from app.games.black_keep.geometry import sightlines
from app.games.black_keep.geometry.floor_plans import Plan, steps_from
from app.games.black_keep.geometry.hexes import (
    CORNERS,
    SIDES,
    STEPS,
    Hex,
    ahead,
    name_of,
    tile_centre,
    turned,
)

Kind = Literal["stationary", "patrolling", "wandering"]
Reach = Literal["none", "two hexes", "row", "arc"]

VAULT_TILE = 0


class GridReference(Struct, frozen=True, cache_hash=True):
    """What players call a hex, such as Great Hall E4."""

    tile: str
    square: str
    hex: Hex

    def __str__(self) -> str:
        return f"{self.tile} {self.square}"


class Laid(NamedTuple):
    """A tile in its place."""

    plan: Plan
    slot: int | None
    turns: int

    def put(self, offsets: Sequence[Hex]) -> tuple[Hex, ...]:
        centre = tile_centre(self.slot)
        return tuple(centre + _turned(offset, self.turns) for offset in offsets)


class Keep:
    """The whole map. It never changes, so its answers are remembered."""

    def __init__(self, tiles: tuple[Laid, ...]) -> None:
        self.tiles = tiles
        self.floor = frozenset(place for tile in tiles for place in tile.put(tile.plan.floor))
        self.tile_of = {
            place: number
            for number, tile in enumerate(tiles)
            for place in tile.put(tile.plan.floor + tile.plan.special)
        }
        """Every hex that is not a wall."""
        self.special = frozenset(self.tile_of.keys() - self.floor)
        self.routes: list[dict[Kind, tuple[Hex, ...]]] = [
            {
                "stationary": tile.put(tile.plan.post),
                "patrolling": tile.put(tile.plan.patrol),
                "wandering": tile.put(tile.plan.loop),
            }
            for tile in tiles
        ]
        self.outside = [self._outside(tile) for tile in tiles]
        """For each tile, its Outside Hexes, with the two steps into the night from each."""
        self._around: dict[Hex, tuple[Hex, ...]] = {}
        self._sights: dict[tuple[Hex, int, Reach], tuple[Hex, ...]] = {}
        self._guard_steps: dict[Hex, dict[Hex, int]] = {}
        self._thief_steps: dict[tuple[Hex, ...], dict[Hex, int]] = {}

    def _outside(self, tile: Laid) -> dict[Hex, tuple[Hex, Hex]]:
        centre, centres = tile_centre(tile.slot), {tile_centre(other.slot) for other in self.tiles}
        found = {}
        for side in SIDES if tile.slot is not None else ():
            corner, left, right = centre + CORNERS[side], STEPS[side], STEPS[(side + 1) % 6]
            if centres.isdisjoint((centre + 7 * left, centre + 7 * right)):
                found[corner] = corner + left, corner + right
        return found

    @cached_property
    def references(self) -> dict[Hex, GridReference]:
        """Hexes are lettered as the tile lies, since the compass is the same for all."""
        tiles = [(tile.plan.name, tile_centre(tile.slot)) for tile in self.tiles]
        return {
            place: GridReference(tiles[tile][0], name_of(place - tiles[tile][1]), place)
            for place, tile in self.tile_of.items()
        }

    def shields(self, tile: int) -> list[Hex]:
        """The six places, evenly spread on its loop, where a Wandering guard may start."""
        loop = self.routes[tile]["wandering"]
        return [loop[face * len(loop) // 6] for face in SIDES]

    def guard_steps(self, goal: Hex) -> dict[Hex, int]:
        """A guard's steps from every hex to a goal. Guards walk through Special Hexes."""
        if goal not in self._guard_steps:
            self._guard_steps[goal] = steps_from((goal,), self.tile_of)
        return self._guard_steps[goal]

    def thief_steps(self, *goals: Hex) -> dict[Hex, int]:
        """A thief's steps from every hex to the nearest goal, entering no Special Hex."""
        if goals not in self._thief_steps:
            steps = steps_from(goals, self.floor)
            self._thief_steps[goals] = steps | {
                place: 1 + min(steps[place + step] for step in STEPS if place + step in steps)
                for place in self.special
            }
        return self._thief_steps[goals]

    def thief_sight(self, origin: Hex) -> list[Hex]:
        """A thief's own hex, and whatever an Alert guard there would see, facing any way."""
        return sorted({origin}.union(*(self.sight(origin, side, "arc") for side in SIDES)))

    def _all_round(self, origin: Hex) -> tuple[Hex, ...]:
        """Every hex whose six corners can be seen from here."""
        if (seen := self._around.get(origin)) is None:
            found = sightlines.in_view(origin, self.tile_of, *self._blockers)
            seen = self._around[origin] = tuple(found)
        return seen

    def sight(self, origin: Hex, facing: int, reach: Reach) -> tuple[Hex, ...]:
        if (seen := self._sights.get(key := (origin, facing, reach))) is None:
            seen = self._sights[key] = self._look(origin, facing, reach)
        return seen

    def _look(self, origin: Hex, facing: int, reach: Reach) -> tuple[Hex, ...]:
        if reach == "none":
            return ()
        row, place = [], origin + STEPS[facing]
        while place in self.tile_of:
            row.append(place)
            if place in self.special:
                break
            place += STEPS[facing]
        if reach != "arc":
            return tuple(row[:2] if reach == "two hexes" else row)
        # The arc widens the row. By corners alone, an Alert guard would see less of a corridor.
        arc = (place for place in self._all_round(origin) if _ahead(place - origin)[facing] > 0)
        return tuple(sorted({*row, *arc}))

    @cached_property
    def _blockers(self) -> tuple[int, int]:
        return sightlines.all_but(self.tile_of), sightlines.only(self.special)


_ahead = lru_cache(maxsize=None)(ahead)
_turned = lru_cache(maxsize=None)(turned)
_recent = lru_cache(maxsize=16)(Keep)
_in_use: WeakKeyDictionary[object, Keep] = WeakKeyDictionary()


def laid_out(user: object, tiles: tuple[Laid, ...]) -> Keep:
    """The keep made of some tiles. It stays cached while `user`, a game or a bot, is alive."""
    keep = _in_use.get(user)
    if not keep or keep.tiles != tiles:
        keep = _in_use[user] = _recent(tiles)
    return keep
