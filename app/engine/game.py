"""One game in progress: its state, its stack of steps, and the only three ways to move it on."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import (
    TYPE_CHECKING,
    Any,
    Generic,
    Literal,
    NamedTuple,
    Self,
    TypedDict,
    TypeVar,
    Unpack,
    overload,
)

from msgspec import Struct

from app.engine.errors import RevealedError, StalePromptError
from app.engine.events import Event, Happening, Told, heard_by
from app.engine.events.common import GameOver, StandInChose, TimeRanOut, Undone
from app.engine.prompts import Choice, Prompt
from app.engine.rng import Rng
from app.engine.steps import Anytime, SealedRound, Step, Window
from app.engine.views import Result, View
from app.engine.words import Fact, Words, named, say

if TYPE_CHECKING:
    from app.engine.ruleset import Ruleset

S = TypeVar("S")
P = TypeVar("P")
O = TypeVar("O")  # noqa: E741

MOST_STEPS_A_MOVE = 10_000
WORDS_KEPT = 64

StandIn = Literal["absent", "clock"]
"""Why a bot moves for a person: they are away, or their time ran out."""


class Emphasis(TypedDict, total=False):
    moment: bool | Words
    """A turning point, for the replay's story. A private event gives the sentence for all."""
    story: bool
    """It belongs in the Markdown story, in a game that leaves its bookkeeping out."""
    dwell: int
    """Milliseconds that it needs on screen before the next outcome replaces it."""


@dataclass(frozen=True, slots=True)
class Setup(Generic[P, O]):
    """What is settled before the deal, and known to all."""

    players: int
    pack: P
    options: O


class Reach(NamedTuple):
    """The parts of the views that a move can have changed."""

    seats: tuple[int, ...]
    """Their `private` and `prompts`."""
    public: bool
    """The public view, and the fortunes."""


