"""What a seat is shown, and how a game came out."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, Self, TypeVar

from msgspec import UNSET, Struct, UnsetType

from app.engine.prompts import Prompt
from app.engine.words import Worded, Wording, Words, sentences

PublicT = TypeVar("PublicT")
PrivateT = TypeVar("PrivateT")


class Line(Worded):
    label: Wording
    value: Wording
    detail: Wording | UnsetType = UNSET
    """Small print, such as the condition of a bonus."""


class Score(Worded):
    """One seat's part of the final reckoning, line by line."""

    seat: int
    lines: list[Line]
    total: Wording = ""
    out: Wording = ""
    """Why this seat could not win, if it could not."""
    points: int = 0
    """The total as a number, to list the seats by."""
    place: int | UnsetType = UNSET
    """From 1, in a game that breaks ties on `points`. Seats that are still tied share a place."""


class Award(Worded):
    """A title for something that one player did most. It has no bearing on who wins."""

    seat: int
    title: Wording
    detail: Wording


class Result(Worded):
    winners: list[int]
    reason: str
    """Which ending this was, as a word for programs."""
    text: Wording
    """Who won and why, as a sentence for people."""
    scores: list[Score] = []
    betrayals: list[int] = []
    """How often each seat betrayed the others, in games where one can."""
    capped: bool = False
    """A house round limit ended the game."""
    headline: Wording | UnsetType = UNSET
    """The part of `text` that says who won."""
    detail: Wording | UnsetType = UNSET
    """The rest of `text`."""
    betrayal_moves: list[list[int]] | UnsetType = UNSET
    """For each seat, the moves at which it chose to betray. The engine fills this in."""
    awards: list[Award] | UnsetType = UNSET

    @classmethod
    def of(
        cls, winners: list[int], reason: str, headline: Words, *why: Words | None, **rest: Any
    ) -> Self:
        """A result whose text is a headline, and then any sentences that explain it."""
        text, detail = sentences([headline, *why]), sentences(why)
        return cls(winners, reason, text, headline=sentences([headline]), detail=detail, **rest)

    def share_of(self, seat: int) -> float:
        """A shared win counts 1/k for each of its k winners."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


class Correctable(Worded):
    """Typed words that their seat may correct, without a move.

    A public view lists these in its field `correctable`, and sentences quote them by `own_words`.
    """

    key: str
    """The path of the text in the public view, such as `thieves/2/name`."""
    seat: int
    label: Wording
    min: int
    max: int


class View(Struct, Generic[PublicT, PrivateT]):
    """Everything that one seat knows of the present."""

    public: PublicT
    private: PrivateT
    prompts: list[Prompt]
    waiting: list[int]
    result: Result | None

    @property
    def awaited(self) -> list[Prompt]:
        return [prompt for prompt in self.prompts if prompt.awaited]

    def prompt(self, kind: str) -> Prompt | None:
        return next((prompt for prompt in self.prompts if prompt.kind == kind), None)


def best(seats: Iterable[int], rank: Callable[[int], Any]) -> list[int]:
    """Every seat that is tied for the highest rank.

    >>> best(range(3), [5, 9, 9].__getitem__)
    [1, 2]
    """
    ranks = {seat: rank(seat) for seat in seats}
    top = max(ranks.values(), default=None)
    return [seat for seat, value in ranks.items() if value == top]


def places(ranks: Sequence[Any]) -> list[int]:
    """Each seat's place, given its rank. The highest comes first.

    >>> places([5, 9, 9, 2])
    [3, 1, 1, 4]
    """
    return [1 + sum(other > rank for other in ranks) for rank in ranks]


def award(title: Words, counts: Sequence[int], detail: Callable[[int], Words]) -> list[Award]:
    """The award for the seat with the highest count. A tie, or a best of 0, earns none.

    >>> from app.engine import say
    >>> def paid(isk): return say("Paid {isk} ISK.", {"isk": isk})
    >>> [(one.seat, one.detail) for one in award(say("Big Spender"), [2, 7, 0], paid)]
    [(1, 'Paid 7 ISK.')]
    >>> award(say("Big Spender"), [7, 7, 0], paid)
    []
    """
    first, *tied = best(range(len(counts)), counts.__getitem__)
    return [] if tied or counts[first] <= 0 else [Award(first, title, detail(counts[first]))]
