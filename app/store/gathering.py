"""Look-ups by key. Those that are asked for in the same turn of the loop share one query."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from sqlalchemy import RowMapping

MOST_KEYS = 500

Rows = dict[str, RowMapping]


class Gathering:
    """A query is sent after everybody who shares it has asked, so no answer is ever stale."""

    def __init__(
        self, read: Callable[[list[str]], Awaitable[Sequence[RowMapping]]], column: str
    ) -> None:
        self._read, self._column = read, column
        self._open: tuple[list[str], asyncio.Task[Rows]] | None = None

    async def find(self, key: str) -> RowMapping | None:
        if not self._open or len(self._open[0]) >= MOST_KEYS:
            keys: list[str] = []
            self._open = keys, asyncio.create_task(self._ask(keys))
        keys, asking = self._open
        keys.append(key)
        return (await asyncio.shield(asking)).get(key)

    async def _ask(self, keys: list[str]) -> Rows:
        self._open = None
        return {row[self._column]: row for row in await self._read(keys)}
