import asyncio

import pytest
from sqlalchemy import delete

from app.store.schema import recipients
from app.store.writer import Change
from tests.alerts.services import Phone, Service, settings_for
from tests.rooms.conftest import faults, install  # noqa: F401
from tests.rooms.house import House


class AlertingHouse(House):
    """A house that can call two stand-ins, and nothing else."""

    def __init__(self, database_url, service, other):
        super().__init__(database_url)
        self.service, self.other = service, other

    async def swept(self):
        """With nobody to alert, and stand-ins that have had no call."""
        await self.db.write(Change(delete(recipients)))
        await self.lobby.outbox.roll.load()
        for service in (self.service, self.other):
            service.reset()
        return self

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


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    with Service() as service, Service() as other, pytest.MonkeyPatch.context() as patch:
        for name, value in settings_for(tmp_path_factory.mktemp("keys"), service, other).items():
            patch.setenv(f"THIEVES_{name.upper()}", value)
        yield service, other


@pytest.fixture(scope="module")
async def on_sqlite(tmp_path_factory, services):
    url = f"sqlite:///{tmp_path_factory.mktemp('house')}/games.sqlite3"
    async with AlertingHouse(url, *services) as running:
        yield running


@pytest.fixture(scope="module")
async def on_postgresql(postgres, services):
    async with AlertingHouse(postgres.new_database(), *services) as running:
        yield running


@pytest.fixture
async def house(on_sqlite, faults):  # noqa: F811
    """One that a file's tests share, since starting it takes longer than most of them do."""
    return await on_sqlite.swept()


@pytest.fixture
async def postgresql_house(on_postgresql, faults):  # noqa: F811
    return await on_postgresql.swept()


@pytest.fixture(params=["house", "postgresql_house"], ids=["sqlite", "postgresql"])
def either_house(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
async def own_house(sqlite_url, faults, services):  # noqa: F811
    """For a test that changes the settings or the schema."""
    async with AlertingHouse(sqlite_url, *services) as running:
        yield await running.swept()
