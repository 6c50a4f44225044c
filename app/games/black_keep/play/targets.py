"""Hexes and guards as a prompt's options. There are many in every phase, so each is made once."""

from collections.abc import Iterable
from functools import lru_cache

from app.engine import Option, printed, say
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.geometry.keep import GridReference, Keep, Kind
from app.games.black_keep.guards import Guard


def hex_options(keep: Keep, hexes: Iterable[Hex]) -> list[Option]:
    references = keep.references
    return [_hex_option(place, references.get(place)) for place in hexes]


def guard_option(keep: Keep, number: int, guard: Guard) -> Option:
    return _guard_option(number, guard.kind, keep.tiles[guard.tile].plan.name)


@lru_cache(maxsize=4096)
def _hex_option(place: Hex, reference: GridReference | None) -> Option:
    # One of the pack's composed texts: a template's arguments would double the option's size.
    label = printed(str(reference)) if reference else say("Away into the night")
    return Option(str(place), label, f"hex:{place}")


@lru_cache(maxsize=256)
def _guard_option(number: int, kind: Kind, tile: str) -> Option:
    labels = {
        "stationary": say("Stationary guard of the {tile}", tile=printed(tile)),
        "patrolling": say("Patrolling guard of the {tile}", tile=printed(tile)),
        "wandering": say("Wandering guard of the {tile}", tile=printed(tile)),
    }
    return Option(str(number), labels[kind], f"guard:{number}")
