"""A process of low priority for what a caller asks and no table waits on, such as an export."""

import asyncio
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from app.cluster.thinker import JobError, Memory, Thinker
from app.store.errors import UnavailableError

T = TypeVar("T")

NICENESS = 5
LONGEST_SECONDS = 30


class Workshop:
    """It is started when first needed, and does one piece of work at a time."""

    def __init__(self) -> None:
        self._thinker: Thinker | None = None
        self._turn = asyncio.Lock()

    async def do(self, work: Callable[[], T], charge: Callable[[float], None]) -> T:
        """`charge` is told the seconds taken, even by work that fails with a `JobError`."""
        async with self._turn:
            began = time.monotonic()
            if not (self._thinker and self._thinker.alive):
                await self.stop()
                self._thinker = Thinker()
            try:
                async with asyncio.timeout(LONGEST_SECONDS):
                    await self._thinker.ready()
                    return await self._thinker.run(0, partial(_humbly, work))
            except JobError:
                raise
            except BaseException as error:
                await self.stop()  # Its answer, if one came, would be taken for the next one's.
                if isinstance(error, OSError | EOFError):
                    raise UnavailableError("a worker died or took too long") from None
                raise
            finally:
                charge(time.monotonic() - began)

    async def stop(self) -> None:
        thinker, self._thinker = self._thinker, None
        if thinker:
            await thinker.stop()


def _humbly(work: Callable[[], T], memory: Memory) -> T:
    if sys.platform != "win32" and not memory:
        memory["niceness"] = os.nice(NICENESS)
    return work()
