"""A move's draws and questions, and what other thieves do about them."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from app.engine import (
    CardKey,
    CardsMoved,
    Change,
    Happening,
    Seat,
    Words,
    all_of,
    printed,
    say,
    say_n,
    sentences,
    verbatim,
)
from app.games.den_of_thieves.events.base import (
    ACES,
    DECK,
    Character,
    ListLine,
    ShowsCards,
    Varied,
    turned_up,
)
from app.games.den_of_thieves.moves import HORSEMEN, MOVES
from app.games.den_of_thieves.pack.model import DenPack
from app.games.den_of_thieves.wording import filled

READING_MS = 2500
"""How long a draw stays on screen."""


class Asked(Struct, frozen=True):
    """One question of a move. Those past the move's own were added by a hinderer."""

    move: str
    number: int
    added_by: Character | None = None
    written: str = ""
    """The hinderer's own words for it, if they wrote any."""

    def words(self, pack: DenPack) -> Words:
        if self.written:
            return verbatim(self.written)
        if self.added_by:
            return say("Do you slip the snare that {thief} laid?", thief=self.added_by.words())
        return MOVES[self.move].questions[self.number].text


class Drew(ShowsCards, tag="draw"):
    actor: Character
    move: str
    answers: int
    maybes: int

    def words(self, pack: DenPack) -> Words:
        got = [say_n("{count} answer", "{count} answers", count=self.answers)]
        if self.maybes:
            got.append(say_n("{count} maybe", "{count} maybes", count=self.maybes))
        facts, move = self.facts(pack), MOVES[self.move].name
        return say("{actor:cap} draws for {move}: {result}.", facts, move=move, result=all_of(got))

    def changes(self, pack: DenPack) -> Iterable[Change]:
        return turned_up(self.cards)


class AcePlayed(Happening, tag="ace"):
    actor: Character
    card: CardKey
    covered: CardKey | None

    def words(self, pack: DenPack) -> Words:
        return say("{card} comes into play.", card=printed(pack.entry[self.card].name))

    def changes(self, pack: DenPack) -> Iterable[Change]:
        yield CardsMoved(DECK, ACES, 1, [self.card])


class SideTaken(Happening):
    actor: Character
    mover: Character
    move: str
    trust: int
    """The mover's trust in the actor, which is how many cards the actor draws."""


class WillHelp(SideTaken, tag="help"):
    says = "{actor:cap} will help."


class WillHinder(SideTaken, tag="hinder"):
    says = "{actor:cap} will hinder."


class AnswerGiven(Happening, tag="meddled.given"):
    actor: Character
    mover: Character
    ally: str | None
    """Who gives it, if it is the mover's own ally and no thief."""

    def words(self, pack: DenPack) -> Words:
        giver = pack.ally(self.ally) if self.ally else self.actor.words()
        return say("{giver:cap} gives {mover} one more answer.", self.facts(pack), giver=giver)


class QuestionAdded(Happening, tag="meddled.added"):
    actor: Character
    mover: Character
    question: Asked
    says = "{actor:cap} adds a question: {question}"


class QuestionAnswered(Happening, tag="meddled.answered"):
    actor: Character
    mover: Character
    question: Asked
    well: bool

    def words(self, pack: DenPack) -> Words:
        if self.well:
            return say("{actor:cap} answers “{question}” for them.", self.facts(pack))
        return say("{actor:cap} answers “{question}” against them.", self.facts(pack))


class Outcome(Happening, tag="outcome"):
    """Every question of one draw is settled."""

    thief: int
    """The actor's id."""
    actor: Character
    move: str
    settled: list[bool]
    """For each question, whether it went the actor's way."""
    added: list[Asked]
    """The questions after the move's own."""
    ally: str | None

    def words(self, pack: DenPack) -> Words:
        move, facts = MOVES[self.move], {"actor": self.actor.words()}
        if self.ally:
            facts["ally"] = pack.ally(self.ally)
        assert move.attempt
        told = [move.attempt(facts), *self._replies()]
        for asked in self.added:
            question = asked.words(pack)
            if self.settled[asked.number]:
                told.append(say("“{question}” That goes well.", question=question))
            else:
                told.append(say("“{question}” That goes badly.", question=question))
        return sentences(told)

    def _replies(self) -> list[Words | None]:
        move = MOVES[self.move]
        if self.move in HORSEMEN:
            return [] if any(self.settled) else [say("There is nothing to be learned.")]
        if move.second_only and self.settled[:2] == [False, True]:
            return [move.second_only]
        pairs = zip(move.questions, self.settled, strict=False)
        return [question.good if well else question.bad for question, well in pairs]


class MoveTold(ListLine, tag="deed.plain"):
    """How the story has a move that no trouble words."""

    actor: Character
    move: str
    well: bool
    line: int
    """Its place among the pack's tellings."""
    mover: Character | None
    """The thief who is helped or hindered."""
    ally: str | None
    stands_in_for: Seat | None = None
    """The story leaves it out if this seat has just told the deed in a passage of its own."""

    def table(self, pack: DenPack) -> list[str]:
        return pack.telling(self.move, well=self.well)

    def words(self, pack: DenPack) -> Words:
        who = self.mover.words() if self.mover else pack.ally(self.ally or "")
        return filled(self.table(pack)[self.line], thief=self.actor.words(), who=who)


class Learned(Varied, tag="revelation"):
    """A question of one of the four horsemen is asked."""

    needed = True

    actor: Character
    question: Asked

    def wordings(self, pack: DenPack) -> Sequence[Words]:
        facts = self.facts(pack)
        return (
            say("{actor:cap} stops to think: “{question}”", facts),
            say("“{question}” wonders {actor}.", facts),
            say("{actor:cap} takes a long look: “{question}”", facts),
            say("{actor:cap} hangs back, with one question in mind: “{question}”", facts),
        )


class Replied(ListLine, tag="reply"):
    """Such a question is answered from the pack."""

    actor: Character
    question: Asked
    line: int

    def table(self, pack: DenPack) -> list[str]:
        return pack.replies_to(self.question.move)[self.question.number]

    def words(self, pack: DenPack) -> Words:
        return filled(self.table(pack)[self.line], thief=self.actor.words())


class Manipulation(Happening):
    actor: Character
    mark: Character


class WentToWork(Manipulation, tag="sway"):
    says = "{actor:cap} goes to work on {mark}."


class Complied(Manipulation, tag="complied"):
    says = "{mark:cap} does as {actor} asks."


class Resisted(Manipulation, tag="resisted"):
    says = "{mark:cap} tries to defy {actor}."
