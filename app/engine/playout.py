"""A game that a bot only imagines. It runs the real rules, and tells nobody anything."""

from functools import cache
from typing import Any, Self

from msgspec.json import Decoder, encode

from app.engine.game import Game, O, P, Progress, S
from app.engine.prompts import Choice
from app.engine.rng import Rng
from app.engine.steps import Step
from app.engine.views import Result


class Playout(Game[S, P, O]):
    """It makes no events, and takes choices without making their prompts."""

    horizon: tuple[type[Step[Any]], ...] = ()
    """Play stops when one of these steps is next."""

    @classmethod
    def of(cls, game: Game[S, P, O], rng: Rng) -> Self:
        """A copy that shares nothing with the game but its setup, and has chance of its own."""
        state_type: Any = game.rules.state_type
        decoder = _decoder(state_type, game.rules.step_kinds.union)
        state, steps, progress = decoder.decode(encode((game.state, game.steps, game.progress)))
        return cls(game.rules, game.setup, rng, state, steps, progress)

    @property
    def stopped(self) -> bool:
        return self.result is not None or isinstance(self.step, self.horizon)

    @property
    def to_move(self) -> list[int]:
        """The seats that have yet to answer. In a window, `waiting` would hide who has passed."""
        passed = self.window.passed if self.window else ()
        return [seat for seat in self.waiting if seat not in passed]

    def take(self, choice: Choice) -> None:
        """Give the waiting step a choice, unchecked. A free action of no step needs `answer`."""
        top = self._start_move()
        top.take(self, choice)
        self.settle(top)

    def announce(self, *event: Any, **emphasis: Any) -> None:
        pass

    def tell(self, *seats_and_event: Any, **emphasis: Any) -> None:
        pass

    def _tell_result(self, result: Result) -> None:
        pass


@cache
def _decoder(state: Any, step: Any) -> Decoder[Any]:
    return Decoder(tuple[state, list[step], Progress])
