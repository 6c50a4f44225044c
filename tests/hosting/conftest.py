import json
import shutil
import subprocess

import pytest

from rig.programs import COMPOSE
from rig.services import Redis
from tests.hosting.manual import PROJECT


@pytest.fixture(scope="module")
def redis(need):
    need("redis-server")
    with Redis() as running:
        yield running


@pytest.fixture
def compose(need, tmp_path):
    """The services that `docker compose up` would start, once these lines are added to `.env`."""
    program = need(COMPOSE)
    shutil.copy(PROJECT / "docker-compose.yml", tmp_path)

    def services(*lines):
        for line in lines:
            with (tmp_path / ".env").open("a") as settings:
                print(line, file=settings)
        command = [program, "config", "--format", "json"]
        config = subprocess.check_output(command, cwd=tmp_path, env={"HOME": str(tmp_path)})
        return json.loads(config.replace(b"$$", b"$"))["services"]

    return services
