"""What a move costs, what harm and curses do, and recovery."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from app.engine import CardKey, Change, CountChanged, Happening, Words, place_of, say, sentences
from app.games.den_of_thieves.events.base import (
    Character,
    ListLine,
    ShowsCards,
    Varied,
    discarded,
    turned_up,
)
from app.games.den_of_thieves.pack.model import DenPack
from app.games.den_of_thieves.wording import filled


class Befell(ListLine, tag="consequence"):
    actor: Character
    price: str
    """Which of the pack's lists of consequences."""
    line: int
    does: str
    """`nothing`, `harm`, `curse` or `lose_item`."""
    ally: str | None
    trouble: int | None = None
    """The trouble whose own words are told for that line, if any."""
    card: CardKey | None = None
    """The card that the trouble comes from."""
    lead: int | None = None
    """The place in the pack's `looking_back` of a sentence that comes first."""

    def table(self, pack: DenPack) -> list[str]:
        return [one.text for one in pack.consequences.table(self.price)]

    def alike(self, pack: DenPack) -> list[int]:
        table = enumerate(pack.consequences.table(self.price))
        return [place for place, one in table if one.does == self.does]

    def words(self, pack: DenPack) -> Words:
        if self.trouble is not None and self.card:
            trouble = pack.troubles[self.trouble]
            own = trouble.hurt if self.does == "harm" else trouble.price
            lead = None if self.lead is None else filled(pack.looking_back[self.lead])
            told = filled(own, thief=self.actor.words(), card=pack.familiar(self.card))
            return sentences([lead, told])
        line = self.table(pack)[self.line]
        return filled(line, thief=self.actor.words(), who=pack.ally(self.ally or ""))


class Wounded(ShowsCards):
    actor: Character
    rating: int
    """The new rating, which is how many cards were drawn."""
    answers: int

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return [CountChanged(place_of(self.actor.seat), self.tag(), 1), *turned_up(self.cards)]


class Harmed(Wounded, tag="harm"):
    def words(self, pack: DenPack) -> Words:
        if self.answers:
            return say("{actor:cap} is hurt.", self.facts(pack))
        return say("{actor:cap} is hurt, and shakes it off for now.", self.facts(pack))


class Cursed(Wounded, tag="curse"):
    def words(self, pack: DenPack) -> Words:
        if self.answers:
            return say("{actor:cap} is cursed.", self.facts(pack))
        return say("{actor:cap} is cursed, and feels nothing yet.", self.facts(pack))


class TollTaken(ListLine):
    """What some ill answers do to a thief."""

    answers: ClassVar[int]

    actor: Character
    wound: str
    """`harm` or `curse`."""
    line: int | None
    """Its place in the pack's list. None: the antagonist tells their own."""

    def table(self, pack: DenPack) -> list[str]:
        return pack.tolls(self.wound, self.answers)

    def is_flight(self, pack: DenPack) -> bool:
        """The thief runs from the scene."""
        flights = pack.wound(self.wound).flights
        return self.line is not None and self.table(pack)[self.line] in flights

    def alike(self, pack: DenPack) -> list[int]:
        flights, fled = pack.wound(self.wound).flights, self.is_flight(pack)
        table = [] if self.line is None else self.table(pack)
        return [place for place, line in enumerate(table) if (line in flights) == fled]

    def words(self, pack: DenPack) -> Words:
        if self.line is None:
            return super().words(pack)
        return filled(self.table(pack)[self.line], thief=self.actor.words())


class Faltered(TollTaken, tag="falters"):
    answers = 1
    says = "{actor:cap} falters."


class LaidLow(TollTaken, tag="laid_low"):
    answers = 2
    says = "{actor:cap} is out of the scene."


class Retired(TollTaken, tag="retired"):
    held: list[CardKey]
    """What they had, which is discarded."""

    answers = 3
    says = "{actor:cap} is gone from the story."

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return discarded(self.actor, *self.held)


class Rested(Varied, tag="rested"):
    actor: Character
    harm: int
    """What is left."""
    successor: Character | None = None
    """Who is left to face the trouble."""

    def series(self) -> str:
        return f"{self.tag()}/{bool(self.successor)}"

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        if self.successor:
            return (
                say("{actor:cap} is too badly hurt for this, and leaves it to {successor}.", facts),
                say("{successor:cap} sends {actor} home to bed, and takes over.", facts),
                say("{actor:cap} can hardly stand, so it is up to {successor}.", facts),
            )
        return (
            say("Afterwards {actor} finds somewhere to lie low, and mends a little.", facts),
            say("{actor:cap} goes home to hot water and a clean bandage.", facts),
            say("Still sore, {actor} goes off and sleeps the clock round.", facts),
            say("Later, a friend with a needle and no questions patches {actor} up.", facts),
            say("{actor:cap} spends the next day in bed, and is the better for it.", facts),
            say("On the way home, {actor} has the damage seen to by a horse doctor.", facts),
            say("{actor:cap} ends the night with brown paper and vinegar.", facts),
            say("A landlady's poultice has {actor} nearly whole by morning.", facts),
        )

    def changes(self, pack: DenPack) -> Iterable[Change]:
        yield CountChanged(place_of(self.actor.seat), "harm", -1)


class CurseEased(Happening, tag="eased"):
    actor: Character
    curse: int
    """What is left."""

    def words(self, pack: DenPack) -> Words:
        if self.curse:
            return say("The curse on {actor} loosens its grip.", self.facts(pack))
        return say("The curse on {actor} lifts.", self.facts(pack))

    def changes(self, pack: DenPack) -> Iterable[Change]:
        yield CountChanged(place_of(self.actor.seat), "curse", -1)
