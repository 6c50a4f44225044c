import asyncio

import pytest

from tests.alerts.services import Phone, Service, settings_for
from tests.rooms.conftest import anyio_backend, faults, install  # noqa: F401
from tests.rooms.house import House


class AlertingHouse(House):
    """A house that can call two stand-ins, and nothing else."""

    def __init__(self, database_url, service, other):
        super().__init__(database_url)
        self.service, self.other = service, other

    async def phone(self, person, service=None, **more):
        phone = Phone(service or self.service)
        made = await person.post("/guests/me/subscriptions", **phone.subscription, **more)
        phone.address = f"/guests/me/subscriptions/{made['id']}"
        return phone

    async def called_table(self, game="purse", **rules):
        """A game that has just begun. Everybody has gone, and has a phone."""
        table = await self.table(game, **rules)
        table.phones = [await self.phone(player) for player in table.players]
        for eye in table.eyes:
            (await table.room()).audience.set_looking(eye, on=False)
        return table

    async def skip(self, seconds):
        """Like `wait`, but each chore runs once."""
        await self.until(lambda: not self.lobby.node.tasks, after=seconds)

    async def until(self, holds, after=0):
        """Let time pass without waiting for what is under way, which may hang."""
        self.clock.time += round(after * 1000)
        async with asyncio.timeout(120):
            while True:
                while self.clock.ring_next(self.clock.time):
                    pass
                if holds():
                    return
                await asyncio.sleep(0.002)


@pytest.fixture
def services(tmp_path, monkeypatch):
    with Service() as service, Service() as other:
        for name, value in settings_for(tmp_path, service, other).items():
            monkeypatch.setenv(f"THIEVES_{name.upper()}", value)
        yield service, other


@pytest.fixture
async def house(sqlite_url, faults, services):  # noqa: F811
    async with AlertingHouse(sqlite_url, *services) as running:
        yield running


@pytest.fixture
async def either_house(database_url, faults, services):  # noqa: F811
    async with AlertingHouse(database_url, *services) as running:
        yield running
