"""Cards come into a thief's hands, and leave them."""

from collections.abc import Iterable

from app.engine import CardKey, CardsMoved, Change, Happening, Words, place_of, say
from app.games.den_of_thieves.events.base import (
    DECK,
    Character,
    ThiefAndCard,
    discarded,
    place_of_space,
    turned_up,
)
from app.games.den_of_thieves.pack.model import DenPack


class TokenFound(ThiefAndCard, tag="token"):
    token: str
    says = "{actor}'s token turns up {card}."

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return turned_up(self.cards)


class NothingFound(Happening, tag="nothing_found"):
    """The thief keeps the token."""

    actor: Character
    token: str
    refused: CardKey | None = None
    """The token's first find, if this was its second search."""

    def words(self, pack: DenPack) -> Words:
        if self.refused:
            return say("The deck holds no other, so the token is returned.")
        return say("The deck has nothing for {actor}, who keeps the token.", self.facts(pack))


class Gained(ThiefAndCard, tag="gained"):
    role: str
    """`item`, `companion` or `location`."""
    space: int | None
    """Where it lay, unless a token found it in the deck."""

    def words(self, pack: DenPack) -> Words:
        if self.role == "companion":
            return say("{card:cap} throws in with {actor}.", self.facts(pack))
        if self.role == "location":
            return say("{actor:cap} has a way into {card}.", self.facts(pack))
        return say("{actor:cap} now has {card}.", self.facts(pack))

    def changes(self, pack: DenPack) -> Iterable[Change]:
        source = DECK if self.space is None else place_of_space(self.space)
        yield CardsMoved(source, place_of(self.actor.seat), 1, self.cards)


class Passed(Happening, tag="gift.thief"):
    actor: Character
    card: CardKey
    to: Character
    says = "{card:cap} passes from {actor} to {to}."

    def changes(self, pack: DenPack) -> Iterable[Change]:
        yield CardsMoved(place_of(self.actor.seat), place_of(self.to.seat), 1, [self.card])


class CardGivenUp(Happening):
    actor: Character
    card: CardKey

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return discarded(self.actor, self.card)


class Presented(CardGivenUp, tag="gift.person"):
    to: CardKey
    says = "{actor:cap} makes a present of {card}."


class Parted(CardGivenUp, tag="parted"):
    says = "{actor:cap} parts with {card}."


class WagePaid(CardGivenUp, tag="wage.paid"):
    to: CardKey
    says = "{to:cap} takes {card} as wages."


class WageUnpaid(CardGivenUp, tag="wage.unpaid"):
    says = "Unpaid, {card} leaves {actor}."


class PowerUsed(ThiefAndCard, tag="power"):
    power: int
    """Its place among the card's powers."""
    companion: bool
    flipped: bool

    def words(self, pack: DenPack) -> Words:
        if self.companion:
            return say("{actor} leans on {card}.", self.facts(pack))
        return say("{actor} makes use of {card}.", self.facts(pack))


class Sacrificed(ThiefAndCard, tag="sacrifice"):
    power: int
    """Its place among the card's powers."""
    says = "{actor:cap} gives up {card}."

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return discarded(self.actor, self.card)


class Lost(ThiefAndCard, tag="lost"):
    says = "So much for {card}."

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return discarded(self.actor, self.card)
