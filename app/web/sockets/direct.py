"""uvicorn's socket protocol as an `Outlet`, for `thieves-table serve`.

The transport's own buffer is the queue, so a socket needs no task to send, and no timer to ping.
"""

import asyncio
import socket
import struct
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NoReturn

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State

from app.web.limits import LARGEST_BACKLOG
from app.web.sockets.outlet import EXTENSION, FAREWELL_SECONDS, STALLED_SECONDS, LeftError

ROUND_SECONDS = 0.25
PING_AFTER_ROUNDS = 20
"""A socket that has been quiet for this long is pinged, and after as long again it is dropped."""
COMPRESSED_FROM = 8192
"""In bytes. That leaves out most patches, where a phone would gain less than the server spent."""
_DEFLATE = ServerPerMessageDeflateFactory(
    # Remembering earlier messages would double the memory of a connection.
    server_no_context_takeover=True,
    client_no_context_takeover=True,
    compress_settings={"level": 1},
)
_PING = Frame(Opcode.PING, b"").serialize(mask=False)
_LAST_DATA_RECEIVED = struct.Struct("52xI")
"""In Linux's `tcp_info`, as milliseconds ago."""


class Direct(WebSocketsSansIOProtocol):
    on_leaving: Callable[[], None] | None = None
    quiet_rounds = 0
    _stalled: asyncio.TimerHandle | None = None

    def handle_connect(self, event: Request) -> None:
        self.conn.available_extensions = [_DEFLATE]
        super().handle_connect(event)
        if not self.handshake_complete:
            self.scope["extensions"][EXTENSION] = {"outlet": self}

    def data_received(self, data: bytes) -> None:
        self.quiet_rounds = 0
        super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.resume_writing()
        self.conn.parser.close()  # It refers back to its owner, which would need collecting.
        if self.on_leaving:
            self.on_leaving()

    def seconds_waited(self) -> float:
        """Only the kernel knows, and only Linux's says."""
        if sys.platform == "linux" and not self.transport.is_closing():
            with suppress(OSError, struct.error):
                raw = self.transport.get_extra_info("socket")
                info = raw.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _LAST_DATA_RECEIVED.size)
                return float(_LAST_DATA_RECEIVED.unpack(info)[0] / 1000)
        return 0

    def require_present(self) -> None:
        if self.transport.is_closing():
            raise LeftError

    @property
    def is_open(self) -> bool:
        return self.conn.state is State.OPEN and not self.transport.is_closing()

    def push(self, text: bytes) -> None:
        if self._stalled and self.transport.get_write_buffer_size() > LARGEST_BACKLOG:
            self.transport.abort()
        elif self.is_open:
            extensions = self.conn.extensions if len(text) >= COMPRESSED_FROM else None
            frame = Frame(Opcode.TEXT, text)
            self.transport.write(frame.serialize(mask=False, extensions=extensions))

    def hang_up(self, code: int) -> None:
        if self.is_open:
            self.conn.send_close(code)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent = True
            # Closing at once could reset the connection before the reason is read.
            self.close_timer = self.loop.call_later(FAREWELL_SECONDS, self.transport.abort)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stalled = self.loop.call_later(STALLED_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stalled:
            self._stalled.cancel()
            self._stalled = None

    def shutdown(self) -> None:
        if self.transport.get_write_buffer_size():
            self.transport.abort()
        else:
            super().shutdown()


async def ping_the_quiet(connections: Collection[object]) -> NoReturn:
    """Silence is counted in rounds and not by the clock, so a stall of ours drops nobody."""
    while True:
        await asyncio.sleep(ROUND_SECONDS)
        # Sockets that came together are spread over the rounds, or their answers would be a stall.
        pings_left = 32 + len(connections) // PING_AFTER_ROUNDS
        for one in list(connections):
            if type(one) is not Direct or one.on_leaving or one.read_paused:
                continue
            if one.quiet_rounds == PING_AFTER_ROUNDS:
                if not (pings_left and one.is_open):
                    continue
                pings_left -= 1
                one.transport.write(_PING)
            elif one.quiet_rounds > 2 * PING_AFTER_ROUNDS:
                one.transport.abort()
            one.quiet_rounds += 1
