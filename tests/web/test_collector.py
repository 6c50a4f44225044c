import asyncio
import gc
import sys
import weakref

import pytest

from app.web import collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr(collector, "YOUNG_SECONDS", 0)
    thresholds = gc.get_threshold()
    yield
    gc.unfreeze()
    gc.set_threshold(*thresholds)


async def census():
    for _ in range(2 * collector.YOUNG_PASSES_A_CENSUS):
        await asyncio.sleep(0)


def test_young_cycles_go_at_once_and_old_ones_when_no_crowd_accounts_for_the_heap():
    async def check():
        crowd = 0
        task = asyncio.create_task(collector.collect_garbage(lambda: crowd))
        await census()
        kept = Cycle()
        young, old = weakref.ref(Cycle()), weakref.ref(kept)
        await census()
        del kept
        await census()
        assert (young() is None, old() is None) == (True, False)

        growth = [object() for _ in range(sys.getallocatedblocks() // 2)]
        crowd = len(growth) // collector.BLOCKS_EACH
        await census()
        assert old() is not None
        crowd = 0
        await census()
        assert old() is None
        task.cancel()

    asyncio.run(check())
