import asyncio

import pytest

from app.store.errors import UnavailableError
from app.store.gathering import MOST_KEYS, Gathering

pytestmark = pytest.mark.anyio


class Shelf:
    def __init__(self):
        self.asked, self.open = [], asyncio.Event()
        self.find = Gathering(self._read, "id").find

    async def _read(self, keys):
        self.asked.append(list(keys))
        await self.open.wait()
        if "broken" in keys:
            raise UnavailableError
        return [{"id": key} for key in keys if key != "absent"]

    async def ask(self, *keys):
        tasks, before = [asyncio.create_task(self.find(key)) for key in keys], len(self.asked)
        while len(self.asked) == before:  # noqa: ASYNC110
            await asyncio.sleep(0)
        return tasks


async def test_those_who_ask_together_share_a_query_and_nobody_joins_one_under_way():
    shelf = Shelf()
    leaver, *first = await shelf.ask("a", "b", "absent")
    late = await shelf.ask("b", "broken")
    leaver.cancel()
    shelf.open.set()
    assert await asyncio.gather(*first) == [{"id": "b"}, None]
    failures = await asyncio.gather(*late, return_exceptions=True)
    assert [type(failure) for failure in failures] == [UnavailableError] * 2
    assert shelf.asked == [["a", "b", "absent"], ["b", "broken"]]


async def test_a_query_takes_only_so_many_keys():
    shelf, keys = Shelf(), [str(number) for number in range(MOST_KEYS + 1)]
    shelf.open.set()
    assert [row["id"] for row in await asyncio.gather(*map(shelf.find, keys))] == keys
    assert [len(asked) for asked in shelf.asked] == [MOST_KEYS, 1]
