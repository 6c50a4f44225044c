"""Garbage collection that never walks a crowd.

A pass over everything takes a second with 10,000 sockets. Sockets and rooms leave no cycles behind,
so one is needed only when the heap is much larger than they account for.
"""

import asyncio
import gc
import sys
from collections.abc import Callable
from typing import NoReturn

YOUNG_SECONDS = 1
"""Python collects when allocations outrun frees, so in a steady crowd the young pile up unseen."""
MOST_YOUNG = 20_000
YOUNG_PASSES_A_CENSUS = 10
BLOCKS_EACH = 1000
"""Of memory, for a socket or a room: about twice what they take together."""
GROWTH_BEFORE_FULL_PASS = 1.25
_NEVER = 2**30


async def collect_garbage(crowd: Callable[[], int]) -> NoReturn:
    """`crowd` counts the sockets and the rooms."""
    gc.freeze()  # Modules and schemas live for ever: spare the collector from walking them.
    gc.set_threshold(MOST_YOUNG, 1, _NEVER)
    empty = swept = sys.getallocatedblocks()
    while True:
        for _ in range(YOUNG_PASSES_A_CENSUS):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(1)
        accounted_for = empty + BLOCKS_EACH * crowd()
        if sys.getallocatedblocks() > max(swept, accounted_for) * GROWTH_BEFORE_FULL_PASS:
            gc.collect()
            swept = sys.getallocatedblocks()
