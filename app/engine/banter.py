"""What bots say at a table. It is made of public events alone, so it can give no secret away."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from app.engine.bots import Temper
from app.engine.events import Event, Happening
from app.engine.events.common import GameOver
from app.engine.events.happenings import tag_of
from app.engine.game import Setup
from app.engine.rng import Rng
from app.engine.words import Words, named, say

Lines = Sequence[Words] | Mapping[Temper, Sequence[Words]]
"""Ways to say one thing: for any bot, or for each temper. A temper that is left out keeps quiet."""


class Remark(NamedTuple):
    """Something that a seat might say, if a bot sits there."""

    seat: int
    lines: Lines
    chance: float = 0.5


class Banter:
    """Hears what a spectator hears, in order, and may keep a memory of it, such as grudges.

    One serves a whole table, and may be rebuilt from the events at any move.
    """

    hears: ClassVar[tuple[type[Happening], ...]] = ()
    """The kinds of event that `remarks` is given."""

    def __init__(self, setup: Setup[Any, Any]) -> None:
        self.seats = range(setup.players)
        self.pack = setup.pack

    def remarks(self, happening: Happening) -> Iterable[Remark]:
        """What could be said about an event. Those that come first get the first chance."""
        return ()

    def last_words(self, over: GameOver) -> Iterable[Remark]:
        """A gloat or a concession, unless all have won or lost together."""
        if not 0 < len(over.winners) < len(self.seats):
            return
        winners = named(*over.winners)
        gloats: Lines = {
            "loyal": [say("A pleasure working with you all."), say("Good game, friends.")],
            "greedy": [say("I shall count it again at home."), say("Mine. All of it.")],
            "vengeful": [say("I think that makes us even."), say("Let that be a lesson.")],
        }
        concessions: Lines = {
            "loyal": [say("Well played, {winners}.", winners=winners)],
            "greedy": [say("Again. I want my money back.")],
            "vengeful": [say("I will remember this, {winners}.", winners=winners)],
        }
        yield from (Remark(seat, gloats, 1) for seat in over.winners)
        yield from (Remark(seat, concessions) for seat in self.seats if seat not in over.winners)

    @classmethod
    def minds(cls, event: Event) -> bool:
        """The event is one that it might speak of."""
        return cls._kind_of(event) is not None

    @classmethod
    def _kind_of(cls, event: Event) -> type[Happening] | None:
        kinds: list[type[Happening]] = [*cls.hears, GameOver]
        return next((kind for kind in kinds if kind.tag() == tag_of(event)), None)

    def observe(self, events: Iterable[Event]) -> list[Remark]:
        """Take in one move's public events. The end of the game leaves nothing else to say."""
        remarks: list[Remark] = []
        for event in events:
            happening = kind.read(event) if (kind := self._kind_of(event)) else None
            if isinstance(happening, GameOver):
                return list(self.last_words(happening))
            if happening is not None:
                remarks += self.remarks(happening)
        return remarks


def pick_line(
    remarks: Iterable[Remark], speakers: Mapping[int, Temper], rng: Rng, stale: Collection[str] = ()
) -> tuple[int, Words] | None:
    """The seat that speaks and its line, if any does. No line whose wording is `stale` is said."""
    for seat, lines, chance in remarks:
        if seat in speakers and rng.chance(chance):
            fitting = lines.get(speakers[seat], ()) if isinstance(lines, Mapping) else lines
            if fresh := [line for line in fitting if wording_of(line) not in stale]:
                return seat, rng.choice(fresh)
    return None


def wording_of(line: Words) -> str:
    """A line's template, whatever fills it.

    >>> wording_of(say("Well played, {winners}.", winners=named(2)))
    'Well played, {winners}.'
    """
    return str(line.message.get("id", line) if isinstance(line.message, dict) else line)
