"""A database of the first release, which every later one must open. Never make it again."""

import asyncio
import hashlib
import json
import lzma
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine

from app import bundled
from app.store import connect
from rig.client import Caller

HERE = Path(__file__).parent
STORED = json.loads((HERE / "format_1.json").read_text())


def unpack(database_url):
    """Put the first release's schema and rows into an empty database of either kind."""
    url = connect.parse_url(database_url)
    content = lzma.decompress((HERE / "format_1.db.xz").read_bytes())
    if url.get_backend_name() == "sqlite":
        Path(url.database).write_bytes(content)
        return
    # Playwright keeps an event loop running in the tests' own thread.
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as thread:
        file = Path(folder, "games.sqlite3")
        file.write_bytes(content)
        thread.submit(asyncio.run, _copy(file, url)).result()


async def _copy(file, url):
    engine = connect.create_engine(url)
    async with engine.begin() as connection:
        await connection.run_sync(_fill, file)
    await engine.dispose()


def _fill(connection, file):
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


def check_finished_games(server):
    """Each replay has the result, the frames and the chat that the first release gave it."""
    ann = Caller(server.url, token=STORED["token"])
    for table in STORED["finished"].values():
        assert ann.get(f"/replays/{table['id']}")["result"]["text"] == table["result"]
        assert _digest_of_frames(ann, table["id"]) == table["frames"]
        assert ann.get(f"/replays/{table['id']}/story")["chat"][0]["text"] == "Good luck"


def _digest_of_frames(caller, table):
    digest, first = hashlib.sha256(), 0
    while first is not None:
        page = caller.get(f"/replays/{table}/frames?seat=all&first={first}")
        for frame in page["frames"]:
            shown = [frame[key] for key in ("seq", "view", "events", "seats", "seat_events")]
            digest.update(json.dumps(shown, sort_keys=True).encode())
        first = page["next"]
    return digest.hexdigest()


def finish_half_played_games(server):
    ann = Caller(server.url, token=STORED["token"])
    for table in STORED["playing"].values():
        with ann.connect(table["id"]) as socket:
            assert (socket.seat, socket.seq) == (0, table["seq"])
            ann.call("PUT", f"/tables/{table['id']}/stand-in", on=True)
            ann.call("PUT", f"/tables/{table['id']}/pause", on=False)
            socket.until(lambda socket: socket.view["result"])
