"""One game in progress: its state, its stack of steps, and the only two ways to move it on."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from msgspec import Struct

from app.engine.errors import StalePromptError
from app.engine.events import Told
from app.engine.prompts import Choice, Prompt
from app.engine.rng import Rng
from app.engine.steps import Anytime, SealedRound, Step, Window
from app.engine.views import Result, View

if TYPE_CHECKING:
    from app.engine.ruleset import Ruleset

S = TypeVar("S")
P = TypeVar("P")
O = TypeVar("O")  # noqa: E741

MOST_STEPS_A_MOVE = 10_000


@dataclass(frozen=True, slots=True)
class Setup(Generic[P, O]):
    """What is settled before the deal, and known to all."""

    players: int
    pack: P
    options: O


class Progress(Struct):
    """Where play stands, in move numbers. Those are public, so prompt ids leak nothing."""

    asked: list[int]
    """For each seat, the move at which its present decision opened."""
    seq: int = 0
    since: int = 0
    """The move at which the present wait began: clocks run from there."""
    result: Result | None = None


class Game(Generic[S, P, O]):
    def __init__(
        self,
        rules: Ruleset[S, P, O],
        setup: Setup[P, O],
        rng: Rng,
        state: S,
        steps: list[Step[Any]],
        progress: Progress,
    ) -> None:
        self.rules = rules
        self.setup = setup
        self.pack = setup.pack
        self.options = setup.options
        self.seats = range(setup.players)
        self.rng = rng
        self.state = state
        self.steps = steps
        self.progress = progress
        self.told: list[Told] = []
        """The events of the latest move."""
        self.uses: list[tuple[str, int | None]] = []
        """The cards used in the latest move, and by whom, for balance reports."""
        self.passed_over: list[str] = []
        """The cards that a player could have used by the latest move, and never did."""

    @classmethod
    def deal(cls, rules: Ruleset[S, P, O], setup: Setup[P, O], seed: str) -> Self:
        rng = Rng(seed)
        game = cls(rules, setup, rng, rules.deal(setup, rng), [], Progress([0] * setup.players))
        rules.begin(game)
        game.settle()
        return game

    # Moves

    def answer(self, seat: int, prompt_id: str, answer: object) -> Choice:
        """Make a seat's move, or raise an `AnswerError` and change nothing."""
        for owner, prompt in self._offers(seat):
            if prompt.id != prompt_id:
                continue
            choice = Choice(seat, prompt.kind, prompt.subject, prompt.check(answer), prompt.awaited)
            top = self._start_move()
            if prompt.awaited:
                self.renew_prompts(seat)
            if isinstance(owner, Step):
                owner.take(self, choice)
            else:
                owner.resolve(self, choice)
            self.settle(top)
            return choice
        raise StalePromptError("That choice is no longer open. Look at the table and choose again.")

    def time_out(self) -> None:
        """Close the open window, as if everybody had passed."""
        if not (window := self.window):
            raise StalePromptError("No timed window is open.")
        self._start_move()
        window.expire(self)
        self.settle(window)

    def _start_move(self) -> Step[Any]:
        self.progress.seq += 1
        self.told, self.uses, self.passed_over = [], [], []
        return self.steps[-1]

    def settle(self, opened: Step[Any] | None = None) -> None:
        """Run steps until one waits for somebody. `opened` is the step that waited before."""
        for _ in range(MOST_STEPS_A_MOVE):
            if self.result:
                return
            top = self.steps[-1]
            if top is not opened:
                top.open(self)
            if top.waiting(self):
                if top is not opened:
                    self.renew_prompts(*self.seats)
                    self.restart_clock()
                return
            if top is opened:
                opened = None
            self.steps.pop().run(self)
        raise RuntimeError("The rules run on without asking anybody anything.")

    # What the rules call

    def push(self, *steps: Step[Any]) -> None:
        """Put steps ahead of all that is pending, to happen in the order given.

        A game can end in the middle of an effect, and then nothing more is to happen.
        """
        if not self.result:
            self.steps.extend(reversed(steps))

    def announce(self, kind: str, text: str, **facts: Any) -> None:
        self.told.append(Told({"kind": kind, "text": text, **facts}))

    def tell(self, seats: Iterable[int], kind: str, text: str, **facts: Any) -> None:
        """An event for some seats alone."""
        self.told.append(Told({"kind": kind, "text": text, "private": True, **facts}, list(seats)))

    def new_round(self, title: str) -> None:
        """A heading in the log, and a place that replays can jump to."""
        self.announce("round", title)

    def count_use(self, card: str, seat: int | None = None) -> None:
        self.uses.append((card, seat))

    def finish(self, result: Result) -> None:
        self.progress.result = result
        self.steps.clear()
        self.announce("game_over", result.text, moment=True)

    def renew_prompts(self, *seats: int) -> None:
        for seat in seats:
            self.progress.asked[seat] = self.progress.seq

    def restart_clock(self) -> None:
        self.progress.since = self.progress.seq

    def clockwise(self, first: int) -> list[int]:
        return [(first + turn) % len(self.seats) for turn in self.seats]

    def others(self, seat: int) -> list[int]:
        return [other for other in self.seats if other != seat]

    # What can be read

    @property
    def result(self) -> Result | None:
        return self.progress.result

    @property
    def step(self) -> Step[Any] | None:
        return self.steps[-1] if self.steps else None

    @property
    def window(self) -> Window[Any] | None:
        return self.step if isinstance(self.step, Window) else None

    @property
    def waiting(self) -> list[int]:
        return self.steps[-1].waiting(self) if self.steps else []

    def sealed(self, seat: int) -> Choice | None:
        """The seat's face-down choice in the present round, for its own view alone."""
        rounds = (step for step in reversed(self.steps) if isinstance(step, SealedRound))
        return next((step.choices[seat] for step in rounds if seat in step.choices), None)

    def prompts(self, seat: int) -> list[Prompt]:
        return [prompt for _, prompt in self._offers(seat)]

    def view(self, seat: int) -> View[Any, Any]:
        public, private = self.rules.public(self), self.rules.private(self, seat)
        return View(public, private, self.prompts(seat), self.waiting, self.result)

    def _offers(self, seat: int) -> Iterator[tuple[Step[Any] | Anytime[Any], Prompt]]:
        if not (step := self.step) or seat not in self.seats:
            return
        for prompt in step.prompts(self, seat):
            yield step, _stamp(prompt, str(self.progress.asked[seat]))
        for action in self.rules.anytime:
            for prompt in action.allow(self, seat):
                prompt.awaited = False
                yield action, _stamp(prompt, "any")


def _stamp(prompt: Prompt, opened: str) -> Prompt:
    prompt.id = f"{opened}.{prompt.kind}.{prompt.subject}".removesuffix(".")
    return prompt


AnyGame = Game[Any, Any, Any]
