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
from app.engine.words import Arguments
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
        if self.role == "companion" and self.is_known():
            card = pack.familiar(self.card)
        return {"actor": self.actor.words(), "card": card}

    def is_known(self) -> bool:
        """The story has introduced the card."""
        return True


class Gained(Holding, tag="gained"):
    space: int | None
    """Where it lay, unless a token found it in the deck."""
    pressed: bool = False
    """The thief is in the thick of things, and in no position to go and fetch it."""

    def is_known(self) -> bool:
        return self.space is not None

    def series(self) -> str:
        return f"{super().series()}/{self.space is None}/{self.pressed}"

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.named(pack)
        if self.role == "location":
            if line := pack.entry[self.card].found:
                return [filled(line, thief=self.actor.words())]
            return [say("With the Big Score in mind, {actor} has made friends at {card}.", facts)]
        if self.role == "companion":
            return _won_over(facts) if self.space is not None else _sent_for(facts, self.pressed)
        if self.space is not None:
            return _taken(facts)
        if (line := pack.entry[self.card].obtained) and not self.pressed:
            return [filled(line, thief=self.actor.words())]
        return _fetched(facts, self.pressed)

    def changes(self, pack: DenPack) -> Iterable[Change]:
        source = DECK if self.space is None else place_of_space(self.space)
        yield CardsMoved(source, place_of(self.actor.seat), 1, self.cards)


def _won_over(facts: Arguments) -> Sequence[Words]:
    return (
        say("So {card} throws in with {actor}, for a share of the Big Score.", facts),
        say("When {actor} leaves, {card} comes too.", facts),
        say("From now on {card} is on {actor}'s side.", facts),
        say("{actor:cap} mentions the Big Score, and {card} is in.", facts),
        say("Before long, {card} is part of {actor}'s plan.", facts),
        say("{actor:cap} can count on {card} when the night comes.", facts),
    )


def _taken(facts: Arguments) -> Sequence[Words]:
    return (
        say("{actor:cap} gets {card} safely away, to keep for the Big Score.", facts),
        say("{actor:cap} makes off with {card}.", facts),
        say("{actor:cap} is three streets away with {card} before anybody thinks to look.", facts),
        say("Within the hour {actor} has {card} well hidden.", facts),
        say("{actor:cap} comes away with {card}, and begins to see a use for it.", facts),
        say("That leaves {card} to {actor}, who does not wait to be asked.", facts),
        say("{actor:cap} takes {card}, and does not stop to give a receipt.", facts),
        say("So {card} goes to {actor}, and into the plan.", facts),
        say("{actor:cap} leaves by the back streets, with {card}.", facts),
        say("{actor:cap} has {card} now, and the Big Score looks a little easier.", facts),
        say("Nobody stops {actor} from leaving with {card}.", facts),
    )


def _sent_for(facts: Arguments, pressed: bool) -> Sequence[Words]:
    """A token's find comes last in its sentence, since its description follows."""
    if pressed:
        return (
            say("Needing a friend in a hurry, {actor} gets word to {card}.", facts),
            say("{actor:cap} is in a tight place, and manages to send for {card}.", facts),
        )
    return (
        say("Many hands make light fingers, so {actor} sends for {card}.", facts),
        say("Thinking it over afterwards, {actor} sees that the job needs {card}.", facts),
        say("With the job in mind, {actor} calls in an old debt, and recruits {card}.", facts),
        say("Later, over supper, {actor} offers a share of the Big Score to {card}.", facts),
        say("The plan is still one short, so {actor} enlists {card}.", facts),
        say("After that, {actor} wants company on the night, and gets it from {card}.", facts),
        say("Word of the job is getting about, and it brings {actor} a recruit: {card}.", facts),
    )


def _fetched(facts: Arguments, pressed: bool) -> Sequence[Words]:
    if pressed:
        return (
            say("{actor:cap} has not come unprepared, and can call on {card}.", facts),
            say("{actor:cap} has been keeping something back for such a moment: {card}.", facts),
        )
    return (
        say("Nerve alone will not do the job, so {actor} asks a fence for {card}.", facts),
        say("Then {actor} digs up the spoils of an old job, to use on this one: {card}.", facts),
        say("It is also time that {actor} got {card} out of pawn.", facts),
        say("Later that night {actor} wins something useful at cards: {card}.", facts),
        say("Afterwards {actor} collects something put by for the job: {card}.", facts),
        say("To better the odds on the night, {actor} spends a life's savings on {card}.", facts),
    )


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
        if self._heals(pack) and self.role == "companion":
            return [say("{card:cap} stitches {actor} up, calls the debt paid, and goes.", facts)]
        if self._heals(pack):
            return [say("Healing {actor}'s wound takes all that is left of {card}.", facts)]
        if self.role == "companion":
            return (
                say("{card:cap} has risked enough for {actor}, and has to run for it.", facts),
                say(
                    "{card:cap} draws the danger away from {actor}, and does not come back.", facts
                ),
                say("{card:cap} does all that was promised to {actor}, and then leaves.", facts),
            )
        if self.role == "location":
            return (
                say("{actor:cap} calls in the last favour that is owed at {card}.", facts),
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
    explained: bool = True
    """The story has just said how."""

    def series(self) -> str:
        return f"{self.tag()}/{self.explained}"

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        if self.explained:
            return (
                say("That costs {actor} {card}.", facts),
                say("What {actor} loses by it is {card}.", facts),
                say("The price, for {actor}, turns out to be {card}.", facts),
            )
        return (
            say("There has been a witness, and silence costs {actor} {card}.", facts),
            say("While {actor} is busy with all this, somebody makes off with {card}.", facts),
            say("In the confusion, {actor} loses {card}.", facts),
            say("A lighter hand has been at work meanwhile, and {actor} is without {card}.", facts),
        )

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return discarded(self.actor, self.card)
