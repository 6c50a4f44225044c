"""The events of a Players Movement Phase."""

from collections.abc import Iterable

from app.engine import (
    CardKey,
    CardsMoved,
    Change,
    Happening,
    Revealed,
    Seat,
    Words,
    all_of,
    named,
    place_of,
    say,
    sentences,
)
from app.games.black_keep.events.facts import ThiefLocated, place_name, spent_by
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.geometry.keep import GridReference
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.terms import FUTILITIES, Futility


class CardsRevealed(Happening, tag="reveal"):
    cards: list[CardKey | None]
    """Each seat's card, or None for a thief who has been caught."""
    first: Seat
    """They resolve clockwise from this seat."""
    turn: int
    phase: int

    def _plays(self) -> list[tuple[int, str]]:
        plays = list(enumerate(self.cards))
        return [(seat, card) for seat, card in plays[self.first :] + plays[: self.first] if card]

    def words(self, pack: KeepPack) -> Words:
        plays = (
            say("{seat} plays {card}", seat=named(seat), card=pack.title[card])
            for seat, card in self._plays()
        )
        return say("{plays}.", plays=all_of(plays))

    def changes(self, pack: KeepPack) -> Iterable[Change]:
        for seat, card in self._plays():
            pile = "table" if card in pack.card else spent_by(seat)
            yield Revealed(place_of(seat), card)
            yield CardsMoved(place_of(seat), pile, 1, [card])


class Aimed(Happening, tag="aimed"):
    seat: Seat
    card: CardKey
    to: Hex
    place: GridReference

    def words(self, pack: KeepPack) -> Words:
        return say("{seat} aims {card} at {place}.", self.facts(pack), place=place_name(self.place))


class Wasted(Happening, tag="wasted"):
    """A Guard card did nothing. Only its player is told, if the reason rests on their hex."""

    seat: Seat
    card: CardKey
    why: Futility

    def words(self, pack: KeepPack) -> Words:
        return sentences(
            [say("{seat}'s {card} does nothing.", self.facts(pack)), FUTILITIES[self.why]]
        )


class Rested(ThiefLocated, tag="rest"):
    cards: list[CardKey]
    """The spent cards that come back, Rest among them."""
    says = "{seat} rests at {place}."

    def changes(self, pack: KeepPack) -> Iterable[Change]:
        yield CardsMoved(spent_by(self.seat), place_of(self.seat), len(self.cards), self.cards)


class TookTreasure(ThiefLocated, tag="treasure"):
    treasure: CardKey
    says = "{seat} reaches the vault and takes the {treasure}."

    def changes(self, pack: KeepPack) -> Iterable[Change]:
        yield Revealed(place_of(self.seat), self.treasure)


class Exposed(ThiefLocated, tag="exposed"):
    treasure: CardKey
    came_from: Hex | None
    """Where the thief's marker was, if it was on the map."""
    says = "The Treasure gives {seat} away at {place}."


class Stayed(Happening):
    """Tells a thief that their card came to nothing."""

    seat: Seat
    hex: Hex
    card: CardKey

    def words(self, pack: KeepPack) -> Words:
        return say(self.says, seat=named(self.seat), card=pack.title[self.card])


class Forbidden(Stayed, tag="stayed.forbidden"):
    treasure: CardKey
    says = "The Treasure forbids {card}, so {seat} stays put."


class Blocked(Stayed, tag="stayed.blocked"):
    says = "The way is shut, so {seat} stays put."


class FoundNothing(Stayed, tag="stayed.empty_handed"):
    says = "{seat} comes away with nothing."
