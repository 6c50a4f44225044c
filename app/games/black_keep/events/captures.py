"""A catch, and the chain of events that brought the guard to the thief."""

from collections.abc import Iterable
from typing import Literal, assert_never

from msgspec import Struct

from app.engine import (
    CardKey,
    CardsMoved,
    Change,
    Seat,
    Worded,
    Wording,
    Words,
    named,
    one_of,
    place_of,
    say,
)
from app.games.black_keep.events.facts import place_name
from app.games.black_keep.events.guards import Encounter
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.geometry.keep import GridReference
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.terms import STATUSES, Status

LeadKind = Literal[
    "noise", "card", "light", "posted", "sent", "marker", "sighting", "pressed_on", "gave_up"
]
Manner = Literal["ran_down", "walked_in", "blundered", "woke"]


class Lead(Struct):
    """Something that roused or steered a guard, as the whole table saw it."""

    kind: LeadKind
    turn: int
    phase: int
    facing: int
    status: Status
    walk: list[Hex]
    """Where the guard stood, and every hex since, up to the next lead."""
    seats: list[Seat]
    """Whose doing it was, or who was seen. A noise lists all who could have made it."""
    card: CardKey | None
    hex: Hex | None

    def sentence(self, pack: KeepPack, place: GridReference | None) -> Words:
        facts = {"seat": one_of(map(named, self.seats)), "status": STATUSES[self.status]}
        if self.card:
            facts["card"] = pack.title[self.card]
        if place:
            facts["place"] = place_name(place)
        match self.kind:
            case "noise" if place:
                return say("The guard hears {seat}'s {card} at {place}.", facts)
            case "noise" if self.card:
                return say("The guard hears {seat}'s {card}.", facts)
            case "noise":
                return say("The guard hears {seat}.", facts)
            case "card":
                return say("{seat} plays {card}, and the guard is {status}.", facts)
            case "light":
                return say("The guard turns towards the light that {seat} carries.", facts)
            case "posted":
                return say("{seat} sets foot on the vault tile, and its guard appears.", facts)
            case "sent":
                return say("{seat}'s {card} sends the guard to {place}.", facts)
            case "marker" if self.card:
                return say("The guard makes for the marker left by {seat}'s {card}.", facts)
            case "marker":
                return say("The guard makes for where {seat} was last seen.", facts)
            case "sighting":
                return say("The guard sees {seat} at {place}.", facts)
            case "pressed_on" if self.card:
                return say("{seat}'s {card} keeps the guard searching.", facts)
            case "pressed_on":
                return say("The guard keeps searching.")
            case "gave_up":
                return say("The guard turns back, and is still watchful.")
            case _:
                assert_never(self.kind)


def catch_sentence(how: Manner, seat: int, place: GridReference) -> Words:
    facts = {"seat": named(seat), "place": place_name(place)}
    match how:
        case "ran_down":
            return say("The guard runs {seat} down at {place}.", facts)
        case "walked_in":
            return say("The guard walks into {seat} at {place}.", facts)
        case "blundered":
            return say("{seat} walks into the guard at {place}.", facts)
        case "woke":
            return say("The guard looks up, and finds {seat} at {place}.", facts)
        case _:
            assert_never(how)


class Link(Worded):
    """One moment of the way to a catch: a lead, or the catch itself."""

    kind: LeadKind | Literal["catch"]
    text: Wording
    turn: int
    phase: int
    guard_hex: Hex
    facing: int
    status: Status
    sees: tuple[Hex, ...]
    path: list[Hex]
    """What the guard walked since the link before, up to `guard_hex`."""
    seats: list[Seat]
    card: CardKey | None
    hex: Hex | None
    """The noise, the marker, the thief or the guard's goal, if the table knew where that was."""
    place: GridReference | None


class Caught(Encounter, tag="caught"):
    chase: tuple[Hex, ...]
    """Every hex that the guard has run, from where the pursuit began. Empty without one."""
    discarded: int
    """How many Guard cards the thief loses."""
    how: Manner
    card: CardKey | None
    """The thief's last card."""
    trail: list[Hex]
    """The thief's last hexes, which are no secret now."""
    chain: list[Link]

    def words(self, pack: KeepPack) -> Words:
        return say("{guard:cap} catches {seat} at {place}.", self.fill(pack))

    def changes(self, pack: KeepPack) -> Iterable[Change]:
        if self.discarded:
            yield CardsMoved(place_of(self.seat), "discards", self.discarded)
