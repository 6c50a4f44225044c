"""Flat-topped hexes. Each is one integer, so that a step is an addition and the Vault Hex is 0."""

from functools import cache

Hex = int
"""`q * 64 + r` in axial coordinates: `q` grows to the east and `r` to the south."""

VAULT_HEX = 0
COLUMNS = "ABCDEFGHI"
SIDES = range(6)


def at(q: int, r: int) -> Hex:
    return q * 64 + r


def axial(place: Hex) -> tuple[int, int]:
    q, r = divmod(place + 32, 64)
    return q, r - 32


STEPS = (at(0, -1), at(1, -1), at(1, 0), at(0, 1), at(-1, 1), at(-1, 0))
"""Clockwise from north. A facing is an index into these."""

CORNERS = tuple(2 * (STEPS[side] + STEPS[(side + 1) % 6]) for side in SIDES)
"""A tile's corner `n` lies between its edges `n` and `n + 1`."""


def distance(one: Hex, other: Hex) -> int:
    q, r = axial(one - other)
    return max(abs(q), abs(r), abs(q + r))


@cache
def disc(radius: int) -> tuple[Hex, ...]:
    """Every offset within a distance.

    >>> len(disc(2))
    19
    """
    span = range(-radius, radius + 1)
    return tuple(at(q, r) for q in span for r in span if abs(q + r) <= radius)


def turned(offset: Hex, sixths: int) -> Hex:
    """
    >>> turned(STEPS[0], 2) == STEPS[2]
    True
    """
    q, r = axial(offset)
    for _ in range(sixths):
        q, r = -r, q + r
    return at(q, r)


def ahead(offset: Hex) -> tuple[int, ...]:
    """How far an offset lies to the front for each facing, in half steps."""
    q, r = axial(offset)
    north, north_east, south_east = -q - 2 * r, q - r, 2 * q + r
    return north, north_east, south_east, -north, -north_east, -south_east


def towards(origin: Hex, target: Hex, facing: int) -> int:
    """The facing that points most nearly at a hex. A tie goes clockwise from the present one."""
    return max(clockwise_from(facing), key=ahead(target - origin).__getitem__)


def clockwise_from(facing: int) -> list[int]:
    return [(facing + turn) % 6 for turn in SIDES]


def from_name(name: str) -> Hex:
    """A hex by the rulebook's name for it, from the centre of its tile.

    >>> from_name("E4"), from_name("F4") == STEPS[2], name_of(from_name("B5"))
    (0, True, 'B5')
    """
    q = COLUMNS.index(name[0]) - 4
    return at(q, int(name[1:]) - 4 - q // 2)


def name_of(offset: Hex) -> str:
    q, r = axial(offset)
    return f"{COLUMNS[q + 4]}{r + 4 + q // 2}"


def tile_centre(slot: int | None) -> Hex:
    """Slots lie round the vault as steps lie round a hex. The vault's own is None."""
    return VAULT_HEX if slot is None else 7 * STEPS[slot]
