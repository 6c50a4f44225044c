"""What the cards' entries say. The state keeps these same facts, as the brief and as lore."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from msgspec import Struct

from app.engine import CardKey, CardsMoved, Change, Words, say, sentences, verbatim
from app.games.den_of_thieves.events.base import (
    DECK,
    Character,
    HouseLine,
    place_of_space,
    turned_up,
)
from app.games.den_of_thieves.pack.effects import Effect
from app.games.den_of_thieves.pack.model import DenPack
from app.games.den_of_thieves.wording import filled, fixed

Way = Literal["first", "again", "also", "named", "inside", "score"]


class Introduction(Struct, tag="introduction", frozen=True):
    """A card comes into a scene."""

    card: CardKey
    actor: Character
    way: Way
    """`named`: the story has just given its name. `inside`: it is a gaol that holds the thief."""
    line: int | None = None
    """Its place among the pack's arrivals for that way, or among the sentences here."""
    new: bool = False
    """The story has not met it, so it is described."""
    aside: bool = False
    """The house will make nothing of it in this scene."""

    def words(self, pack: DenPack) -> Words:
        entry = pack.entry[self.card]
        says_all = entry.arrival and not entry.described and self.way != "named"
        described = pack.description(self.card) if self.new and not says_all else None
        return sentences([self._arrival(pack), described])

    def _arrival(self, pack: DenPack) -> Words | None:
        facts = {"actor": self.actor.words(), "card": pack.mention(self.card)}
        if self.way == "named":
            return None
        if self.aside:
            return say("{card:cap} is also to be found here.", facts)
        if self.way == "score":
            return self._homework(pack, facts)
        if self.way == "inside":
            days = (
                say("Another day goes by for {actor} in {card}.", facts),
                say("{actor:cap} scratches one more mark on the wall of {card}.", facts),
                say("{actor:cap} is getting to know {card} very well.", facts),
                say("The bell of {card} rings for slops, and {actor} is still there.", facts),
            )
            return days[(self.line or 0) % len(days)]
        if self.line is None and pack.entry[self.card].met_as == "event":
            return say("{actor:cap} hears more of {card}.", facts)
        if self.line is None:
            return say("The night brings {actor} to {card}.", facts)
        line = pack.arrivals_at(self.card, self.way)[self.line]
        return filled(line, thief=facts["actor"], card=facts["card"])

    def _homework(self, pack: DenPack, facts: dict[str, Words]) -> Words:
        """By its part in the Big Score."""
        if self.line == 0:
            return say("{actor:cap} has been studying {card}.", facts)
        if self.line == 1:
            return say("{actor:cap} has been asking about {who}.", facts, who=pack.who(self.card))
        return say("{actor:cap} has got hold of a full description of {card}.", facts)


class ScriptLine(Struct, tag="script", frozen=True):
    """How one step of a card's script came out."""

    card: CardKey
    occasion: str
    """Which of the card's scripts."""
    step: int
    result: str
    actor: Character
    drawn: CardKey | None
    """The card that the script drew last."""
    person: CardKey | None
    """Whom a meeting or a reunion is with."""
    aside: bool = False
    """The house will make nothing of it, so it is shown beside the story."""

    def verb(self, pack: DenPack) -> Effect:
        return pack.entry[self.card].scripts[self.occasion][self.step]

    def others(self, pack: DenPack) -> list[str]:
        """The results that could be told instead, with nothing else changed."""
        verb = self.verb(pack)
        rows = [] if verb.tag or not verb.is_table else verb.lines.items()
        return [result for result, row in rows if result != self.result and "{card}" not in row]

    def words(self, pack: DenPack) -> Words:
        verb = self.verb(pack)
        if "{" not in (line := verb.lines[self.result]):
            return fixed(line)
        name = pack.who if verb.finds_person else pack.mention
        return filled(
            line,
            card=name(self.drawn) if self.drawn else say("nobody"),
            who=pack.who(self.person) if self.person else say("the stranger"),
            thief=self.actor.words(),
        )


class UntypedLine(Struct, tag="untyped", frozen=True):
    """Words from a game that was saved before they were kept as facts."""

    text: str

    aside: ClassVar[bool] = False

    def words(self, pack: DenPack) -> Words:
        return verbatim(self.text)


BriefLine = Introduction | ScriptLine | UntypedLine


class Placement(Struct, frozen=True):
    card: CardKey
    space: int


class Briefed(HouseLine, tag="brief"):
    """A paragraph: all that one card's entry says before anything else happens."""

    card: CardKey
    lines: list[BriefLine] = []
    cards: list[CardKey] = []
    """The playing cards that are shown beside it."""
    placed: list[Placement] = []
    """The cards that it put on the map."""
    aside: bool = False
    """Its lines are threads for the players to pick up, and no part of the story."""

    def words(self, pack: DenPack) -> Words:
        return sentences(line.words(pack) for line in self.lines)

    def changes(self, pack: DenPack) -> Iterable[Change]:
        yield from turned_up(self.cards)
        for one in self.placed:
            yield CardsMoved(DECK, place_of_space(one.space), 1, [one.card])
