"""Sending to a socket without waiting, which ASGI does not offer: a stalled reader blocks it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Protocol

from fastapi import WebSocket, WebSocketDisconnect

from app.web.limits import LARGEST_BACKLOG

EXTENSION = "thieves.outlet"
"""Where in a socket's scope a server puts an outlet of its own."""
STALLED_SECONDS = 30
FAREWELL_SECONDS = 2


class LeftError(Exception):
    """The socket has closed, so there is nobody to work for."""


class Outlet(Protocol):
    """A reader who falls `LARGEST_BACKLOG` behind, or reads nothing for long, is dropped."""

    on_leaving: Callable[[], None] | None
    """Set while the socket is in line, and so is not being read."""

    def push(self, text: bytes) -> None: ...

    def hang_up(self, code: int) -> None:
        """Close, after whatever has been pushed."""

    def require_present(self) -> None:
        """Raise `LeftError` if the socket is known to have closed."""

    def seconds_waited(self) -> float:
        """Since the handshake arrived, or 0 if that is not known."""


class Queued:
    """An outlet for any ASGI server, at the price of a queue and a task for each socket."""

    def __init__(self, socket: WebSocket, drop: Callable[[], object]) -> None:
        self.on_leaving: Callable[[], None] | None = None
        self._socket, self._drop = socket, drop
        self._queue: asyncio.Queue[bytes | int] = asyncio.Queue()
        self._backlog = 0
        self.hung_up = False

    def push(self, text: bytes) -> None:
        if self._backlog > LARGEST_BACKLOG:
            self._drop()
        elif not self.hung_up:
            self._backlog += len(text)
            self._queue.put_nowait(text)

    def hang_up(self, code: int) -> None:
        self.hung_up = True
        self._queue.put_nowait(code)

    def require_present(self) -> None:
        """ASGI tells of a departure only to somebody who is reading."""

    def seconds_waited(self) -> float:
        return 0

    async def deliver(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):  # RuntimeError: it closed.
            while isinstance(next_up := await self._queue.get(), bytes):
                async with asyncio.timeout(STALLED_SECONDS):
                    await self._socket.send_text(next_up.decode())
                self._backlog -= len(next_up)
            await self._socket.close(next_up)
            await asyncio.sleep(FAREWELL_SECONDS)
        self._drop()


@asynccontextmanager
async def outlet_of(socket: WebSocket) -> AsyncIterator[Outlet]:
    """The server's own, if it has one. Otherwise, dropping a reader ends the block."""
    if own := (socket.scope.get("extensions") or {}).pop(EXTENSION, None):
        yield own["outlet"]
        return
    patience = asyncio.timeout(None)

    def drop() -> None:
        with suppress(RuntimeError):  # The block is ending already.
            patience.reschedule(0)

    outlet = Queued(socket, drop)
    sender = asyncio.create_task(outlet.deliver())
    try:
        with suppress(TimeoutError):
            async with patience:
                yield outlet
                if outlet.hung_up:
                    await sender
    finally:
        sender.cancel()
