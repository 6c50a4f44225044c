"""The line in which sockets wait to be let in.

After a restart they all come at once. Served together, none would be in before it gave up.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.web.outlet import Outlet

AT_ONCE = 16
"""Fewer than the database's connections, so that a crowd leaves some for play."""
LONGEST_TURN_SECONDS = 2
"""After this, one that is stuck at a slow table goes on without holding up the others."""

_Ticket = asyncio.Future[None]


class Line:
    def __init__(self) -> None:
        self._waiting: dict[_Ticket, float] = {}
        """In order, with when each came."""
        self._served: dict[_Ticket, asyncio.TimerHandle] = {}

    def __len__(self) -> int:
        return len(self._waiting)

    @asynccontextmanager
    async def turn(self, outlet: Outlet) -> AsyncIterator[None]:
        """Wait for a socket's turn. Raises `LeftError` as soon as it has gone."""
        loop = asyncio.get_running_loop()
        ticket = loop.create_future()
        self._waiting[ticket] = loop.time()
        outlet.on_leaving = lambda: self._call(ticket)
        try:
            self._advance()
            await ticket
            outlet.require_present()
            yield
        finally:
            outlet.on_leaving = None
            self._waiting.pop(ticket, None)
            self._end_turn(ticket)

    def _advance(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting and len(self._served) < AT_ONCE:
            ticket = next(iter(self._waiting))
            self._served[ticket] = loop.call_later(LONGEST_TURN_SECONDS, self._end_turn, ticket)
            self._call(ticket)

    def _call(self, ticket: _Ticket) -> None:
        self._waiting.pop(ticket, None)
        if not ticket.done():
            ticket.set_result(None)

    def _end_turn(self, ticket: _Ticket) -> None:
        if overdue := self._served.pop(ticket, None):
            overdue.cancel()
            self._advance()
