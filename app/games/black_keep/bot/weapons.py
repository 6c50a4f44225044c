"""The Guard cards that can get a thief caught, and where a rival is expected to aim them."""

from typing import TypeGuard

from app.games.black_keep.geometry.hexes import Hex, distance
from app.games.black_keep.guards import Guard
from app.games.black_keep.pack.effects import Effect
from app.games.black_keep.verbs.guard_cards import MakeNoise, SendGuard, SetStatus

Weapon = MakeNoise | SendGuard | SetStatus


def is_weapon(effect: Effect) -> TypeGuard[Weapon]:
    if isinstance(effect, SetStatus):
        return effect.to == "alert"
    return isinstance(effect, MakeNoise | SendGuard)


def plain_aim(weapon: Weapon, guards: list[Guard], victim: Hex) -> int | None:
    """The victim's own hex, or the guard nearest to it. None if no guard is in range."""
    gaps = [distance(guard.hex, victim) for guard in guards]
    if isinstance(weapon, SetStatus):
        return gaps.index(min(gaps)) if gaps else None
    return victim if any(gap <= weapon.range for gap in gaps) else None
