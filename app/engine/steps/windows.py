"""Timed chances to react."""

from collections.abc import Iterable
from copy import copy
from typing import ClassVar, Self

from app.engine.prompts import Choice, Prompt
from app.engine.steps.base import G, Step
from app.engine.words import say


class Window(Step[G], kw_only=True):
    """A timed chance to react, open to its seats whatever they hold. No view shows who has passed.

    A reaction ends the window. To ask everybody again afterwards, push `self.afresh()`.
    """

    seconds: ClassVar[float] = 8.0
    held_seconds: ClassVar[float] = 45.0
    passing: ClassVar[str | None] = "pass"

    passed: list[int] = []
    held: bool = False

    def seats(self, game: G) -> Iterable[int]:
        return game.seats

    def question(self, game: G) -> str:
        """What the seats are invited to react to."""
        raise NotImplementedError

    def reactions(self, game: G, seat: int) -> Iterable[Prompt]:
        raise NotImplementedError

    def react(self, game: G, choice: Choice) -> None:
        raise NotImplementedError

    def afresh(self) -> Self:
        return copy(self)

    @property
    def limit(self) -> float:
        return self.held_seconds if self.held else self.seconds

    def open(self, game: G) -> None:
        self.passed, self.held = [], False

    def waiting(self, game: G) -> list[int]:
        seats = sorted(self.seats(game))
        return [] if set(seats) <= set(self.passed) else seats

    def prompts(self, game: G, seat: int) -> Iterable[Prompt]:
        if seat in self.passed or seat not in self.seats(game):
            return
        reactions = list(self.reactions(game, seat))
        yield from reactions
        passing = Prompt("pass", say("Pass"), heading=self.question(game), instant=True)
        if not any(prompt.awaited for prompt in reactions):
            passing.forced = True
        yield passing
        if not self.held:
            label = say("Wait, let me think")
            hint = say("Gives everybody longer. Nobody is told who asked.")
            yield Prompt("wait", label, hint=hint, awaited=False, instant=True)

    def take(self, game: G, choice: Choice) -> None:
        if choice.kind == "pass":
            self.passed.append(choice.seat)
            game.confine(choice.seat, public=False)
        elif choice.kind == "wait":
            self.held = True
            game.restart_clock()
        else:
            game.replace_step()
            self.react(game, choice)

    def expire(self, game: G) -> None:
        self.passed = list(self.seats(game))
