"""A loopback TCP proxy that can drop connections, or swallow their traffic without a word."""

import socket
import threading
from contextlib import suppress
from typing import Self


class FlakyProxy:
    def __init__(self, target_port: int) -> None:
        self._target = ("127.0.0.1", target_port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._open: set[socket.socket] = set()
        self._deaf: set[socket.socket] = set()
        self._down = False
        self.port: int = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._clients: set[socket.socket] = set()
        self.attempts = 0
        """How many connections have been asked for."""
        self.cut_after: list[bytes] = []
        """Once a client has sent each of these in turn, pass the last on but hang up on it."""

    def __enter__(self) -> Self:
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.drop()
        _shut(self._listener)

    def drop(self) -> None:
        """Close every connection, and refuse new ones."""
        self._down = True
        for end in list(self._open):
            _shut(end)

    def stall(self, *, replies_only: bool = False) -> None:
        """Keep connections open but pass nothing on, for good, and refuse new ones."""
        self._down = True
        self._deaf |= self._open - self._clients if replies_only else self._open

    def fail_over(self) -> None:
        """The open connections go dead without a word, and new ones work."""
        self._deaf |= self._open

    def mend(self) -> None:
        self._down = False

    def _accept(self) -> None:
        with suppress(OSError):
            while client := self._listener.accept()[0]:
                self.attempts += 1
                try:
                    if self._down:
                        raise ConnectionRefusedError
                    server = socket.create_connection(self._target)
                except OSError:
                    client.close()
                    continue
                self._open |= {client, server}
                self._clients.add(client)
                for end in client, server:  # First, because a pump may close both at once.
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                for ends in ((client, server), (server, client)):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source: socket.socket, sink: socket.socket) -> None:
        seen = 0
        with suppress(OSError):
            while data := source.recv(65536):
                seen += seen < len(self.cut_after) and self.cut_after[seen] in data
                if self.cut_after and seen == len(self.cut_after):
                    self.cut_after = []
                    _shut(source)
                if source not in self._deaf:
                    sink.sendall(data)
        if source not in self._deaf:
            _shut(sink)


def _shut(end: socket.socket) -> None:
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
