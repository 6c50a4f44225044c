"""What the cards' entries say. The state keeps these same facts, as the brief and as lore."""

from collections.abc import Iterable

from msgspec import Struct

from app.engine import CardKey, CardsMoved, Change, Words, printed, say, sentences, verbatim
from app.games.den_of_thieves.events.base import (
    DECK,
    Character,
    HouseLine,
    place_of_space,
    turned_up,
)
from app.games.den_of_thieves.pack.effects import Effect
from app.games.den_of_thieves.pack.model import DenPack
from app.games.den_of_thieves.wording import filled


class Introduction(Struct, tag="introduction", frozen=True):
    """A card comes into a scene."""

    card: CardKey
    again: bool
    visits: int = 0
    """How many scenes it has been in before."""
    named: bool = False
    """Its name is left out, since the story has just given it."""
    second: bool = False
    """Another card has come into the scene before it."""

    def words(self, pack: DenPack) -> Words:
        entry, card = pack.entry[self.card], pack.mention(self.card)
        if self.named:
            return printed(entry.flavour)
        if not self.again:
            return sentences([say("{card}.", card=printed(entry.name)), printed(entry.flavour)])
        if self.second:
            also = (
                say("{card:cap} is here too.", card=card),
                say("And here, again, is {card}.", card=card),
                say("There is also {card} to reckon with.", card=card),
            )
            return also[self.visits % len(also)]
        returns = (
            say("{card:cap}, once more.", card=card),
            say("Back to {card}.", card=card),
            say("{card:cap}, yet again.", card=card),
            say("The story comes round again to {card}.", card=card),
            say("All roads seem to lead to {card}.", card=card),
            say("There is no getting away from {card}.", card=card),
        )
        return returns[max(0, self.visits - 1) % len(returns)]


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

    def verb(self, pack: DenPack) -> Effect:
        return pack.entry[self.card].scripts[self.occasion][self.step]

    def others(self, pack: DenPack) -> list[str]:
        """The results that could be told instead, with nothing else changed."""
        verb = self.verb(pack)
        rows = [] if verb.tag or not verb.is_table else verb.lines().items()
        return [result for result, row in rows if result != self.result and "{card}" not in row]

    def words(self, pack: DenPack) -> Words:
        verb = self.verb(pack)
        name = pack.who if verb.finds_person else pack.mention
        return filled(
            verb.lines()[self.result],
            card=name(self.drawn) if self.drawn else say("nobody"),
            who=pack.who(self.person) if self.person else say("the stranger"),
            thief=self.actor.words(),
        )


class UntypedLine(Struct, tag="untyped", frozen=True):
    """Words from a game that was saved before they were kept as facts."""

    text: str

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

    def words(self, pack: DenPack) -> Words:
        return sentences(line.words(pack) for line in self.lines)

    def changes(self, pack: DenPack) -> Iterable[Change]:
        yield from turned_up(self.cards)
        for one in self.placed:
            yield CardsMoved(DECK, place_of_space(one.space), 1, [one.card])
