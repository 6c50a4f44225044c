import pytest

from tests.groups.club import Club, Grift
from tests.rooms.conftest import anyio_backend, either_house, faults, house, install  # noqa: F401


@pytest.fixture(autouse=True)
def grift(install):  # noqa: F811
    install(Grift())


@pytest.fixture
async def club(house):  # noqa: F811
    return await Club.of(house)


@pytest.fixture
async def either_club(either_house):  # noqa: F811
    """A group on each kind of database."""
    return await Club.of(either_house)
