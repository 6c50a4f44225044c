"""What the rooms of one process share."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import structlog

from app.cluster.bus import Bus
from app.cluster.clock import Clock
from app.cluster.thinkers import Thinkers
from app.cluster.workshop import Workshop
from app.store import nodes
from app.store.database import Database
from app.store.errors import UnavailableError

T = TypeVar("T")
log = structlog.get_logger()

BEAT_SECONDS = 2
OUTAGE_MS = 5000
"""A longer silence from a node is an outage."""
OVERTAKEN_AFTER_SECONDS = 0.1
LONGEST_TRIAL_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Policy:
    quotas: bool = True
    silence_seconds: float = 30
    host_grace_seconds: float = 90
    objection_seconds: float = 120
    idle_room_seconds: float = 120
    open_table_days: float = 14
    longest_thought_seconds: float = 1
    public_url: str | None = None
    alert_hosts: str = "none"
    alert_contact: str | None = None
    alert_ca_file: Path | None = None


class Node:
    def __init__(
        self, db: Database, policy: Policy, clock: Clock, redis_url: str | None = None
    ) -> None:
        self.id = secrets.token_hex(8)
        self.db = db
        self.policy = policy
        self.clock = clock
        self.bus = Bus(redis_url, self.id) if redis_url else None
        self.thinkers = Thinkers(clock, policy.longest_thought_seconds)
        self.replay_workshop, self.pack_workshop = Workshop(), Workshop()
        """Two, because a pack can take seconds to check, and a frame should take milliseconds."""
        self.downtime = 0
        self._beat_at = 0
        self.tasks: set[asyncio.Task[None]] = set()
        self._stopped = False
        self._turn_to_think = asyncio.Lock()

    def time(self) -> int:
        """Service time: the time of day, less every outage."""
        return self.clock.now() - self.downtime

    async def beat(self) -> None:
        # A new process counts any gap, so that even a quick restart costs nobody time.
        gap = OUTAGE_MS if self._beat_at else 0
        self.downtime = await nodes.beat(self.db, self.id, self.clock.now(), gap)
        self._beat_at = self.clock.now()

    async def trusted_time(self) -> int:
        """Service time, after accounting for an outage that may just have ended."""
        if self.clock.now() - self._beat_at > OUTAGE_MS:
            await self.beat()
        return self.time()

    async def think(self, thought: Callable[[], T]) -> T:
        """Run an undo's trial in a thread, or raise `TimeoutError` if that takes far too long.

        Thoughts take turns, because each running thread slows the event loop.
        """
        async with self._turn_to_think:
            thinking = asyncio.get_running_loop().run_in_executor(None, thought)
            await asyncio.wait([thinking], timeout=OVERTAKEN_AFTER_SECONDS)
        if not thinking.done():
            patience = self.clock.call_later(LONGEST_TRIAL_SECONDS, thinking.cancel)
            await asyncio.wait([thinking])
            patience.cancel()
        if thinking.cancelled():
            raise TimeoutError
        return thinking.result()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._stopped:
            work.close()
            return
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._reap)

    def every(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        async def run() -> None:
            try:
                await chore()
            except UnavailableError as error:
                log.warning("database_unavailable", cause=str(error))
            except Exception:
                log.exception("chore_failed")
            self.every(seconds, chore)

        self.clock.call_later(seconds, lambda: self.spawn(run()))

    def _reap(self, task: asyncio.Task[None]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("task_failed", exc_info=error)

    async def stop(self) -> None:
        self._stopped = True
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)
        for processes in (self.thinkers, self.replay_workshop, self.pack_workshop):
            await processes.stop()
