"""Search over all that a seat cannot tell apart.

A `Sampler` imagines whole games that fit one seat's view and events. A `Search` plays each
candidate out in those games, and `race` spends the budget on the candidates that are still close.
One choice is made for all the games together, so none of their secrets can steer it.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from math import ceil, log2
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from app.engine.bots import AnyBot, Listener, Reply, ViewT
from app.engine.budget import Budget
from app.engine.game import O, P, Progress, S, Setup
from app.engine.playout import Playout
from app.engine.prompts import Choice
from app.engine.rng import Rng
from app.engine.steps import Step

if TYPE_CHECKING:
    from app.engine.ruleset import Ruleset

T = TypeVar("T")

Trial = Callable[[T], float]
"""How well a candidate does in one imagined world."""


def race(
    candidates: Sequence[T], imagine: Callable[[], Trial[T]], budget: Budget, playouts: int
) -> T:
    """The candidate that does best on average, found by sequential halving.

    All that are left meet the same worlds, so luck cancels out, and after each lap the worse half
    drops out. The earlier candidate wins a tie, and the first is the answer if there is no time.

    >>> rng = Rng("dice")
    >>> def roll():
    ...     face = rng.between(1, 6)
    ...     return lambda guess: -abs(guess - face)
    >>> race([1, 6, 4, 9], roll, Budget(), playouts=200)
    4
    """
    field, totals = list(range(len(candidates))), [0.0] * len(candidates)
    laps, time_gone = ceil(log2(len(field))), budget.start()
    for lap in range(1, laps + 1):
        for _ in range(ceil(budget.playouts(playouts) / laps / len(field))):
            if time_gone() >= lap / laps:
                break
            trial = imagine()
            for runner in field:
                totals[runner] += trial(candidates[runner])
        field.sort(key=lambda runner: (-totals[runner], runner))
        del field[ceil(len(field) / 2) :]
    return candidates[field[0]]


class Sampler(Listener, ABC, Generic[ViewT, S, P, O]):
    """Imagines whole games that fit what one seat has seen and heard."""

    def __init__(self, rules: Ruleset[S, P, O], seat: int, setup: Setup[P, O]) -> None:
        self.rules, self.seat, self.setup, self.pack = rules, seat, setup, setup.pack

    @abstractmethod
    def sample(self, view: ViewT, rng: Rng) -> Playout[S, P, O]:
        """A game in which the seat, which is awaited, has this view.

        Rivals' sealed choices are left unmade: the search makes them as it would any others.
        """

    def playout(self, state: S, steps: Sequence[Step[Any]], rng: Rng) -> Playout[S, P, O]:
        """A game from its parts. The steps are in the order in which they will happen."""
        progress = Progress([0] * self.setup.players)
        return Playout(self.rules, self.setup, rng, state, [*reversed(steps)], progress)


class Search(Generic[ViewT, S, P, O]):
    """One decision of one bot. As it stands, everybody plays on at random to the end."""

    playouts: ClassVar[int] = 200
    horizon: ClassVar[tuple[type[Step[Any]], ...]] = ()
    """A playout stops before any of these steps, and `worth` judges it as it stands."""

    def __init__(self, bot: AnyBot, sampler: Sampler[ViewT, S, P, O], view: ViewT) -> None:
        self.bot, self.sampler, self.view = bot, sampler, view

    def imagine(self) -> Playout[S, P, O]:
        """A world to try the candidates in. Override this to favour the likely ones."""
        return self.sampler.sample(self.view, self.bot.rng)

    def policy(self, game: Playout[S, P, O], seat: int) -> Choice:
        """How a seat is expected to play. It should read only what that seat could see."""
        prompt = game.rng.choice([prompt for prompt in game.prompts(seat) if prompt.awaited])
        return prompt.choice(seat, prompt.at_random(game.rng))

    def worth(self, game: Playout[S, P, O]) -> float:
        """What a stopped playout is worth to the bot: here, its share of the win."""
        return game.result.share_of(self.bot.seat) if game.result else 0.0

    def legal(self, most: int = 16) -> list[Reply]:
        """The awaited replies: every one, or a sample from a prompt that has over `most`."""
        return [
            Reply(prompt, **answer)
            for prompt in self.view.awaited
            for answer in prompt.answers(self.bot.rng, most)
        ]

    def best(self, candidates: Sequence[Reply], bias: Trial[Reply] = lambda _: 0) -> Reply:
        """Put the likeliest first: it wins ties, and is the answer when there is no time.

        `bias` is added to each of a candidate's results: a hunch, or a temper's leaning.
        """
        return race(candidates, lambda: self._trial(bias), self.bot.budget, self.playouts)

    def _trial(self, bias: Trial[Reply]) -> Trial[Reply]:
        world, luck = self.imagine(), str(self.bot.rng.below(2**64))

        def play(reply: Reply) -> float:
            game = Playout.of(world, Rng(luck))
            game.horizon = self.horizon
            game.take(reply.prompt.choice(self.bot.seat, reply.answer))
            while not game.stopped:
                game.take(self.policy(game, game.to_move[0]))
            return self.worth(game) + bias(reply)

        return play
