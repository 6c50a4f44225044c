"""What a game's stack holds.

A step is plain data, so a game can be saved at any prompt. It is stored under its class name: one
that is renamed keeps the old name as its `tag`, and one whose fields change needs an `Upgrade`.
"""

from __future__ import annotations

from collections.abc import Iterable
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
    patience: ClassVar[float] = 0.0
    """How long a bot holds its answer back for those who are `invited`, as such a multiple."""
    passing: ClassVar[str | None] = None
    """If this is only a chance to react, the kind of the fieldless prompt that lets it go by.

    At a slow table, a standing order answers that prompt.
    """

    def waiting(self, game: G) -> list[int]:
        """The seats that play waits for. It is shown to all, so it rests on public facts."""
        return []

    def invited(self, game: G) -> list[int]:
        """The seats that have yet to have their say by a free action. It rests on public facts."""
        return []

    def concerns(self, game: G, seat: int) -> bool:
        """Whether a seat has a stake of its own in a chance to react. It rests on public facts."""
        return True

    def might_react(self, game: G, seat: int) -> bool:
        """False if everybody can see that a seat can only pass. It rests on public facts."""
        return True

    def prompts(self, game: G, seat: int) -> Iterable[Prompt]:
        return ()

    def open(self, game: G) -> None:
        """Called when the step reaches the top, and again if it returns there."""

    def beaten_to(self, game: G, prompt: Prompt, answer: object) -> bool:
        """Whether an answer names what another seat has taken since the prompt was offered."""
        return False

    def take(self, game: G, choice: Choice) -> None:
        raise NotImplementedError

    def run(self, game: G) -> None:
        """Called once nobody is waited for."""


class Anytime(Generic[G]):
    """A free action that belongs to no step, such as a gift.

    Its prompts keep their ids while the steps change, so put the round in their `subject`.
    """

    def allow(self, game: G, seat: int) -> Iterable[Prompt]:
        raise NotImplementedError

    def resolve(self, game: G, choice: Choice) -> None:
        raise NotImplementedError
