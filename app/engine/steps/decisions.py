"""Choices that are made in the open."""

from collections.abc import Iterable

from app.engine.prompts import Choice, Prompt
from app.engine.steps.base import G, Step


class Decision(Step[G]):
    """An open choice. An awaited answer ends it, unless `resolve` pushes the step again."""

    def ask(self, game: G, seat: int) -> Iterable[Prompt]:
        """The prompts of a seat that is waited for."""
        raise NotImplementedError

    def allow(self, game: G, seat: int) -> Iterable[Prompt]:
        """The free actions of any seat while this step is on top."""
        return ()

    def resolve(self, game: G, choice: Choice) -> None:
        raise NotImplementedError

    def prompts(self, game: G, seat: int) -> Iterable[Prompt]:
        if seat in self.waiting(game):
            yield from self.ask(game, seat)
        for prompt in self.allow(game, seat):
            prompt.awaited = False
            yield prompt

    def take(self, game: G, choice: Choice) -> None:
        if choice.awaited:
            game.replace_step()
            game.restart_clock()
        self.resolve(game, choice)


class Question(Decision[G]):
    """A decision for one seat. When there is nobody to ask, `run` is called instead."""

    def whom(self, game: G) -> int | None:
        raise NotImplementedError

    def waiting(self, game: G) -> list[int]:
        seat = self.whom(game)
        return [] if seat is None else [seat]


class SeatQuestion(Question[G]):
    """A question for the seat that the step was made with."""

    seat: int

    def whom(self, game: G) -> int | None:
        return self.seat
