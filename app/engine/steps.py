"""The kinds of step that a game's stack holds.

A step is plain data, so a game can be saved at any prompt. It is stored under its class name:
renaming a step, or changing its fields, needs a new `Ruleset.state_version`.
"""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from app.engine.prompts import Choice, Prompt

if TYPE_CHECKING:
    from app.engine.game import Game

G = TypeVar("G", bound="Game[Any, Any, Any]")


class Step(Struct, Generic[G], tag=True, tag_field="step"):
    """Stays on top of the stack while it waits for somebody, then leaves it and runs."""

    pace: ClassVar[float] = 1.0
    """How long bots think here, as a multiple of the table's usual delay."""

    def waiting(self, game: G) -> list[int]:
        """The seats that play waits for. It is shown to all, so it rests on public facts."""
        return []

    def prompts(self, game: G, seat: int) -> Iterable[Prompt]:
        return ()

    def open(self, game: G) -> None:
        """Called when the step reaches the top, and again if it returns there."""

    def take(self, game: G, choice: Choice) -> None:
        raise NotImplementedError

    def run(self, game: G) -> None:
        """Called once nobody is waited for."""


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
            game.steps.pop()
            game.restart_clock()
        self.resolve(game, choice)


class SealedRound(Step[G], kw_only=True):
    """Some seats each answer one prompt in secret; the rules see nothing until all are in."""

    choices: dict[int, Choice] = {}

    def seats(self, game: G) -> Iterable[int]:
        return game.seats

    def ask(self, game: G, seat: int) -> Iterable[Prompt]:
        raise NotImplementedError

    def reveal(self, game: G, choices: dict[int, Choice]) -> None:
        """Receives the choices in the order of `seats`, whoever was quickest."""
        raise NotImplementedError

    def waiting(self, game: G) -> list[int]:
        return sorted(seat for seat in self.seats(game) if seat not in self.choices)

    def prompts(self, game: G, seat: int) -> Iterable[Prompt]:
        if seat in self.choices:
            hint = "You can change your mind until the last choice is in."
            yield Prompt("take_back", "Take it back", hint=hint, awaited=False, instant=True)
        elif seat in self.seats(game):
            for prompt in self.ask(game, seat):
                prompt.secret = True
                yield prompt

    def take(self, game: G, choice: Choice) -> None:
        if choice.kind == "take_back":
            del self.choices[choice.seat]
            game.renew_prompts(choice.seat)
        else:
            self.choices[choice.seat] = choice

    def run(self, game: G) -> None:
        self.reveal(game, {seat: self.choices[seat] for seat in self.seats(game)})


class Window(Step[G], kw_only=True):
    """A timed chance to react, open to its seats whatever they hold. Passes stay private.

    A reaction ends the window. To ask everybody again afterwards, push `self.afresh()`.
    """

    seconds: ClassVar[float] = 8.0
    held_seconds: ClassVar[float] = 45.0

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

    def afresh(self) -> Window[G]:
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
        yield from self.reactions(game, seat)
        yield Prompt("pass", "Pass", heading=self.question(game), instant=True)
        if not self.held:
            hint = "Gives everybody longer. Nobody is told who asked."
            yield Prompt("wait", "Wait, let me think", hint=hint, awaited=False, instant=True)

    def take(self, game: G, choice: Choice) -> None:
        if choice.kind == "pass":
            self.passed.append(choice.seat)
        elif choice.kind == "wait":
            self.held = True
            game.restart_clock()
        else:
            game.steps.pop()
            self.react(game, choice)

    def expire(self, game: G) -> None:
        self.passed = list(self.seats(game))


class Anytime(Generic[G]):
    """A free action that belongs to no step, such as a gift.

    Its prompts keep their ids while the steps change, so put the round in their `subject`.
    """

    def allow(self, game: G, seat: int) -> Iterable[Prompt]:
        raise NotImplementedError

    def resolve(self, game: G, choice: Choice) -> None:
        raise NotImplementedError
