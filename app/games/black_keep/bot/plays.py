"""The Thief cards as a search plays them. A set of spent cards is a bit set."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.geometry.keep import Keep
from app.games.black_keep.moves import forbids, paths
from app.games.black_keep.pack.effects import Penalty
from app.games.black_keep.pack.thief_cards import THIEF_CARDS
from app.games.black_keep.state import Play

BITS = {key: 1 << number for number, key in enumerate(THIEF_CARDS)}
REST = BITS["rest"]
STAY = Play("")
"""Stands for a Guard card in a route."""
MOVES = ("step", "run", "rope")


class Deed(NamedTuple):
    """Something that a thief can do, and each play that does it, with its card's bit."""

    end: Hex
    action: str
    """Empty for a card that does nothing."""
    plays: list[tuple[Play, int]]


def pause(here: Hex) -> list[Deed]:
    return [Deed(here, "", [(STAY, 0)])]


def spend(spent: int, bit: int) -> int:
    return 0 if bit == REST else spent | bit


def bits_of(cards: Iterable[str]) -> int:
    return sum(BITS[card] for card in cards)


def banned_by(penalty: Penalty) -> int:
    return bits_of(key for key, card in THIEF_CARDS.items() if forbids(penalty, card))


@lru_cache(maxsize=2048)
def deeds(
    keep: Keep,
    here: Hex,
    way_out: int | None,
    banned: int,
    unlocked: int | None = None,
    guarded: tuple[Hex, ...] = (),
) -> list[Deed]:
    """All that Thief cards can do from a hex."""
    found: dict[tuple[Hex, str], list[tuple[Play, int]]] = {}
    for key, card in THIEF_CARDS.items():
        action = "" if BITS[key] & banned else card.action
        ends: Iterable[Hex] = ()
        if action in MOVES:
            ends = paths(keep, card, here, unlocked=unlocked, way_out=way_out, guarded=guarded)
        for end, play in [(end, Play(key, end)) for end in ends] or [(here, Play(key))]:
            found.setdefault((end, action), []).append((play, BITS[key]))
    return [Deed(end, action, plays) for (end, action), plays in found.items()]
