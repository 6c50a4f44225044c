"""uvicorn's socket protocol, with a way to send that never waits.

Through ASGI, a stalled reader blocks its sender, so each socket would need a queue and a task.
Here the transport's own buffer is the queue, and a reader that lets it fill is dropped.
"""

import socket
import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from random import uniform

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import State

from app.web.limits import LARGEST_BACKLOG

EXTENSION = "thieves.outlet"
STALLED_SECONDS = 30
_LAST_DATA_RECEIVED = struct.Struct("52xI")
"""In Linux's `tcp_info`, as milliseconds ago."""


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

    def seconds_waited(self) -> float:
        """Since the handshake arrived, which only the kernel knows. Elsewhere than Linux, 0."""
        if sys.platform == "linux" and not self.transport.is_closing():
            with suppress(OSError, struct.error):
                raw = self.transport.get_extra_info("socket")
                info = raw.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _LAST_DATA_RECEIVED.size)
                return float(_LAST_DATA_RECEIVED.unpack(info)[0] / 1000)
        return 0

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

    def send_keepalive_ping(self) -> None:
        if self.on_leaving:  # It is still in line, and the time is better spent on letting it in.
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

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
