"""A judgement call: made by whoever holds the role, or by the house at random."""

from collections.abc import Iterable
from typing import ClassVar

from app.engine import Choice, Decision, Option, Pick, Prompt
from app.games.den_of_thieves.state import Story, Thief, scene_of


class ThiefStep(Decision[Story]):
    """A decision that concerns one thief, and is their player's unless it says otherwise."""

    thief: int

    def actor(self, game: Story) -> Thief:
        return game.state.thieves[self.thief]

    def waiting(self, game: Story) -> list[int]:
        return [self.actor(game).seat]


class Call(ThiefStep):
    """One option out of several. Nobody is asked when there is only one."""

    kind: ClassVar[str]
    by: ClassVar[str] = "protagonist"
    hint: ClassVar[str] = ""

    def role(self, game: Story) -> str:
        return self.by

    def question(self, game: Story) -> str:
        raise NotImplementedError

    def options(self, game: Story) -> list[Option]:
        raise NotImplementedError

    def decide(self, game: Story, value: str) -> None:
        raise NotImplementedError

    def open_ended(self, game: Story) -> bool:
        """Whether the options are only suggestions, so that a person may tell something else."""
        return False

    def told(self, game: Story) -> None:
        """What follows when the caller has told their own."""

    def caller(self, game: Story) -> int | None:
        if (role := self.role(game)) == "protagonist":
            return self.actor(game).seat
        return scene_of(game).dealer if role == "dealer" else scene_of(game).antagonist

    def waiting(self, game: Story) -> list[int]:
        seat = self.caller(game)
        return [seat] if seat is not None and len(self.options(game)) > 1 else []

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        yield Prompt(
            self.kind, self.question(game), [Pick("pick", self.options(game))], hint=self.hint
        )
        if self.open_ended(game):
            heading = self.question(game)
            yield Prompt(
                "own_words", "I will tell my own", heading=heading, instant=True, awaited=False
            )

    def resolve(self, game: Story, choice: Choice) -> None:
        if choice.kind == "own_words":
            game.steps.pop()
            self.told(game)
        else:
            self.decide(game, choice.one("pick"))

    def run(self, game: Story) -> None:
        if options := self.options(game):
            self.decide(game, game.rng.choice(options).value)


class Request(ThiefStep):
    """Something that needs the dealer's word. The house is asked only what its rules allow."""

    topic: ClassVar[str] = ""

    def wish(self, game: Story) -> str:
        raise NotImplementedError

    def grant(self, game: Story) -> None:
        raise NotImplementedError

    def waiting(self, game: Story) -> list[int]:
        dealer = scene_of(game).dealer
        return [] if dealer is None else [dealer]

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        heading = f"Rule on it. {self.wish(game)}"
        yield Prompt("grant", "Yes", subject=self.topic, heading=heading, instant=True)
        yield Prompt("refuse", "Not yet", subject=self.topic, heading=heading, instant=True)

    def resolve(self, game: Story, choice: Choice) -> None:
        if choice.kind == "grant":
            self.grant(game)
        else:
            game.announce("refused", f"{self.wish(game)} The dealer says: not yet.")

    def run(self, game: Story) -> None:
        self.grant(game)


def numbered(texts: Iterable[str]) -> list[Option]:
    return [Option(str(number), text) for number, text in enumerate(texts)]
