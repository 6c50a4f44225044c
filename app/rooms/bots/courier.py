"""Carries a room's questions to its bots' process, with the news that it has missed."""

import asyncio
from functools import partial
from typing import TypeVar

from msgspec.json import encode

from app.cluster.node import Node
from app.history.moves import Move
from app.rooms.bots.minds import Briefing, Question, Terms, answer
from app.rooms.packs import Packs, canonical
from app.store import moves as stored
from app.tables.record import Table

T = TypeVar("T")


class Courier:
    def __init__(self, node: Node, packs: Packs) -> None:
        self._node = node
        self._packs = packs
        self._client = node.thinkers.new_client()
        self._told = -1
        """The last move that the process has been told of."""
        self._one_at_a_time = asyncio.Lock()
        self._closed = False

    @property
    def jobs_ahead(self) -> int:
        return self._node.thinkers.jobs_ahead_of(self._client)

    async def ask(self, table: Table, last: Move, question: Question[T]) -> T:
        """Raises `JobError` for a fault in the game's code, and `TimeoutError` if it hangs."""
        async with self._one_at_a_time:
            try:
                while True:
                    job = partial(answer, await self._briefing(table, last), question)
                    if answered := await self._node.thinkers.run(self._client, job):
                        self._told = max(self._told, last.seq)
                        return answered[0]
                    self._told = -1
            finally:
                if self._closed:
                    self.close()

    def close(self) -> None:
        self._closed = True
        self._node.thinkers.release(self._client)

    async def _briefing(self, table: Table, last: Move) -> Briefing:
        events = {last.seq: encode(last.told)} if self._told < last.seq else {}
        if self._told + 1 < last.seq:
            db, first = self._node.db, self._told + 1
            rows = await stored.between(db, table.id, first, last.seq - 1, "events")
            events |= {row["seq"]: bytes(row["events"]) for row in rows}
        if self._told >= 0:
            return Briefing(events)
        setup = await self._packs.setup(table)
        options = setup.options.model_dump(mode="json")
        return Briefing(events, Terms(table.game, setup.players, canonical(setup.pack), options))
