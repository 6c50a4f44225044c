"""Which hexes a line of sight crosses, in exact integers.

Stretched so that the centre of a hex is at (3q, 2r + q), every corner has whole coordinates and
straight lines stay straight. A line that only grazes an edge or a corner crosses nothing. The
answers depend on the offset alone, and are kept as bit sets: a look is then one AND for each hex.
"""

from collections.abc import Iterable
from functools import cache

from app.games.black_keep.geometry.hexes import SIDES, Hex, at, turned

FARTHEST = 22
"""From corner to corner of two tiles on opposite sides of the vault."""

_MIDDLE = at(FARTHEST + 2, 0)
_CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))

Point = tuple[int, int]


def in_view(origin: Hex, hexes: Iterable[Hex], walls: int, screens: int) -> list[Hex]:
    """The hexes wholly seen from `origin`, all round.

    A wall blocks the line to any of the six corners, and a screen the line to the centre.
    """
    lines, walls, screens = _lines(), walls >> origin + _MIDDLE, screens >> origin + _MIDDLE
    return [
        place
        for place in hexes
        if not (line := lines[place - origin])[0] & walls and not line[1] & screens
    ]


def only(hexes: Iterable[Hex]) -> int:
    """Hexes as the bit set that `in_view` takes."""
    return sum(1 << place + 2 * _MIDDLE for place in hexes)


def all_but(hexes: Iterable[Hex]) -> int:
    return (1 << 4 * _MIDDLE) - 1 - only(hexes)


@cache
def _lines() -> dict[Hex, tuple[int, int]]:
    """For each offset, what is crossed by the lines to its corners, and to its centre."""
    # One sixth of the plane is worked out, with a margin of one hex, and turned six ways.
    wedge = [(q, r) for q in range(-1, FARTHEST + 1) for r in range(-1, FARTHEST + 2 - q)]
    centres = {at(q, r): (3 * q, 2 * r + q) for q, r in wedge}
    bits = {place: [1 << turned(place, n) + _MIDDLE for n in SIDES] for place in centres}
    lines = {0: (0, 0)}
    for target in (at(q, r) for q, r in wedge if q > 0 and 0 <= r <= FARTHEST - q):
        x, y = centres[target]
        near = {
            place: (px, py)
            for place, (px, py) in centres.items()
            if abs(x * py - y * px) <= 2 * x + 4 * y and place != target
        }
        wide = {place for dx, dy in _CORNERS for place in _crossed((x + dx, y + dy), near)}
        narrow = _crossed((x, y), near)
        for n in SIDES:
            lines[turned(target, n)] = (
                sum(bits[p][n] for p in wide),
                sum(bits[p][n] for p in narrow),
            )
    return lines


def _crossed(end: Point, centres: dict[Hex, Point]) -> list[Hex]:
    x, y = end
    half_width, length = max(2 * abs(y), abs(x) + abs(y)), x * x + 3 * y * y
    return [
        place
        for place, (px, py) in centres.items()
        if abs(x * py - y * px) < half_width and 0 < x * px + 3 * y * py < length
    ]
