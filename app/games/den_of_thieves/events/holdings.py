"""Cards come into a thief's hands, and leave them."""

from collections.abc import Iterable, Sequence

from app.engine import (
    CardKey,
    CardsMoved,
    Change,
    CountChanged,
    Happening,
    Words,
    place_of,
    printed,
    say,
)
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
    says = "{actor:cap}'s token turns up {card}."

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


class Holding(ThiefAndCard):
    """An event whose words depend on what the card is to the thief."""

    role: str
    """`item`, `companion` or `location`."""

    def series(self) -> str:
        return f"{self.tag()}/{self.role}"

    def named(self, pack: DenPack) -> dict[str, Words]:
        place = pack.entry[self.card].place if self.role == "location" else None
        card = printed(place) if place else pack.mention(self.card)
        return {"actor": self.actor.words(), "card": card}


class Gained(Holding, tag="gained"):
    space: int | None
    """Where it lay, unless a token found it in the deck."""

    def series(self) -> str:
        return f"{super().series()}/{'deck' if self.space is None else 'map'}"

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        """A token's find comes last in its sentence, since its description follows."""
        facts = self.named(pack)
        if self.role == "location":
            return (
                say("With the Big Score in mind, {actor} looks up an old way into {card}.", facts),
                say("{actor:cap} is owed a favour or two at {card}.", facts),
                say("{actor:cap} arranges a place to go to ground, at {card}.", facts),
                say("{actor:cap} still has friends at {card}.", facts),
                say("{actor:cap} spends an evening learning the ins and outs of {card}.", facts),
            )
        if self.role == "companion" and self.space is None:
            return (
                say("{actor:cap} calls in an old debt, and so gains the company of {card}.", facts),
                say("{actor:cap} passes a word along, and it fetches {card}.", facts),
                say("Needing another pair of hands, {actor} sends for {card}.", facts),
                say("A promise of a share brings {actor} the help of {card}.", facts),
                say("{actor:cap} knocks at a certain door, and comes away with {card}.", facts),
                say("Over a late supper, {actor} recruits {card}.", facts),
                say("{actor:cap} knows just who is needed, and it is {card}.", facts),
            )
        if self.role == "companion":
            return (
                say("{card:cap} throws in with {actor}.", facts),
                say("When {actor} leaves, {card} comes too.", facts),
                say("From now on {card} is on {actor}'s side.", facts),
                say("{actor:cap} has won over {card}.", facts),
                say("{card:cap} asks {actor} when they start.", facts),
            )
        if self.space is None:
            return (
                say("{actor:cap} has a word with a fence, and comes by {card}.", facts),
                say("An earlier job has left {actor} with {card}.", facts),
                say("{actor:cap} goes to a certain loose brick, and collects {card}.", facts),
                say("{actor:cap} redeems an old pawn ticket, and gets back {card}.", facts),
                say("A night at cards leaves {actor} with {card}.", facts),
            )
        return (
            say("{actor:cap} now has {card}.", facts),
            say("{actor:cap} makes off with {card}.", facts),
            say("{card:cap} goes home with {actor}.", facts),
            say("{actor:cap} helps {card} to disappear.", facts),
            say("And so {card} passes to {actor}.", facts),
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


class PaidOff(Holding, tag="paid_off"):
    """A card that was gathered on the way is used in the heist, for the first time."""

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.named(pack)
        if line := pack.entry[self.card].at_heist:
            return [filled(line, thief=self.actor.words())]
        if self.role != "location":
            return [say("This is what {actor} brought {card} along for.", facts)]
        return (
            say("A trick that {actor} picked up at {card} comes in useful now.", facts),
            say("{actor:cap} has a friend from {card} posted in just the right spot.", facts),
            say("{actor:cap} knows a short cut by way of {card}.", facts),
        )


class Sacrificed(Holding, tag="sacrifice"):
    power: int
    """Its place among the card's powers."""

    def _heals(self, pack: DenPack) -> bool:
        return pack.entry[self.card].all_powers[self.power].gives == "healing"

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.named(pack)
        if self._heals(pack):
            return [say("{card:cap} closes {actor}'s wound, and cannot be asked to again.", facts)]
        if self.role == "companion":
            return (
                say(
                    "{card:cap} does one last thing for {actor}, and calls it quits.",
                    facts,
                ),
                say("{card:cap} has done enough for {actor}, and is gone.", facts),
            )
        if self.role == "location":
            return (
                say(
                    "{actor:cap} calls in a favour from {card}, and can never go back there.", facts
                ),
                say("It takes every friend that {actor} had at {card}.", facts),
            )
        return (
            say("{actor:cap} has to give up {card} in the attempt.", facts),
            say("{actor:cap} throws {card} into the bargain, and will not see it again.", facts),
        )

    def changes(self, pack: DenPack) -> Iterable[Change]:
        yield from discarded(self.actor, self.card)
        if self._heals(pack):
            yield CountChanged(place_of(self.actor.seat), "harm", -1)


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
