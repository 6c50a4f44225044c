"""Where a movement card can take a thief, and how far there is still to go."""

from collections.abc import Collection

from app.games.black_keep.geometry.hexes import STEPS, VAULT_HEX, Hex
from app.games.black_keep.geometry.keep import VAULT_TILE, Keep
from app.games.black_keep.pack.effects import Penalty
from app.games.black_keep.pack.thief_cards import ThiefCard

Path = tuple[Hex, ...]


def forbids(penalty: Penalty | None, card: ThiefCard) -> bool:
    word = "arrow" if card.action == "rope" else card.action
    return penalty is not None and penalty.forbids(word)


def paths(
    keep: Keep,
    card: ThiefCard,
    start: Hex,
    *,
    unlocked: int | None = None,
    way_out: int | None = None,
    guarded: Collection[Hex] = (),
) -> dict[Hex, Path]:
    """Each place that the card reaches, with the hexes on the way there.

    `unlocked` is the tile whose Special Hexes are open, `way_out` the tile that the thief may
    leave the keep by, and `guarded` the hexes that nobody can run through.
    """
    beside = [start + STEPS[side] for side in card.sides or range(6)]
    if card.action == "rope":
        return {place: (place,) for place in beside if place in keep.special}

    def is_open(place: Hex) -> bool:
        return place in keep.floor or (place in keep.special and keep.tile_of[place] == unlocked)

    night = () if way_out is None else keep.outside[way_out].get(start, ())
    found: dict[Hex, Path] = {
        place: (place,) for place in beside if is_open(place) or place in night
    }
    if card.action == "run":
        through = [place for place in found if place not in night and place not in guarded]
        # Given the choice, a runner does not cut across the vault tile, which would wake its guard.
        for via in sorted(through, key=lambda place: keep.tile_of[place] == VAULT_TILE):
            for step in STEPS:
                if (end := via + step) != start and end not in found and is_open(end):
                    found[end] = via, end
    return found


def steps_left(keep: Keep, place: Hex, way_out: int, *, carrying: bool) -> int:
    """The shortest walk that wins from here, with the step into the night."""
    if place not in keep.tile_of:
        return 0
    out = keep.thief_steps(*keep.outside[way_out])
    return 1 + (out[place] if carrying else keep.thief_steps(VAULT_HEX)[place] + out[VAULT_HEX])
