"""A table's bots think one at a time, outside its lock, and never for long."""

from collections import Counter
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

import structlog
from msgspec.json import decode

from app.cluster import metrics
from app.cluster.node import Node
from app.engine import Rng, View
from app.history.moves import Move
from app.rooms.bots.courier import Courier
from app.rooms.bots.minds import Character, Intent, WhatMove
from app.rooms.faults import report
from app.store.errors import UnavailableError
from app.tables import bots
from app.tables.record import Table

log = structlog.get_logger()

SEARCH_SECONDS = 0.1
"""What a bot may spend on a move. It is shared out when other tables' bots are queuing."""
HEAD_START_MS = 300
"""A search begins this long before its move is due, so that its length gives nothing away."""
RETRY_MS = 1000
MOST_OVERRUNS = 2
"""A bot that has to be stopped this many times in a row is not asked again."""


class Cue(NamedTuple):
    """When a seat's bot is to move, or to have its chance at a free action."""

    at: int
    seat: int
    free: bool = False


class Thought(NamedTuple):
    about: Move
    intent: Intent | None


class Thoughts:
    def __init__(
        self, node: Node, courier: Courier, chance: Callable[[int], Rng], done: Callable[[], object]
    ) -> None:
        self._node = node
        self._courier = courier
        self._chance = chance
        self._done = done
        self._ready: dict[Cue, Thought] = {}
        self._overruns: Counter[Character] = Counter()
        self._not_before = 0
        self._thinking = False

    def due(self, table: Table, cue: Cue) -> int:
        """When there is next something to do about a cue: to begin thinking, or to move."""
        if cue in self._ready:
            return cue.at
        if self._thinking:  # Its end has the room plan again, but a slow table stores this time.
            return max(cue.at, self._node.clock.now() + RETRY_MS)
        searches = _character(table, cue.seat).level == "hard"
        return max(self._not_before, cue.at - HEAD_START_MS * searches)

    def take(self, cue: Cue) -> Thought | None:
        return self._ready.pop(cue, None)

    def keep_only(self, cues: Collection[Cue], since: int) -> None:
        """Drop the thoughts that play has overtaken: those of other cues, or of an earlier wait."""
        for cue, thought in list(self._ready.items()):
            if cue not in cues or thought.about.standing.since != since:
                del self._ready[cue]

    def begin(self, table: Table, last: Move, cue: Cue) -> None:
        async def think() -> None:
            try:
                self._ready[cue] = Thought(last, await self._intent(table, last, cue))
            except UnavailableError:
                self._not_before = self._node.clock.now() + RETRY_MS
            finally:
                self._thinking = False
            self._done()

        self._thinking = True
        self._node.spawn(think())

    async def _intent(self, table: Table, last: Move, cue: Cue) -> Intent | None:
        """The bot's own, or failing that a normal bot's, or failing that any legal answer."""
        own = _character(table, cue.seat)
        # A stand-in gets a second try too, since a random move might betray in a person's name.
        tries_again = own.level != "normal" or own.standing_in
        for who in (own, own._replace(level="normal")) if tries_again else (own,):
            if self._overruns[who] >= MOST_OVERRUNS:
                continue
            seconds = SEARCH_SECONDS / (1 + self._courier.jobs_ahead)
            view, rng = last.frame.view_json(cue.seat), self._chance(cue.seat)
            question = WhatMove(who, last.seq, view, cue.free, seconds, rng)
            try:
                with metrics.THOUGHTS.labels(table.game, who.level).time():
                    intent = await self._courier.ask(table, last, question)
            except TimeoutError:
                self._overruns[who] += 1
                metrics.OVERRUNS.labels(table.game).inc()
                log.warning("bot_too_slow", game=table.game, bot_level=who.level)
            except UnavailableError:
                raise
            except Exception as error:
                report(table.game, "bot", error)
            else:
                if not cue.free:
                    del self._overruns[who]
                return intent
        return None if cue.free else self.at_random(last, cue.seat)

    def at_random(self, last: Move, seat: int) -> Intent:
        """A faulty bot must not stall its table: any legal answer is better."""
        rng, view = self._chance(seat), decode(last.frame.view_json(seat), type=View[Any, Any])
        rng.drawn += last.seq << 16  # Another part of the stream for each move.
        prompt = rng.choice(view.awaited)
        return Intent(prompt.id, prompt.at_random(rng))


def _character(table: Table, number: int) -> Character:
    seat = table.seats[number]
    if seat.guest is not None:
        return Character(number, "normal", None, standing_in=True)
    return Character(number, seat.level, bots.temper_of(seat), standing_in=False)
