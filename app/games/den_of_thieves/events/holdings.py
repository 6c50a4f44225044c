"""Cards come into a thief's hands, and leave them."""

from collections.abc import Iterable, Sequence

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
from app.games.den_of_thieves.wording import filled


class TokenFound(ThiefAndCard, tag="token"):
    token: str

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        return [say("{actor:cap}'s token turns up {card}.", self.facts(pack))]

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

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        if self.role == "location":
            return (
                say("{actor:cap} has a way into {card}, and that may come in useful.", facts),
                say("Somebody at {card} owes {actor} a favour.", facts),
                say("{actor:cap} can always go to ground at {card}.", facts),
            )
        if self.role == "companion" and self.space is None:
            return (
                say("{actor:cap} calls in an old debt, and so gains the company of {card}.", facts),
                say("A word from {actor} brings {card} round the corner.", facts),
                say("With the Big Score in mind, {actor} sends for {card}.", facts),
            )
        if self.role == "companion":
            return (
                say("{card:cap} throws in with {actor}.", facts),
                say("When {actor} leaves, {card} comes too.", facts),
                say("From now on {card} is on {actor}'s side.", facts),
            )
        if self.space is None:
            return (
                say("With the Big Score in mind, {actor} gets hold of {card}.", facts),
                say("An earlier job has left {actor} with {card}.", facts),
                say("{actor:cap} has had {card} put by, and goes to fetch it.", facts),
            )
        return (
            say("{actor:cap} now has {card}.", facts),
            say("{actor:cap} makes off with {card}.", facts),
            say("{card:cap} goes home with {actor}.", facts),
        )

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
    says = "{actor:cap} makes {to} a present of {card}."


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

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        if self.companion:
            return [say("{actor:cap} leans on {card}.", self.facts(pack))]
        return [say("{actor:cap} makes use of {card}.", self.facts(pack))]


class PaidOff(ThiefAndCard, tag="paid_off"):
    """A card that was gathered on the way is used in the heist, for the first time."""

    role: str

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        if line := pack.entry[self.card].at_heist:
            return [filled(line, thief=self.actor.words())]
        if self.role != "location":
            return [say("This is what {actor} brought {card} along for.", facts)]
        return (
            say("A trick that {actor} picked up at {card} comes in useful now.", facts),
            say("{actor:cap} has a friend from {card} posted in just the right spot.", facts),
            say("{actor:cap} knows a short cut by way of {card}.", facts),
        )


class Sacrificed(ThiefAndCard, tag="sacrifice"):
    power: int
    """Its place among the card's powers."""
    role: str = "item"

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        if self.role == "companion":
            return (
                say("It is the last that {actor} will have of {card}.", facts),
                say("{card:cap} has done enough for {actor}, and is gone.", facts),
            )
        if self.role == "location":
            return (
                say("After this, {actor} can never go back to {card}.", facts),
                say("It uses up every favour that {actor} had at {card}.", facts),
            )
        return (
            say("It costs {actor} {card}.", facts),
            say("{actor:cap} will not see {card} again.", facts),
        )

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return discarded(self.actor, self.card)


class Lost(ThiefAndCard, tag="lost"):
    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        return (
            say("So much for {card}.", facts),
            say("{actor:cap} is the poorer by {card}.", facts),
            say("That is the end of {card}, as far as {actor} is concerned.", facts),
        )

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return discarded(self.actor, self.card)
