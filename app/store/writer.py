"""Group commit: whatever arrived during the last write is the next batch."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import structlog
from sqlalchemy import Executable, Insert
from sqlalchemy.ext.asyncio import AsyncEngine

from app.store.errors import ConflictError, OutageError, UnavailableError, translate
from app.store.express import Express
from app.store.health import Health

log = structlog.get_logger()

LARGEST_BATCH = 500


class Change(NamedTuple):
    statement: Executable
    row: Mapping[str, Any] | None = None
    """Changes with a row go last in their batch, and those of one statement go together."""
    must_match: bool = False
    """Touching no row is a conflict."""
    express: bool = False
    """When it is a whole batch, it goes by `Express`."""


class _Write(NamedTuple):
    changes: Sequence[Change]
    done: asyncio.Future[None] | None

    def finish(self, failure: BaseException | None) -> None:
        if not self.done or self.done.cancelled():
            return
        if failure:
            self.done.set_exception(failure)
        else:
            self.done.set_result(None)


class Writer:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._express = Express(engine)
        self.health = Health()
        self._queue: list[_Write] = []
        self._task: asyncio.Task[None] | None = None

    async def write(self, *changes: Change) -> None:
        """Return once all the changes are on disk. They are kept together or not at all."""
        done = asyncio.get_running_loop().create_future()
        self._enqueue(_Write(changes, done))
        await done

    def jot(self, *changes: Change) -> None:
        """Write what may be lost, without waiting for it."""
        self._enqueue(_Write(changes, None))

    def _enqueue(self, write: _Write) -> None:
        self._queue.append(write)
        if not self._task:
            self._task = asyncio.create_task(self._work())

    async def close(self) -> None:
        if self._task:
            await self._task
        await self._express.close()

    async def _work(self) -> None:
        try:
            while self._queue:
                batch, self._queue = self._queue[:LARGEST_BATCH], self._queue[LARGEST_BATCH:]
                await self._settle(batch)
        finally:
            self._task = None

    async def _settle(self, batch: list[_Write]) -> None:
        parts = [batch]
        while parts:
            part, failure = parts.pop(), None
            try:
                await self._commit([change for write in part for change in write.changes])
                self.health.succeeded()
            except Exception as error:
                failure = translate(error)
            if isinstance(failure, OutageError):
                self.health.failed(failure)
                part, parts = [write for rest in (part, *parts) for write in rest], []
            elif failure and len(part) > 1:
                # One write is at fault: halve the batch until it stands alone.
                parts += part[len(part) // 2 :], part[: len(part) // 2]
                continue
            elif isinstance(failure, UnavailableError):
                log.warning("write_refused", cause=str(failure))
            for write in part:
                write.finish(failure)

    async def _commit(self, changes: list[Change]) -> None:
        match changes:
            case [Change(Insert() as lone, dict() as row, express=True)]:
                await self._express.insert(lone, row)
            case _:
                await self._transact(changes)

    async def _transact(self, changes: list[Change]) -> None:
        rows: dict[Executable, list[Mapping[str, Any]]] = {}
        async with self._engine.begin() as connection:
            for change in changes:
                if change.row is not None:
                    rows.setdefault(change.statement, []).append(change.row)
                    continue
                result = await connection.execute(change.statement)
                if change.must_match and not result.rowcount:
                    raise ConflictError
            for statement, many in rows.items():
                await connection.execute(statement, many)
