"""Loads slow tables when their deadlines and bots are due, with nobody connected.

Every commit at a slow table asks for a wake-up at once, so a crash loses none. Whichever node
answers it stores the time that the room really has in mind. If two nodes answer, both may try the
same move, and the database keeps one.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import structlog

from app.cluster.node import Node
from app.rooms.room import Room
from app.store import wake_ups
from app.store.errors import ConflictError, UnavailableError
from app.tables.errors import RefusalError

log = structlog.get_logger()

EVERY_SECONDS = 5
AT_A_TIME = 20
AFTER_TROUBLE_MS = 60 * 60_000


class Waker:
    def __init__(self, node: Node, room: Callable[[str], Awaitable[Room]]) -> None:
        self._node = node
        self._room = room

    async def wake_due(self) -> None:
        time = await self._node.trusted_time()
        woken: set[str] = set()
        while ids := set(await wake_ups.due(self._node.db, time, AT_A_TIME)) - woken:
            woken |= ids
            await asyncio.gather(*map(self._wake, ids))

    async def _wake(self, table_id: str) -> None:
        node = self._node
        try:
            with suppress(ConflictError):  # Play has moved on, and has asked again.
                await self._postpone(await self._room(table_id))
        except UnavailableError:
            raise
        except Exception as error:  # One table that will not open must not hold up the rest.
            if not isinstance(error, RefusalError):
                log.exception("wake_up_failed")
            await node.db.write(wake_ups.ask(table_id, node.time() + AFTER_TROUBLE_MS))

    async def _postpone(self, room: Room) -> None:
        node, due = self._node, await room.wake()
        if room.troubled:
            due = node.clock.now() + AFTER_TROUBLE_MS
        time = None if due is None else max(due - node.downtime, node.time() + 1)
        rev, seq, _ = room.journal.position
        await node.db.write(*wake_ups.postpone(room.table.id, time, rev, (seq or 0) + 1))
