"""A lone row, sent straight to the driver.

At a real server's rate most moves have a commit to themselves. A transaction through SQLAlchemy
is then three round trips and a third of the move's cost, and this is one round trip.
"""

from collections.abc import Callable, Mapping
from operator import itemgetter
from typing import Any

from sqlalchemy import Insert
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from app.store.errors import ConflictError, translate


class Express:
    """It keeps one of the pool's connections, and serves one caller at a time."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine.execution_options(isolation_level="AUTOCOMMIT")
        self._on_postgres = engine.name == "postgresql"
        self._held: AsyncConnection | None = None
        self._driver: Any = None
        self._compiled: dict[Insert, tuple[str, Callable[[Mapping[str, Any]], Any]]] = {}

    async def insert(self, statement: Insert, row: Mapping[str, Any]) -> None:
        """A statement's rows must all have the same keys, and values that need no converting."""
        sql, values_of = self._compiled.get(statement) or self._compile(statement, row)
        if self._held and self._on_postgres and self._driver.is_closed():
            await self._discard()
        if not self._held:
            self._held = await self._engine.connect()
            self._driver = (await self._held.get_raw_connection()).driver_connection
        try:
            if self._on_postgres:
                await self._driver.execute(sql, *values_of(row))
            else:
                await self._driver.execute_fetchall(sql, values_of(row))
        except Exception as error:
            if not isinstance(translate(error), ConflictError):
                await self._discard(error)
            raise

    def _compile(
        self, statement: Insert, row: Mapping[str, Any]
    ) -> tuple[str, Callable[[Mapping[str, Any]], Any]]:
        compiled: Any = statement.compile(self._engine.sync_engine, column_keys=list(row))
        self._compiled[statement] = compiled.string, itemgetter(*compiled.positiontup)
        return self._compiled[statement]

    async def _discard(self, cause: Exception | None = None) -> None:
        assert self._held
        await self._held.invalidate(cause)
        await self.close()

    async def close(self) -> None:
        if held := self._held:
            self._held = self._driver = None
            await held.close()
