"""Judgement calls, which fall to whoever holds a role. The house makes them at random."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from app.engine import Choice, Option, Pick, Prompt, Question, Words, say
from app.games.den_of_thieves.events.rulings import Refused, Wish
from app.games.den_of_thieves.play.telling import announce
from app.games.den_of_thieves.state import Story, Thief, scene_of

Role = Literal["protagonist", "dealer", "antagonist"]

MOST_SUGGESTIONS = 5
"""Of a long list of the pack's, how many lines a person is offered."""


class ThiefQuestion(Question[Story]):
    """A question that concerns one thief, and is their player's unless it says otherwise."""

    thief: int

    def actor(self, game: Story) -> Thief:
        return game.state.thieves[self.thief]

    def whom(self, game: Story) -> int | None:
        return self.actor(game).seat


class Call(ThiefQuestion):
    """One option out of several. Nobody is asked when there is nothing else to say."""

    kind: ClassVar[str]
    by: ClassVar[Role] = "protagonist"
    hint: ClassVar[str] = ""

    def role(self, game: Story) -> Role:
        return self.by

    def question(self, game: Story) -> Words:
        raise NotImplementedError

    def options(self, game: Story) -> list[Option]:
        raise NotImplementedError

    def decide(self, game: Story, value: str) -> None:
        raise NotImplementedError

    def open_ended(self, game: Story) -> bool:
        """Whether the options are only suggestions, so that a person may tell something else."""
        return False

    def told_own(self, game: Story) -> None:
        """What follows when the caller has told something else."""

    def caller(self, game: Story) -> int | None:
        if (role := self.role(game)) == "protagonist":
            return self.actor(game).seat
        return scene_of(game).dealer if role == "dealer" else scene_of(game).antagonist

    def whom(self, game: Story) -> int | None:
        seat = self.caller(game)
        if seat is None:
            return None
        least = 1 if self.open_ended(game) else 2
        return seat if len(self.options(game)) >= least else None

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        question = self.question(game)
        yield Prompt(self.kind, question, [Pick("pick", self.options(game))], hint=self.hint)
        if self.open_ended(game):
            label = say("I will tell my own")
            yield Prompt("own_words", label, heading=question, instant=True, awaited=False)

    def resolve(self, game: Story, choice: Choice) -> None:
        if choice.kind == "own_words":
            game.replace_step()
            self.told_own(game)
        else:
            self.decide(game, choice.one("pick"))

    def run(self, game: Story) -> None:
        if options := self.options(game):
            self.decide(game, game.rng.choice(options).value)


class Request(ThiefQuestion):
    """Something that needs the dealer's word. The house is asked only what its rules allow."""

    subject: ClassVar[str] = ""

    def wish(self, game: Story) -> Wish:
        raise NotImplementedError

    def grant(self, game: Story) -> None:
        raise NotImplementedError

    def is_earned(self, game: Story) -> bool:
        """Whether it meets the house's terms. A dealer is shown this, and is not bound by it."""
        return True

    def whom(self, game: Story) -> int | None:
        return scene_of(game).dealer

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        heading = say("Rule on it. {wish}", wish=self.wish(game).words(game.pack))
        for kind, label in ("grant", say("Yes")), ("refuse", say("Not yet")):
            yield Prompt(kind, label, subject=self.subject, heading=heading, instant=True)

    def resolve(self, game: Story, choice: Choice) -> None:
        if choice.kind == "grant":
            self.grant(game)
        else:
            announce(game, Refused(choice.seat, self.wish(game)))

    def run(self, game: Story) -> None:
        self.grant(game)
