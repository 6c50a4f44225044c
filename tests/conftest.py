import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from app.games import GAMES
from rig import plugins, programs, scratch
from rig.client import Caller
from rig.server import Server
from rig.services import Postgres

pytest.register_assert_rewrite("tests.store.releases")

from tests.store.releases import FIRST  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

WITH_SEEDED_BOTS = """
from app.rooms import driver
driver.bots_chance = lambda seat: driver.Rng(f"bot {seat}")
"""

scratch.keep_in_memory()
Server.forks = True
Server.usual_settings = {"longest_thought_seconds": "60"}  # A busy machine must not change a move.
os.environ["THIEVES_ALERT_HOSTS"] = "none"  # No test may call a real push or chat service.


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Skip what starts a second process.")


def pytest_collection_finish():
    """Whole games make millions of objects, and the collector's default pace slows them."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def quick(pytestconfig):
    """No list of slow tests can go stale: each is skipped as it reaches for a process."""
    with pytest.MonkeyPatch.context() as patch:
        if pytestconfig.getoption("quick"):
            for way in ("subprocess.Popen", "rig.forks.Fork.__init__"):
                patch.setattr(way, lambda *_, **__: pytest.skip("It starts a process."))
        yield


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and os.environ.get("CI") == "true" and not item.config.getoption("quick"):
        report.outcome = "failed"
        report.longrepr = f"CI may skip nothing. {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def need():
    def program(package):
        return programs.find(package) or pytest.skip(f"{package} is not installed")

    return program


@pytest.fixture(scope="session")
def postgres(need):
    need("postgresql")
    with Postgres() as cluster:
        yield cluster


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/games.sqlite3"


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, sqlite_url):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return sqlite_url
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server that tests share, each at its own private tables. It must log no error."""
    database = f"sqlite:///{tmp_path_factory.mktemp('server')}/games.sqlite3"
    with Server(database, preamble=WITH_SEEDED_BOTS) as running:
        yield running
        assert '"level": "error"' not in running.log
        for listing in ("tables", "replays"):
            assert not Caller(running.url).get(f"/{listing}")[listing], "Other tests would see it."


@pytest.fixture
def old_database(database_url):
    """What the first release stored: a finished and a half-played table of each game."""
    FIRST.unpack(database_url)
    return database_url


@pytest.fixture
def old_server(old_database):
    with Server(old_database, preamble=WITH_SEEDED_BOTS) as running:
        yield running
        assert '"level": "error"' not in running.log


@pytest.fixture(params=list(GAMES))
def game_id(request):
    return request.param


@pytest.fixture(scope="session")
def liars_dice(tmp_path_factory):
    """A folder in which the example game is installed."""
    folder = tmp_path_factory.mktemp("packages")
    plugins.install(plugins.LIARS_DICE, folder)
    return folder
