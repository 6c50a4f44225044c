"""What the cards' entries say. The state keeps these same facts, as the brief and as lore."""

from collections.abc import Iterable

from msgspec import Struct

from app.engine import CardKey, CardsMoved, Change, Words, printed, say, sentences, verbatim
from app.games.den_of_thieves.events.base import (
    DECK,
    Character,
    ShowsCards,
    place_of_space,
    turned_up,
)
from app.games.den_of_thieves.pack.model import DenPack
from app.games.den_of_thieves.wording import filled


class Introduction(Struct, tag="introduction", frozen=True):
    """A card comes into a scene."""

    card: CardKey
    again: bool

    def words(self, pack: DenPack) -> Words:
        entry = pack.entry[self.card]
        if self.again:
            return say("{card}, once more.", card=printed(entry.name))
        return sentences([say("{card}.", card=printed(entry.name)), printed(entry.flavour)])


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

    def words(self, pack: DenPack) -> Words:
        verb = pack.entry[self.card].scripts[self.occasion][self.step]
        return script_words(pack, verb.lines()[self.result], self.actor, self.drawn, self.person)


def script_words(
    pack: DenPack, text: str, actor: Character, drawn: str | None = None, person: str | None = None
) -> Words:
    card = pack.mention(drawn) if drawn else say("nobody")
    who = pack.mention(person) if person else say("the stranger")
    return filled(text, card=card, who=who, thief=actor.words())


class UntypedLine(Struct, tag="untyped", frozen=True):
    """Words from a game that was saved before they were kept as facts."""

    text: str

    def words(self, pack: DenPack) -> Words:
        return verbatim(self.text)


BriefLine = Introduction | ScriptLine | UntypedLine


class Placement(Struct, frozen=True):
    card: CardKey
    space: int


class Briefed(ShowsCards, tag="brief"):
    """A paragraph: all that one card's entry says before anything else happens."""

    card: CardKey
    lines: list[BriefLine] = []
    placed: list[Placement] = []
    """The cards that it put on the map."""

    def words(self, pack: DenPack) -> Words:
        return sentences(line.words(pack) for line in self.lines)

    def changes(self, pack: DenPack) -> Iterable[Change]:
        yield from turned_up(self.cards)
        for one in self.placed:
            yield CardsMoved(DECK, place_of_space(one.space), 1, [one.card])
