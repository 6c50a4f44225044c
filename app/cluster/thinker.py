"""A process that runs jobs one at a time, can be killed in the middle of one, and dies with us."""

import asyncio
import ctypes
import gc
import multiprocessing
import os
import pickle
import signal
import socket
import sys
import threading
import traceback
import warnings
from collections import defaultdict
from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")
Memory: TypeAlias = dict[str, Any]
"""What the process keeps for one client from each of its jobs to the next."""
Job: TypeAlias = Callable[[Memory], T]
"""It is pickled, as its result is."""

START_METHOD = "fork" if sys.platform == "linux" else "spawn"
"""A fork has the games imported already, and so starts in milliseconds. Only Linux's is safe."""
LONGEST_START_SECONDS = 60

_LENGTH_BYTES = 4
_PR_SET_PDEATHSIG = 1


class JobError(Exception):
    """A job raised. Only the type and the stack come back, since a message may quote secrets."""

    def __init__(self, kind: str, stack: list[str]) -> None:
        super().__init__(kind, stack)
        self.kind, self.stack = kind, stack


class Thinker:
    def __init__(self) -> None:
        self._socket, theirs = socket.socketpair()
        context: Any = multiprocessing.get_context(START_METHOD)
        forked = START_METHOD == "fork"
        self._process = context.Process(target=_serve, args=(theirs, forked), daemon=True)
        with theirs, warnings.catch_warnings():
            # Python warns of locks that other threads hold. Those are the database's, unused there.
            warnings.simplefilter("ignore", DeprecationWarning)
            self._process.start()
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._leavers: list[int] = []

    @property
    def alive(self) -> bool:
        return bool(self._process.is_alive())

    async def ready(self) -> None:
        if not self._streams:
            self._streams = await asyncio.open_connection(sock=self._socket)
            await asyncio.wait_for(self._receive(), LONGEST_START_SECONDS)

    async def run(self, client: int, job: Job[T]) -> T:
        """Raises `JobError` for the job's fault. After any other error, `stop` the process."""
        assert self._streams
        leavers, self._leavers = self._leavers, []
        self._streams[1].write(_framed((client, job, leavers)))
        outcome: T | JobError = await self._receive()
        if isinstance(outcome, JobError):
            raise outcome
        return outcome

    async def _receive(self) -> Any:
        assert self._streams
        read = self._streams[0].readexactly
        return pickle.loads(await read(int.from_bytes(await read(_LENGTH_BYTES))))

    def forget(self, client: int) -> None:
        self._leavers.append(client)

    async def stop(self) -> None:
        self._process.kill()
        (self._streams[1] if self._streams else self._socket).close()
        await asyncio.to_thread(self._process.join)


def _framed(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(_LENGTH_BYTES) + data


# What follows runs in the process itself.


def _serve(channel: socket.socket, forked: bool) -> None:
    try:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which stops us.
        if forked:
            _leave_the_server_behind(channel)
        else:
            threading.Thread(target=_exit_with_parent, daemon=True).start()
        import_module("app.games")
        channel.sendall(_framed("ready"))
        memories: defaultdict[int, Memory] = defaultdict(dict)
        read = channel.makefile("rb").read
        while length := int.from_bytes(read(_LENGTH_BYTES)):
            channel.sendall(_answer(read(length), memories))
    finally:
        os._exit(0)  # A fork must run none of the server's tidying up.


def _answer(request: bytes, memories: defaultdict[int, Memory]) -> bytes:
    try:
        client, job, leavers = pickle.loads(request)
        for leaver in leavers:
            memories.pop(leaver, None)
        return _framed(job(memories[client]))
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)[-12:]
        stack = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return _framed(JobError(type(error).__name__, stack))


def _leave_the_server_behind(channel: socket.socket) -> None:
    """A copy of a socket would keep its port bound, or its connection open."""
    gc.freeze()  # No object of the server's is ever finalized here.
    gc.enable()
    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # If the server died before this, the first word to it fails, which ends us too.
    ctypes.pythonapi.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    for descriptor in map(int, os.listdir("/proc/self/fd")):  # noqa: PTH208
        if descriptor > 2 and descriptor != channel.fileno():
            os.closerange(descriptor, descriptor + 1)


def _exit_with_parent() -> None:
    """An idle process finds its channel closed, but one that is stuck in a job would not look."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
