"""Group commit: whatever arrived during the last write is the next batch."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Executable
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncEngine

from app.store.errors import ConflictError, UnavailableError

LARGEST_BATCH = 500


class Change(NamedTuple):
    statement: Executable
    row: Mapping[str, Any] | None = None
    """Changes with a row go last in their batch, and those of one statement go together."""
    must_match: bool = False
    """Touching no row is a conflict."""


class _Write(NamedTuple):
    changes: Sequence[Change]
    done: asyncio.Future[None]


class Writer:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._queue: list[_Write] = []
        self._task: asyncio.Task[None] | None = None

    async def write(self, *changes: Change) -> None:
        """Return once all the changes are on disk. They are kept together or not at all."""
        write = _Write(changes, asyncio.get_running_loop().create_future())
        self._queue.append(write)
        if not self._task:
            self._task = asyncio.create_task(self._work())
        await write.done

    async def drain(self) -> None:
        if self._task:
            await self._task

    async def _work(self) -> None:
        try:
            while self._queue:
                batch, self._queue = self._queue[:LARGEST_BATCH], self._queue[LARGEST_BATCH:]
                await self._settle(batch)
        finally:
            self._task = None

    async def _settle(self, batch: list[_Write]) -> None:
        failure: Exception | None = None
        try:
            await self._commit([change for write in batch for change in write.changes])
        except Exception as error:
            failure = translate(error)
            if len(batch) > 1 and not _is_outage(error):
                # One write is at fault: halve the batch until it stands alone.
                await self._settle(batch[: len(batch) // 2])
                await self._settle(batch[len(batch) // 2 :])
                return
        for write in batch:
            if write.done.cancelled():
                continue
            if failure:
                write.done.set_exception(failure)
            else:
                write.done.set_result(None)

    async def _commit(self, changes: list[Change]) -> None:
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


def _is_outage(error: Exception) -> bool:
    if isinstance(error, DBAPIError):
        return error.connection_invalidated
    # While it cannot connect, asyncpg's own errors come through unwrapped.
    return isinstance(error, OSError) or type(error).__module__.startswith("asyncpg")


def translate(error: Exception) -> Exception:
    """A database's error as one of ours, without its text, which may quote a row's secrets."""
    if isinstance(error, IntegrityError):
        return ConflictError()
    if isinstance(error, SQLAlchemyError) or _is_outage(error):
        return UnavailableError(type(getattr(error, "orig", None) or error).__name__)
    return error
