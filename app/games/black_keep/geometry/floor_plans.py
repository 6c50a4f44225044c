"""One side of a tile, read from its drawing."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import pairwise

from app.games.black_keep.geometry.hexes import (
    CORNERS,
    STEPS,
    Hex,
    at,
    distance,
    from_name,
    name_of,
)

FLOOR, WALL, SPECIAL, CRESCENT, CROWN = ".", "#", "+", "C", "V"

LINES = [
    [
        place
        for q in range(-4, 5)
        if (line - q) % 2 == 0
        and (distance(place := at(q, (line - q) // 2), 0) <= 3 or place in CORNERS)
    ]
    for line in range(-6, 7)
]
"""A tile's 43 hexes as they are drawn: each line is half a hex below the last."""

TILE = [place for line in LINES for place in line]


@dataclass(frozen=True, eq=False)
class Plan:
    """The floor plan of one side of a tile. Every hex is given from the centre of the tile."""

    name: str
    floor: tuple[Hex, ...]
    special: tuple[Hex, ...]
    post: tuple[Hex, ...] = ()
    patrol: tuple[Hex, ...] = ()
    """From the star to the shield."""
    loop: tuple[Hex, ...] = ()


def read_drawing(drawing: str) -> dict[Hex, str]:
    lines = [line.split() for line in drawing.splitlines() if line.strip()]
    if [len(line) for line in lines] != [len(line) for line in LINES]:
        shape = ", ".join(str(len(line)) for line in LINES)
        raise ValueError(f"its `drawing` needs 13 lines, of {shape} hexes, with spaces between")
    return dict(zip(TILE, (mark for line in lines for mark in line), strict=True))


def read_plan(name: str, drawing: str, landmark: str, loop: str, patrol: str | None) -> Plan:
    """A side that any arrangement of tiles can be played on, or a `ValueError` with the fix.

    Corners always meet the corners of the next tile. So if all six are floor and the floor is
    all of a piece, direction cards alone lead from anywhere to anywhere, under any Treasure.
    """
    marks = read_drawing(drawing)
    if strange := set(marks.values()) - {FLOOR, WALL, SPECIAL, landmark}:
        raise ValueError(f"'{min(strange)}' is not a hex: draw with . # + and one {landmark}")
    floor = tuple(place for place, mark in marks.items() if mark in (FLOOR, landmark))
    special = tuple(place for place, mark in marks.items() if mark == SPECIAL)
    found = tuple(place for place, mark in marks.items() if mark == landmark)
    if len(found) != 1 or found[0] in CORNERS or (landmark == CROWN and found != (0,)):
        where = "at the centre" if landmark == CROWN else "on any hex but a corner"
        raise ValueError(f"draw exactly one {landmark}, {where}")
    _check_ways(floor, special)
    walkable = {*floor, *special}
    circuit = _route("loop", loop, walkable, least=6)
    if circuit[0] - circuit[-1] not in STEPS:
        raise ValueError("its `loop` must end next to the hex where it starts")
    if patrol is None:
        return Plan(name, floor, special, loop=circuit)
    return Plan(name, floor, special, found, _route("patrol", patrol, walkable, least=2), circuit)


def steps_from(goals: Iterable[Hex], walkable: Collection[Hex]) -> dict[Hex, int]:
    """The length of the shortest walk from each hex to the nearest goal, nearest first."""
    steps = dict.fromkeys(goals, 0)
    queue = list(steps)
    for place in queue:
        further = steps[place] + 1
        for step in STEPS:
            if (beside := place + step) not in steps and beside in walkable:
                steps[beside] = further
                queue.append(beside)
    return steps


def _check_ways(floor: tuple[Hex, ...], special: tuple[Hex, ...]) -> None:
    for corner in CORNERS:
        if corner not in floor:
            raise ValueError(f"the corner {name_of(corner)} is a way in: draw it as floor")
    reached = steps_from(CORNERS[:1], floor)
    for place in floor + special:
        if not any(place + step in reached for step in STEPS):
            raise ValueError(f"there is no way to {name_of(place)}: draw floor that leads to it")


def _route(field: str, names: str, walkable: set[Hex], least: int) -> tuple[Hex, ...]:
    allowed = {name_of(place) for place in walkable.difference(CORNERS)}
    for name in names.split():
        if name not in allowed:
            raise ValueError(
                f"its `{field}` cannot use {name}: keep to the tile, off walls and corners"
            )
    route = tuple(map(from_name, names.split()))
    if len(route) < least or len(set(route)) < len(route):
        raise ValueError(f"its `{field}` needs at least {least} hexes, and none of them twice")
    for here, there in pairwise(route):
        if there - here not in STEPS:
            gap = f"{name_of(here)} to {name_of(there)}"
            raise ValueError(f"its `{field}` jumps from {gap}: name every hex on the way")
    return route
