"""A bot is a player: it has a seat's view and that seat's events, and never the state."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar, get_args

from app.engine.budget import Budget
from app.engine.events import Event, Happening
from app.engine.events.happenings import tag_of
from app.engine.game import O, P, Setup
from app.engine.prompts import Pick, Prompt
from app.engine.rng import Rng
from app.engine.views import View
from app.engine.words import Words

ViewT = TypeVar("ViewT", bound=View[Any, Any])

Level = Literal["easy", "normal", "hard"]
"""An easy bot makes a beginner's mistakes, a normal one plays soundly, and a hard one searches."""
Temper = Literal["loyal", "greedy", "vengeful"]
"""Which way a bot leans, where its choices are close."""

LEVELS: tuple[Level, ...] = get_args(Level)
TEMPERS: tuple[Temper, ...] = get_args(Temper)


class Reply:
    """A prompt and its answer. A lone string stands for a pick of one, where a pick is asked."""

    line: Words | None = None
    """What the bot says aloud as it makes this move."""

    def __init__(self, prompt: Prompt, /, **answer: Any) -> None:
        self.prompt = prompt
        self.answer = answer
        for field in prompt.fields:
            if isinstance(field, Pick) and isinstance(answer[field.name], str):
                answer[field.name] = [answer[field.name]]

    def saying(self, line: Words | None) -> Self:
        """Add a line for all to hear. It may give a secret away, or lie about one, on purpose."""
        self.line = line
        return self


class Listener:
    """Remembers a seat's events."""

    hears: ClassVar[tuple[type[Happening], ...]] = ()
    """The kinds of event that `hear` is given."""

    def observe(self, event: Event) -> None:
        """Is given each of the seat's events once, in order, as a socket would get it."""
        tag = tag_of(event)
        for kind in self.hears:
            if kind.tag() == tag and (happening := kind.read(event)) is not None:
                self.hear(happening)

    def hear(self, happening: Happening) -> None:
        """Remember something from an event."""


class Bot(Listener, ABC, Generic[ViewT, P, O]):
    """May be rebuilt at any move, from the seat's events alone: keep nothing else that matters."""

    level: Level = "normal"
    temper: Temper | None = None
    """`Ruleset.new_bot` sets this and the level once `__init__` is over. A stand-in has none."""
    budget = Budget()

    def __init__(self, seat: int, setup: Setup[P, O], rng: Rng) -> None:
        self.seat = seat
        self.players = setup.players
        self.pack = setup.pack
        self.options = setup.options
        self.rng = rng
        self.standing_in = False
        """True when the seat is a person's, whose word the bot should keep."""

    @abstractmethod
    def choose(self, view: ViewT) -> Reply:
        """Answer one of the awaited prompts, or take a free action that cannot wait past that."""

    def volunteer(self, view: ViewT) -> Reply | None:
        """Take a free action, or not. Asked after every move, so it must know when to stop."""
        return None

    def move(self, view: ViewT) -> Reply | None:
        if not self.standing_in and (reply := self.volunteer(view)):
            return reply
        return self.choose(view) if view.awaited else None


AnyBot = Bot[Any, Any, Any]


class RandomBot(Bot[View[Any, Any], Any, Any]):
    def choose(self, view: View[Any, Any]) -> Reply:
        prompt = self.rng.choice(view.awaited)
        return Reply(prompt, **prompt.at_random(self.rng))


BotMaker = Callable[[int, Setup[Any, Any], Rng], AnyBot]
"""A class of bot, or anything else that makes one from a seat, the setup and its own chance."""
