"""The events of the Initiative and Resource Phases."""

from collections.abc import Iterable

from msgspec import Struct

from app.engine import CardKey, CardsMoved, Change, Happening, Seat, Words, all_of, place_of, say
from app.games.black_keep.events.facts import spent_by
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.terms import MarkerReason


class TurnBegan(Happening, tag="round.turn"):
    turn: int
    first: Seat
    last: bool
    """Dawn comes after it."""

    def words(self, pack: KeepPack) -> Words:
        if self.last:
            return say("Turn {turn}, the last before dawn", turn=self.turn)
        return say("Turn {turn}", turn=self.turn)


class LiftedMarker(Struct):
    seat: Seat
    hex: Hex
    why: MarkerReason


class Cleared(Happening, tag="cleared"):
    markers: list[LiftedMarker]
    calmed: list[int]
    """The numbers of the guards who are back to their usual status."""

    def words(self, pack: KeepPack) -> Words:
        if not self.markers:
            return say("The guards settle back into their rounds.")
        if not self.calmed:
            return say("Old markers leave the map.")
        return say("Old markers leave the map, and the guards settle back into their rounds.")


class Purchase(Happening):
    seat: Seat
    coins: list[CardKey]

    def words(self, pack: KeepPack) -> Words:
        return say(self.says, self.facts(pack), coins=all_of(pack.title[c] for c in self.coins))

    def payment(self) -> Change:
        return CardsMoved(place_of(self.seat), spent_by(self.seat), len(self.coins), self.coins)


class Bought(Purchase, tag="bought.face_up"):
    card: CardKey
    says = "{seat} buys {card} with {coins}."

    def changes(self, pack: KeepPack) -> Iterable[Change]:
        yield self.payment()
        yield CardsMoved(f"market:{self.card}", place_of(self.seat), 1, [self.card])


class BoughtFaceDown(Purchase, tag="bought.face_down"):
    says = "{seat} buys a face-down card with {coins}."

    def changes(self, pack: KeepPack) -> Iterable[Change]:
        return self.payment(), CardsMoved("deck", place_of(self.seat), 1)


class Drew(Happening, tag="drawn"):
    """Tells the buyer of a face-down card what it is."""

    seat: Seat
    card: CardKey
    says = "{seat}'s new card is {card}."
