"""It has packed games and a half-packed one, a group, a slow table and a pack of a guest's own."""

import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from rig.programs import eventually
from rig.server import Server
from rig.stock import unpacked
from tests.conftest import WITH_SEEDED_BOTS
from tests.store.releases import SECOND

STORED = SECOND.stored


@pytest.fixture
def reopened(database_url):
    SECOND.unpack(database_url)
    with Server(database_url, preamble=WITH_SEEDED_BOTS) as running:
        yield running
        assert '"level": "error"' not in running.log


def check_the_rest(reopened, tmp_path):
    ann = SECOND.owner(reopened)
    members = ann.get(f"/groups/{STORED['group']}")["members"]
    for member, was in zip(members, STORED["members"], strict=True):
        assert {key: member[key] for key in was} == was
    assert ann.post("/tables", game="heat", pack=STORED["pack"])["pack"]["name"] == "Ann’s own"
    story = ann.request("GET", f"/replays/{STORED['finished']['den-of-thieves']['id']}/markdown")
    assert "So it ended." in story.text
    for table in STORED["finished"].values():
        file = tmp_path / "export.json"
        file.write_bytes(ann.request("GET", f"/replays/{table['id']}/export").content)
        assert CliRunner().invoke(cli, ["verify", str(file)], catch_exceptions=False).exit_code == 0


def test_it_opens_whole_and_its_half_played_games_finish(reopened, tmp_path):
    eventually(lambda: not unpacked(reopened.settings["database_url"]))
    SECOND.check_finished_games(reopened)
    check_the_rest(reopened, tmp_path)
    SECOND.finish_half_played_games(reopened)
