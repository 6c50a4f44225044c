"""Garbage collection by the clock, so that the frequent passes stay short in a crowd.

Python collects when allocations outrun frees. A steady crowd frees as much as it makes, so young
objects pile up uncounted, and are then all walked at once.
"""

import asyncio
import gc
import sys
from typing import NoReturn

YOUNG_SECONDS = 0.05
YOUNG_PASSES_A_CENSUS = 40
GROWTH_BEFORE_FULL_PASS = 1.25


async def collect_garbage() -> NoReturn:
    gc.freeze()  # Modules and schemas live for ever: spare the collector from walking them.
    gc.disable()
    blocks = sys.getallocatedblocks()
    while True:
        for _ in range(YOUNG_PASSES_A_CENSUS):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(1)
        # Closed rooms and sockets leave old cycles, which only a full pass finds.
        if sys.getallocatedblocks() > blocks * GROWTH_BEFORE_FULL_PASS:
            gc.collect()
            blocks = sys.getallocatedblocks()
