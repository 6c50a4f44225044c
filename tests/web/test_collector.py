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
    yield
    gc.unfreeze()
    gc.enable()


async def census():
    for _ in range(2 * collector.YOUNG_PASSES_A_CENSUS):
        await asyncio.sleep(0)


def test_young_cycles_go_at_once_and_old_ones_when_the_heap_has_grown():
    async def check():
        task = asyncio.create_task(collector.collect_garbage())
        await census()
        kept = Cycle()
        young, old = weakref.ref(Cycle()), weakref.ref(kept)
        await census()
        del kept
        await census()
        assert (young() is None, old() is None) == (True, False)
        growth = [object() for _ in range(sys.getallocatedblocks() // 2)]
        await census()
        assert old() is None, f"after {len(growth)} more objects"
        task.cancel()

    asyncio.run(check())


def test_in_a_rush_old_cycles_wait_until_it_is_over():
    async def check():
        line = ["somebody"]
        task = asyncio.create_task(collector.collect_garbage(rush=lambda: bool(line)))
        await census()
        kept = Cycle()
        old = weakref.ref(kept)
        await census()
        del kept
        growth = [object() for _ in range(sys.getallocatedblocks() // 2)]
        await census()
        assert old() is not None
        line.clear()
        await census()
        assert old() is None, f"after {len(growth)} more objects"
        task.cancel()

    asyncio.run(check())
