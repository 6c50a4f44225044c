"""The line in which sockets wait to be let in.

After a restart they all come at once. Served together, none would be in before it gave up.
"""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import TypeVar

from app.web.sockets.outlet import Outlet

T = TypeVar("T")

AT_ONCE = 16
"""Fewer than the database's connections, so that a crowd leaves some for play."""
LONGEST_TURN_SECONDS = 2
"""After this, one that is stuck at a slow table goes on without holding up the others."""
GIVING_UP_SECONDS = 8, 10
"""The first release's pages leave after 9 seconds, so a turn that began then would be wasted."""

_Ticket = asyncio.Future[None]


def next_in(came_at: Mapping[T, float], now: float) -> T:
    """The first, but for those who may be about to leave. If they stay, they are first again.

    >>> [next_in({"Ann": 0, "Bo": 5}, now) for now in (7, 9, 11)], next_in({"Ann": 0}, 9)
    (['Ann', 'Bo', 'Ann'], 'Ann')
    """
    early, late = GIVING_UP_SECONDS
    staying = (one for one, time in came_at.items() if not early < now - time < late)
    return next(staying, next(iter(came_at)))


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
        self._waiting[ticket] = loop.time() - outlet.seconds_waited()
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
        if len(self._served) > AT_ONCE // 2:
            return  # Those who are called together share one reading of their tokens.
        loop = asyncio.get_running_loop()
        while self._waiting and len(self._served) < AT_ONCE:
            ticket = next_in(self._waiting, loop.time())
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
