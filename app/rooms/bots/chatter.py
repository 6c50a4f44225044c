"""When a table's bots speak. What they might say is the game's `Banter`."""

from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from app.cluster.alarms import Alarm
from app.cluster.node import Node
from app.engine import Rng, Words
from app.engine.banter import wording_of
from app.engine.events import heard_by
from app.history.moves import Move
from app.history.undone import undoes
from app.rooms.bots.courier import Courier
from app.rooms.bots.minds import WhatLine
from app.rooms.bots.thoughts import MOST_OVERRUNS
from app.rooms.faults import FaultError, TooSlowError, reported
from app.tables import bots
from app.tables.errors import RefusalError
from app.tables.record import Table

Say = Callable[[int, Words], Awaitable[None]]

QUIET_MOVES, QUIET_DELAYS = 3, 4
"""After a line, so many moves and bot delays pass before the next, unless that is of an outcome."""
WORDINGS_REMEMBERED = 12


class Chatter:
    """Only the node that made a move speaks of it, so that nothing is said twice."""

    def __init__(self, node: Node, courier: Courier, rng: Rng, say: Say) -> None:
        self._node = node
        self._courier = courier
        self._rng = rng
        self._say = say
        self._topic: tuple[Table, Move] | None = None
        self._lines: list[tuple[int, Words]] = []
        self._stale: deque[str] = deque(maxlen=WORDINGS_REMEMBERED)
        self._quiet_until = 0, 0
        """A move, and a time of day."""
        self._broken = False
        self._overruns = 0
        self._remarking = Alarm(node, self._remark)
        self._announcing = Alarm(node, self._announce)

    def stop(self) -> None:
        self._remarking.cancel()
        self._announcing.cancel()

    def announce(self, seat: int, line: Words) -> None:
        """Say the line that goes with a move that has just been made."""
        self._lines.append((seat, line))
        self._announcing.set(0)

    async def _announce(self) -> None:
        while self._lines:
            await self._speak(*self._lines.pop(0))

    def hear(self, table: Table, move: Move) -> None:
        """Have a bot remark on a move, perhaps, once people have had time to see it."""
        if undoes(move.told):
            self._remarking.cancel()
        if self._broken or not bots.speakers(table):
            return
        public = heard_by(None, move.told)
        reading = bots.reading_ms(table, public)
        seq, time = self._quiet_until
        at_leisure = move.seq >= seq and self._node.clock.now() >= time
        outcome = table.over or any("dwell" in event for event in public)
        wanted = outcome or (at_leisure and not self._remarking.is_set)
        if wanted and any(map(table.ruleset.banter.minds, public)):
            self._topic = table, move
            self._remarking.set((reading or table.rules.bot_delay_ms / 3) / 1000)

    async def _remark(self) -> None:
        if not self._topic:
            return
        (table, move), self._topic = self._topic, None
        rng = Rng(str(self._rng.below(2**64)))
        question = WhatLine(move.seq, bots.speakers(table), list(self._stale), rng)
        try:
            with reported(table.game, "banter"):
                spoken = await self._courier.ask(table, move, question)
        except FaultError:
            self._broken = True
            return
        except TooSlowError:
            self._overruns += 1
            self._broken = self._overruns >= MOST_OVERRUNS
            return
        self._overruns = 0
        if spoken:
            self._stale.append(wording_of(spoken[1]))
            quiet_ms = QUIET_DELAYS * table.rules.bot_delay_ms
            self._quiet_until = move.seq + QUIET_MOVES, self._node.clock.now() + quiet_ms
            await self._speak(*spoken)

    async def _speak(self, seat: int, line: Words) -> None:
        with suppress(RefusalError):  # The bot has been quieted since, or its table is gone.
            await self._say(seat, line)