class Progress(Struct):
    """Where play stands, in move numbers. Those are public, so prompt ids leak nothing."""

    asked: list[int]
    """For each seat, the move at which its present decision opened."""
    seq: int = 0
    since: int = 0
    """The move at which the present wait began: clocks run from there."""
    result: Result | None = None
    betrayals: list[tuple[int, int]] = []
    """Each betrayal's seat, and the move at which it was chosen."""
    undoable_by: int | None = None
    """The seat that made the latest move, unless they can tell that it showed something."""
    undone_at: int = 0
    """The latest move that was an undo."""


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
        self.trials: list[tuple[str, bool]] = []
        """What was tried in the latest move, and whether it failed, for balance reports."""
        self.chosen_at: dict[int, int] = {}
        """While sealed choices are revealed, the earlier move at which each seat made its own."""
        self.reach: Reach | None = None
        """Set if the latest move is known to have left the rest of the views alone."""
        self._showed = False
        """The latest move closed a sealed round or a window, or looked at a secret."""
        self._keeps_clock = False
        self._worded: dict[int, tuple[Fact, Words]] = {}

    @classmethod
    def deal(cls, rules: Ruleset[S, P, O], setup: Setup[P, O], seed: str) -> Self:
        rng = Rng(seed)
        game = cls(rules, setup, rng, rules.deal(setup, rng), [], Progress([0] * setup.players))
        rules.begin(game)
        game.settle()
        return game

    # Moves

    def answer(
        self, seat: int, prompt_id: str, answer: object, stand_in: StandIn | None = None
    ) -> Choice:
        """Make a seat's move, or raise an `AnswerError` and change nothing."""
        for owner, prompt in self._offers(seat):
            if prompt.id != prompt_id:
                continue
            if isinstance(owner, Step) and owner.beaten_to(self, prompt, answer):
                raise StalePromptError(say("Somebody else has just taken that. Choose again."))
            checked = prompt.check(answer)
            top, seq, drawn = self._start_move(), self.progress.seq, self.rng.drawn
            choice = Choice(seat, prompt.kind, prompt.subject, checked, prompt.awaited, seq)
            if stand_in and not (self.window and prompt.kind == "pass"):
                self._tell_of_stand_in(prompt, choice, timed_out=stand_in == "clock")
            if prompt.awaited:
                self.renew_prompts(seat)
            self._take(owner, choice, top)
            if not stand_in and not self._plainly_showed(seat, top, drawn):
                self.progress.undoable_by = seat
            return choice
        raise StalePromptError(
            say("That choice is no longer open. Look at the table and choose again.")
        )

    def _take(self, owner: Step[Any] | Anytime[Any], choice: Choice, top: Step[Any]) -> None:
        """Play a choice out. One that leaves its player where they were buys them no time."""
        since, waited = self.progress.since, {choice.seat, *self.waiting}
        self._keeps_clock = False
        if isinstance(owner, Step):
            owner.take(self, choice)
        else:
            owner.resolve(self, choice)
        in_passing = not choice.awaited and self.progress.since == since
        self.settle(top)
        kept = self._keeps_clock or (in_passing and type(self.step) is type(top))
        if kept and not self.window and waited.issuperset(self.waiting):
            self.progress.since = since

    def time_out(self) -> None:
        """Close the open window, as if everybody had passed."""
        if not (window := self.window):
            raise StalePromptError("No timed window is open.")
        self._start_move()
        window.expire(self)
        self.settle(window)

    def undo(self, seat: int, earlier: Game[S, P, O]) -> None:
        """Go back, by a new move, to a copy of the game from before the latest one.

        Put the move to `undo.showed_something` first, for what is not plain to see.
        """
        now, then = self.progress, earlier.progress
        assert then.seq == now.seq - 1
        if now.undoable_by != seat:
            raise RevealedError
        self.state, self.steps, self.progress = earlier.state, earlier.steps, then
        then.seq = now.seq
        self._start_move()
        # No prompt keeps its id, or an answer meant for the undone game could land in this one.
        then.undone_at = then.seq
        self.renew_prompts(*self.seats)
        if now.since != then.since:
            self.restart_clock()
        self.announce(Undone(seat, now.seq))

    def _plainly_showed(self, seat: int, top: Step[Any], drawn: int) -> bool:
        """The seat is told this, so what only others heard has no part in it."""
        hidden = self.rules.hidden
        if not hidden or self.result or self._showed or self.rng.drawn != drawn:
            return True
        # Around a window, even asking to undo would tell who has passed.
        at_window = isinstance(top, Window) or self.window is not None
        return at_window or any(map(hidden.is_shown_by, heard_by(seat, self.told)))

    def _start_move(self) -> Step[Any]:
        self.progress.seq += 1
        self.progress.undoable_by, self._showed = None, False
        self.told, self.uses, self.passed_over, self.chosen_at = [], [], [], {}
        self.trials, self.reach = [], None
        return self.steps[-1]

    def _tell_of_stand_in(self, prompt: Prompt, choice: Choice, *, timed_out: bool) -> None:
        if timed_out:
            self.announce(TimeRanOut(choice.seat))
        chose = StandInChose(choice.seat, timed_out, choice.kind, choice.answer)
        self._tell(chose.as_event(self.pack, chose.account(prompt)), [choice.seat])

    def settle(self, opened: Step[Any] | None = None) -> None:
        """Run steps until one waits for somebody. `opened` is the step that waited before."""
        for _ in range(MOST_STEPS_A_MOVE):
            if self.stopped:
                return
            top = self.steps[-1]
            if top is not opened:
                top.open(self)
            if top.waiting(self):
                if top is not opened:
                    self.renew_prompts(*self.seats)
                    self.restart_clock()
                    self.reach = None
                self.rules.end_move(self)
                return
            if top is opened:
                opened = None
            step, self.reach = self.steps.pop(), None
            self._showed |= isinstance(step, (SealedRound, Window))
            step.run(self)
        raise RuntimeError("The rules run on without asking anybody anything.")

    # What the rules call

    def push(self, *steps: Step[Any]) -> None:
        """Put steps ahead of all that is pending, to happen in the order given.

        A game can end in the middle of an effect, and then nothing more is to happen.
        """
        for step in steps:
            self.rules.step_kinds.require(step)
        if not self.result:
            self.steps.extend(reversed(steps))

    def replace_step(self, *steps: Step[Any]) -> None:
        """End the step that is waiting, without running it, and put any others in its place."""
        self.steps.pop()
        self.push(*steps)

    @overload
    def announce(self, kind: Happening, /, **emphasis: Unpack[Emphasis]) -> None: ...
    @overload
    def announce(self, kind: str, text: str, **facts: Any) -> None: ...
    def announce(self, kind: Happening | str, text: str = "", **facts: Any) -> None:
        """Tell everybody of a `Happening`, or of an untyped event: a kind, a sentence and facts."""
        self._tell(self._event(kind, text, facts), None)

    @overload
    def tell(
        self, seats: Iterable[int], kind: Happening, /, **emphasis: Unpack[Emphasis]
    ) -> None: ...
    @overload
    def tell(self, seats: Iterable[int], kind: str, text: str, **facts: Any) -> None: ...
    def tell(
        self, seats: Iterable[int], kind: Happening | str, text: str = "", **facts: Any
    ) -> None:
        """Like `announce`, for some seats alone."""
        self._tell(self._event(kind, text, facts), list(seats))

    def new_round(self, title: Happening | str) -> None:
        """A heading in the log, and a place that replays can jump to. Its kind is `round`."""
        self.chosen_at = {}
        if isinstance(title, str):
            self.announce("round", title)
        else:
            self.announce(title)

    def count_use(self, card: str, seat: int | None = None) -> None:
        self.uses.append((card, seat))

    def count_trial(self, name: str, *, failed: bool) -> None:
        self.trials.append((name, failed))

    def count_betrayal(self, seat: int) -> None:
        """Note when a betrayal was chosen, so that it counts against whoever held the seat then."""
        self.progress.betrayals.append((seat, self.chosen_at.get(seat, self.progress.seq)))

    def forbid_undo(self) -> None:
        """Offer no undo of this move, which has looked at a secret, whatever came of that.

        Without this, a move that shows something is still refused once its player asks.
        """
        self._showed = True

    def finish(self, result: Result) -> None:
        if result.betrayals:
            noted = self.progress.betrayals
            result.betrayal_moves = [[at for by, at in noted if by == s] for s in self.seats]
        self.progress.result, self.chosen_at = result, {}
        self.steps.clear()
        self._tell_result(result)

    def _tell_result(self, result: Result) -> None:
        over = GameOver(result.winners, result.reason).as_event(self.pack, result.words("text"))
        self._tell(over | {"moment": True}, None)

    def _event(self, kind: Happening | str, text: str, facts: dict[str, Any]) -> Event:
        if isinstance(kind, str):
            plain = {key: str(v) if isinstance(v, Words) else v for key, v in facts.items()}
            return {"kind": kind, "text": str(text), **plain}
        event = kind.as_event(self.pack) | facts
        if isinstance(moment := facts.get("moment"), Words):
            event["moment"], event["message"]["moment"] = str(moment), moment.message
        return event

    def _tell(self, event: Event, to: list[int] | None) -> None:
        if to is not None:
            event["private"] = True
        earlier = {str(s): at for s, at in self.chosen_at.items() if named(s) in event["text"]}
        if earlier:
            event["chosen_at"] = earlier
        self.told.append(Told(event, to))

    def renew_prompts(self, *seats: int) -> None:
        for seat in seats:
            self.progress.asked[seat] = self.progress.seq

    def restart_clock(self) -> None:
        self.progress.since = self.progress.seq

    def keep_clock(self) -> None:
        """This answer can be repeated or reversed, so it starts no new clock for its player."""
        self._keeps_clock = True

    def confine(self, *seats: int, public: bool = True) -> None:
        """This answer changes no other seat's private view or prompts, so they need no building.

        It counts only if the same step goes on waiting. `check_rules` fails a false claim.
        """
        self.reach = Reach(seats, public)

    def clockwise(self, first: int) -> list[int]:
        return [(first + turn) % len(self.seats) for turn in self.seats]

    def others(self, seat: int) -> list[int]:
        return [other for other in self.seats if other != seat]

    # What can be read

    @property
    def result(self) -> Result | None:
        return self.progress.result

    @property
    def stopped(self) -> bool:
        return self.progress.result is not None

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
        for step in reversed(self.steps):
            if isinstance(step, SealedRound) and seat in step.choices:
                return step.choices[seat]
        return None

    def words(self, fact: Fact) -> Words:
        """The sentence of a fact that the state keeps, for a view. It is made once."""
        if id(fact) not in self._worded:
            if len(self._worded) >= WORDS_KEPT:
                self._worded.clear()
            # The fact is kept too, so that no other can come to have its id.
            self._worded[id(fact)] = fact, fact.words(self.pack)
        return self._worded[id(fact)][1]

    def prompts(self, seat: int) -> list[Prompt]:
        return [prompt for _, prompt in self._offers(seat)]

    def view(self, seat: int) -> View[Any, Any]:
        public, private = self.rules.public(self), self.rules.private(self, seat)
        return View(public, private, self.prompts(seat), self.waiting, self.result)

    def _offers(self, seat: int) -> Iterator[tuple[Step[Any] | Anytime[Any], Prompt]]:
        if not (step := self.step) or seat not in self.seats:
            return
        opened = str(self.progress.asked[seat])
        for prompt in step.prompts(self, seat):
            yield step, _stamp(prompt, opened)
        opened = f"any{self.progress.undone_at or ''}"
        for action in self.rules.anytime:
            for prompt in action.allow(self, seat):
                prompt.awaited = False
                yield action, _stamp(prompt, opened)


def _stamp(prompt: Prompt, opened: str) -> Prompt:
    prompt.id = f"{opened}.{prompt.kind}.{prompt.subject}".removesuffix(".")
    return prompt


AnyGame = Game[Any, Any, Any]
