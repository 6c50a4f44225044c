"""Garbage collection by the clock, so that the frequent passes stay short in a crowd.

Python collects when allocations outrun frees. A steady crowd frees as much as it makes, so young
objects pile up uncounted, and are then all walked at once.
"""

import asyncio
import gc
import sys
from collections.abc import Callable
from typing import NoReturn

YOUNG_SECONDS = 0.05
YOUNG_PASSES_A_CENSUS = 40
GROWTH_BEFORE_FULL_PASS = 1.25
GROWTH_IN_A_RUSH = 4
"""A crowd that is coming in fills the heap with what it needs, and has no time to spare."""


async def collect_garbage(rush: Callable[[], bool] = lambda: False) -> NoReturn:
    gc.freeze()  # Modules and schemas live for ever: spare the collector from walking them.
    gc.disable()
    blocks = sys.getallocatedblocks()
    while True:
        for _ in range(YOUNG_PASSES_A_CENSUS):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(1)
        # Closed rooms and sockets leave old cycles, which only a full pass finds.
        growth = GROWTH_IN_A_RUSH if rush() else GROWTH_BEFORE_FULL_PASS
        if sys.getallocatedblocks() > blocks * growth:
            gc.collect()
            blocks = sys.getallocatedblocks()
