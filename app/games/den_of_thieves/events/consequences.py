"""What a move costs, what harm and curses do, and recovery."""

from collections.abc import Iterable
from typing import ClassVar

from app.engine import CardKey, Change, CountChanged, Happening, Words, place_of, say, say_n
from app.games.den_of_thieves.events.base import Character, ShowsCards, discarded, turned_up
from app.games.den_of_thieves.pack.model import DenPack
from app.games.den_of_thieves.wording import filled


class Befell(Happening, tag="consequence"):
    actor: Character
    price: str
    """Which of the pack's lists of consequences."""
    line: int
    does: str
    """`nothing`, `harm`, `curse` or `lose_item`."""
    ally: str | None

    def words(self, pack: DenPack) -> Words:
        line = pack.consequences.table(self.price)[self.line].text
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
        facts = self.facts(pack)
        if not self.answers:
            return say("{actor:cap} is hurt (harm {rating}) and shakes it off for now.", facts)
        return say_n(
            "{actor:cap} is hurt (harm {rating}) and draws {count} ill answer.",
            "{actor:cap} is hurt (harm {rating}) and draws {count} ill answers.",
            facts,
            count=self.answers,
        )


class Cursed(Wounded, tag="curse"):
    def words(self, pack: DenPack) -> Words:
        facts = self.facts(pack)
        if not self.answers:
            return say("{actor:cap} is cursed (curse {rating}) and shakes it off for now.", facts)
        return say_n(
            "{actor:cap} is cursed (curse {rating}) and draws {count} ill answer.",
            "{actor:cap} is cursed (curse {rating}) and draws {count} ill answers.",
            facts,
            count=self.answers,
        )


class TollTaken(Happening):
    """What some ill answers do to a thief."""

    answers: ClassVar[int]

    actor: Character
    wound: str
    """`harm` or `curse`."""
    line: int | None
    """Its place in the pack's list. None: the antagonist tells their own."""

    def words(self, pack: DenPack) -> Words:
        if self.line is None:
            return super().words(pack)
        return filled(pack.tolls(self.wound, self.answers)[self.line], thief=self.actor.words())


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


class Rested(Happening, tag="rested"):
    actor: Character
    harm: int
    """What is left."""
    says = "{actor:cap} lies low and mends (harm {harm})."

    def changes(self, pack: DenPack) -> Iterable[Change]:
        yield CountChanged(place_of(self.actor.seat), "harm", -1)
