"""A node's thinking processes: started when first needed, shared by tables, and killed if stuck."""

import asyncio
import os
from dataclasses import dataclass, field
from itertools import count
from typing import TypeVar

from app.cluster.clock import Clock
from app.cluster.thinker import Job, JobError, Thinker

T = TypeVar("T")

MOST_PROCESSES = min(4, max(1, (os.cpu_count() or 1) - 1))
CLIENTS_A_PROCESS = 8
"""Another process is started, up to the most, once each has this many."""
OVERTAKEN_AFTER_SECONDS = 0.3
"""Those who wait behind a job that has run for this long go to another process."""


@dataclass(eq=False)
class _Desk:
    """One process, and the queue for it."""

    thinker: Thinker = field(default_factory=Thinker)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    clients: set[int] = field(default_factory=set)
    jobs: int = 0
    """The one that is running, and those that wait."""
    stalled: bool = False


class Thinkers:
    """A client's jobs go to one process, which keeps its memory, for as long as that one is well.

    So a job must be ready to find the memory empty.
    """

    def __init__(self, clock: Clock, longest_seconds: float) -> None:
        self._clock, self._longest_seconds = clock, longest_seconds
        self._desks: list[_Desk] = []
        self._clients = count()

    def new_client(self) -> int:
        return next(self._clients)

    def release(self, client: int) -> None:
        if desk := self._desk_of(client):
            desk.clients.remove(client)
            desk.thinker.forget(client)

    def jobs_ahead_of(self, client: int) -> int:
        return desk.jobs if (desk := self._desk_of(client)) else 0

    async def run(self, client: int, job: Job[T]) -> T:
        """Raises `JobError` if the job does, and `TimeoutError` if it has to be killed."""
        while True:
            desk = self._seat(client)
            desk.jobs += 1
            try:
                async with desk.turn:
                    if not self._is_well(desk):
                        continue
                    if not desk.thinker.alive:
                        await self._close(desk)
                        continue
                    running = await self._begin(desk, client, job)
                    await asyncio.wait([running], timeout=OVERTAKEN_AFTER_SECONDS)
                    desk.stalled = not running.done() or _broke(running)
                return await (self._see_out(desk, running) if desk.stalled else running)
            finally:
                desk.jobs -= 1

    async def _begin(self, desk: _Desk, client: int, job: Job[T]) -> asyncio.Task[T]:
        try:
            await desk.thinker.ready()
        except Exception:
            await self._close(desk)
            raise
        running = asyncio.create_task(desk.thinker.run(client, job))
        patience = self._clock.call_later(self._longest_seconds, running.cancel)
        running.add_done_callback(lambda _: patience.cancel())
        running.add_done_callback(_broke)  # Reads its error, which at a shutdown nobody else does.
        return running

    async def _see_out(self, desk: _Desk, running: asyncio.Task[T]) -> T:
        """Wait for a job that the others have gone round, and keep its process if it can serve."""
        await asyncio.wait([running])
        if _broke(running) or sum(map(self._is_well, self._desks)) > MOST_PROCESSES:
            await self._close(desk)
        desk.stalled = False
        if running.cancelled():
            raise TimeoutError
        return running.result()

    def _is_well(self, desk: _Desk) -> bool:
        return desk in self._desks and not desk.stalled

    def _desk_of(self, client: int) -> _Desk | None:
        return next((desk for desk in self._desks if client in desk.clients), None)

    def _seat(self, client: int) -> _Desk:
        if (desk := self._desk_of(client)) and not desk.stalled:
            return desk
        self.release(client)
        well = list(filter(self._is_well, self._desks))
        desk = min(well, key=lambda desk: len(desk.clients), default=None)
        if not desk or (len(desk.clients) >= CLIENTS_A_PROCESS and len(well) < MOST_PROCESSES):
            self._desks.append(desk := _Desk())
        desk.clients.add(client)
        return desk

    async def _close(self, desk: _Desk) -> None:
        if desk in self._desks:
            self._desks.remove(desk)
            await desk.thinker.stop()

    async def stop(self) -> None:
        for desk in list(self._desks):
            await self._close(desk)


def _broke(job: asyncio.Task[T]) -> bool:
    """The job ended with no answer from its process."""
    return job.cancelled() or not isinstance(job.exception(), JobError | None)
