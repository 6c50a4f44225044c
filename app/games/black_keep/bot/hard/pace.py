"""The fewest phases in which a thief could win if there were no guards, whatever their hand."""

from collections import defaultdict
from functools import lru_cache

from app.games.black_keep.bot.plays import BITS, MOVES, bits_of, deeds
from app.games.black_keep.geometry.hexes import VAULT_HEX, Hex
from app.games.black_keep.geometry.keep import Keep
from app.games.black_keep.pack.thief_cards import THIEF_CARDS

MOVERS = bits_of(key for key, card in THIEF_CARDS.items() if card.moves)

Hands = int
"""A set of hands: bit `n` stands for the hand whose spent movement cards are the bit set `n`."""
Place = tuple[Hex, bool]
"""A hex, and whether the thief has the Treasure."""

ANY_HAND: Hands = (1 << MOVERS + 1) - 1
FULL_HAND: Hands = 1
_HAVING_SPENT = {
    bit: sum(1 << spent for spent in range(MOVERS + 1) if spent & bit) for bit in BITS.values()
}

Pace = dict[Place, list[tuple[int, Hands]]]
"""For each place, the counts of phases from the least, each with the hands that need so many."""


@lru_cache(maxsize=32)
def pace_of(keep: Keep, way_out: int, banned: int) -> Pace:
    """Found backwards from the night, for all hands at once."""
    ways_to = _ways_to(keep, way_out, banned)
    fresh: dict[Place | None, Hands] = {None: ANY_HAND}
    pace: Pace = defaultdict(list)
    known: defaultdict[Place, Hands] = defaultdict(int)
    phases = 0
    while fresh:
        phases += 1
        found: defaultdict[Place, Hands] = defaultdict(int)
        for there, hands in fresh.items():
            for here, bit in ways_to[there]:
                found[here] |= (hands & _HAVING_SPENT[bit]) >> bit
            if there and hands & FULL_HAND:
                found[there] = ANY_HAND  # By a Rest.
        fresh = {}
        for place, hands in found.items():
            if new := hands & ~known[place]:
                fresh[place], known[place] = new, known[place] | new
                pace[place].append((phases, new))
    return dict(pace)


def phases_left(pace: Pace, place: Place, spent: int) -> int:
    for phases, hands in pace[place]:
        if hands >> (spent & MOVERS) & 1:
            return phases
    raise LookupError("Every map is joined up, so any hand can win from anywhere.")


def _ways_to(keep: Keep, way_out: int, banned: int) -> dict[Place | None, list[tuple[Place, int]]]:
    """For each place, or None for the night, the places and cards that lead there."""
    ways: defaultdict[Place | None, list[tuple[Place, int]]] = defaultdict(list)
    for here in keep.tile_of:
        leaves = here in keep.outside[way_out]
        for end, action, plays in deeds(keep, here, way_out if leaves else None, 0):
            if action not in MOVES or end == here:
                continue
            inside = end in keep.tile_of
            for _, bit in plays:
                if inside:
                    ways[end, end == VAULT_HEX].append(((here, False), bit))
                if not bit & banned:
                    ways[(end, True) if inside else None].append(((here, True), bit))
    return ways
