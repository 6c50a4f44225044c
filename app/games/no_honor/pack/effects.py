"""What the rules may ask of any Scheme or ability. `verbs/` has what each of them does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from pydantic import Field

from app.engine import Icon, Verb, Words, say
from app.engine.game import AnyGame
from app.games.no_honor.pack.skills import NO_SKILLS, Row
from app.games.no_honor.pack.targets import Target

Small = Annotated[int, Field(ge=1, le=9)]
Amount = Small | Literal["dice", "die"]
SchemeType = Literal["logistics", "modifier", "anytime", "truth"]
Speed = Literal["anytime", "logistics", "modifier", "ability"]

MOMENTS: dict[Speed, Words] = {
    "logistics": say("Play it on your turn, in a Logistics action, if it has a target."),
    "modifier": say("Attach it on your turn, in a Logistics action."),
    "anytime": say("Play it between actions or in Complications, if it has a target."),
    "ability": say("Use it between actions or in Complications, if it has a target."),
}

UNAIMED = (None,)
"""The targets of an effect that needs none."""

T = TypeVar("T", bound=Target | None, covariant=True)


@dataclass(frozen=True, slots=True)
class Act(Generic[T]):
    """A Scheme or an ability that nobody has countered, with its dice rolled."""

    seat: int
    card: str
    target: T
    amount: int


@dataclass(frozen=True, slots=True)
class Turned:
    """A card that has been turned over at the Moment of Truth."""

    seat: int
    card: str
    traitors: list[int]


class Pictured(Verb):
    """A verb that a small card can show without its full text."""

    def gist(self) -> Words:
        """Two or three words."""
        raise NotImplementedError

    def icons(self) -> list[Icon]:
        return [Icon(self.verb)]


class SchemeEffect(Pictured):
    """`apply` is given an `Act`, or a `Turned` if its card is for the Moment of Truth."""

    scheme_types: ClassVar[tuple[SchemeType, ...]] = ("logistics", "anytime")
    """The types of Scheme that may have it."""
    is_reaction: ClassVar[bool] = False
    """It can be used only in answer to another play."""
    stays: ClassVar[bool] = False
    """Its card stays on the target, instead of being discarded."""

    def targets(self, game: AnyGame, seat: int) -> Sequence[Target | None]:
        """With none, it cannot be played."""
        return UNAIMED

    def foresee(self, game: AnyGame, seat: int, target: Any) -> Words | None:
        """What it would do now, where that is more than its text says. It reads no secret."""
        return None

    def would_kill(self, game: AnyGame, seat: int, target: Any) -> bool:
        """Whether the Character that it is aimed at would die, if it took effect now."""
        return False

    def quantity(self) -> Amount:
        """How much it does, or which dice decide that. 0 if it needs no number."""
        return 0

    def skills_named(self) -> list[int]:
        """The skills that its player may name, by their places in a `Row`."""
        return []

    def moment(self, speed: Speed) -> Words:
        """When it can be used."""
        return MOMENTS[speed]

    def counters(self, speed: Speed) -> bool:
        return False

    def debtor(self, seat: int, target: Target | None) -> int | None:
        """Who will have to pay when it resolves, and so may not give their Coins away."""
        return None

    def betrayal(self) -> int:
        """Its value as a Betrayal, or 0 if it is not one."""
        return 0

    def modifier(self) -> Row:
        """What it adds to the Character that it is attached to."""
        return NO_SKILLS


class Effect(SchemeEffect):
    """An effect that an ability or a No Honor half may have too."""
