"""The facts that several kinds of event share."""

from msgspec import Struct

from app.engine import CardKey, Happening, Seat, Words, printed, say, verbatim
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.geometry.keep import GridReference, Kind
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.terms import Status


class Cause(Struct):
    """Whose card or marker set a guard off."""

    seat: Seat
    card: CardKey | None
    """None for a marker that no card put there."""
    hex: Hex | None = None
    """Where, if the table knows."""


class GuardFacts(Struct):
    """A guard, just after the event."""

    number: int
    """The guard's place in the view's `watch.guards`, which never changes."""
    kind: Kind
    side: CardKey
    """The tile that the guard belongs to."""
    status: Status
    hex: Hex
    walked: tuple[Hex, ...]
    """Every hex of this phase's move so far, up to `hex`. While thieves move, it is that alone."""

    def words(self, pack: KeepPack) -> Words:
        return guard_name(self.kind, pack.title[self.side])


class ThiefLocated(Happening):
    """An event that shows everybody where a thief is."""

    seat: Seat
    hex: Hex
    place: GridReference

    def words(self, pack: KeepPack) -> Words:
        return say(self.says, self.facts(pack), place=place_name(self.place))


def guard_name(kind: Kind, tile: Words) -> Words:
    if kind == "stationary":
        return say("the Stationary guard of the {tile}", tile=tile)
    if kind == "patrolling":
        return say("the Patrolling guard of the {tile}", tile=tile)
    return say("the Wandering guard of the {tile}", tile=tile)


def place_name(place: GridReference) -> Words:
    return say("{tile} {square}", tile=printed(place.tile), square=verbatim(place.square))


def spent_by(seat: int) -> str:
    """The place, in an event's `changes`, of a seat's spent Thief cards."""
    return f"spent:{seat}"
