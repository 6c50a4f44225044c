"""uvicorn's socket protocol, with a way to send that never waits.

Through ASGI, a stalled reader blocks its sender, so each socket would need a queue and a task.
Here the transport's own buffer is the queue, and a reader that lets it fill is dropped.
"""

from collections.abc import Callable
from random import uniform

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import State

from app.web.limits import LARGEST_BACKLOG

EXTENSION = "thieves.outlet"
STALLED_SECONDS = 30


class LeftError(Exception):
    """The socket has closed, so there is nobody to work for."""


class Outlet(WebSocketsSansIOProtocol):
    on_leaving: Callable[[], None] | None = None

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.handshake_complete:
            self.scope["extensions"][EXTENSION] = {"outlet": self}

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self.on_leaving:
            self.on_leaving()

    def require_present(self) -> None:
        if self.transport.is_closing():
            raise LeftError

    def push(self, text: bytes) -> None:
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() > LARGEST_BACKLOG:
            self.transport.abort()
            return
        self.conn.send_text(text)
        self.transport.write(b"".join(self.conn.data_to_send()))

    def hang_up(self, code: int) -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.conn.send_close(code)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent = True
            # Closing at once could reset the connection before the reason is read.
            self.close_timer = self.loop.call_later(2, self.transport.abort)

    def schedule_ping(self) -> None:
        # Pings that one stall has bunched together would otherwise stay together for good.
        assert self.ping_interval
        delay = self.ping_interval * uniform(0.9, 1) - self.last_ping_rtt
        self.ping_timer = self.loop.call_later(max(0, delay), self.send_keepalive_ping)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stalled = self.loop.call_later(STALLED_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stalled.cancel()

    def shutdown(self) -> None:
        if self.transport.get_write_buffer_size():
            self.transport.abort()
        else:
            super().shutdown()
