"""A database of the first release, which every later one must open. Never make it again."""

import asyncio
import hashlib
import json
import lzma
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine

from app import bundled
from app.store import connect
from rig.client import Caller
from rig.server import Server

HERE = Path(__file__).parent
STORED = json.loads((HERE / "format_1.json").read_text())


def fill(connection, file):
    """Make the first release's schema, and copy the file's rows into it."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(bundled("migrations")))
    command.upgrade(config, "0001")
    source, schema = create_engine(f"sqlite:///{file}"), MetaData()
    schema.reflect(source, only=lambda name, _: name != "alembic_version")
    with source.connect() as reader:
        for table in schema.sorted_tables:
            if rows := reader.execute(table.select()).mappings().all():
                connection.execute(table.insert(), rows)
    source.dispose()


async def copy(file, url):
    engine = connect.create_engine(connect.parse_url(url))
    async with engine.begin() as connection:
        await connection.run_sync(fill, file)
    await engine.dispose()


@pytest.fixture
def old_server(database_url, tmp_path):
    file = tmp_path / "games.sqlite3"
    file.write_bytes(lzma.decompress((HERE / "format_1.db.xz").read_bytes()))
    if database_url.startswith("postgresql"):
        asyncio.run(copy(file, database_url))
    with Server(database_url) as server:
        yield server
        assert '"level": "error"' not in server.log


def digest_of_frames(caller, table):
    digest, first = hashlib.sha256(), 0
    while first is not None:
        page = caller.get(f"/replays/{table}/frames?seat=all&first={first}")
        for frame in page["frames"]:
            shown = [frame[key] for key in ("seq", "view", "events", "seats", "seat_events")]
            digest.update(json.dumps(shown, sort_keys=True).encode())
        first = page["next"]
    return digest.hexdigest()


def test_its_finished_games_replay_and_its_half_played_ones_finish(old_server):
    ann = Caller(old_server.url, token=STORED["token"])
    for table in STORED["finished"].values():
        assert ann.get(f"/replays/{table['id']}")["result"]["text"] == table["result"]
        assert digest_of_frames(ann, table["id"]) == table["frames"]
        assert ann.get(f"/replays/{table['id']}/story")["chat"][0]["text"] == "Good luck"

    for table in STORED["playing"].values():
        with ann.connect(table["id"]) as socket:
            assert (socket.seat, socket.seq) == (0, table["seq"])
            ann.call("PUT", f"/tables/{table['id']}/stand-in", on=True)
            ann.call("PUT", f"/tables/{table['id']}/pause", on=False)
            socket.until(lambda socket: socket.view["result"])
