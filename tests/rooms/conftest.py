import pytest
from structlog.testing import capture_logs

from app.games import GAMES
from app.rooms import driver
from tests.engine.toy import Toy
from tests.rooms.house import House
from tests.rooms.purse import Purse
from tests.rooms.tale import Tale


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def install(monkeypatch):
    """Puts a ruleset in the registry for the length of the test."""
    return lambda rules: monkeypatch.setitem(GAMES, rules.about.id, rules)


@pytest.fixture
def faults(install, monkeypatch):
    """What nodes in this process log. A test that expects some takes them out."""
    install(Toy())
    install(Purse())
    install(Tale())
    monkeypatch.setattr(driver, "bots_chance", lambda seat: driver.Rng(f"bot {seat}"))
    with capture_logs() as logged:
        yield logged
    assert [entry for entry in logged if entry["log_level"] == "error"] == []


@pytest.fixture
async def house(sqlite_url, faults):
    async with House(sqlite_url) as running:
        yield running


@pytest.fixture
async def either_house(database_url, faults):
    """A house on each kind of database."""
    async with House(database_url) as running:
        yield running
