"""A database of each released format, which every later release must open. Never make one again."""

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


class Format:
    def __init__(self, number, revision):
        self.name, self.revision = f"format_{number}", revision
        self.stored = json.loads((HERE / f"{self.name}.json").read_text())

    def unpack(self, database_url):
        """Put its schema and its rows into an empty database of either kind."""
        url = connect.parse_url(database_url)
        content = lzma.decompress((HERE / f"{self.name}.db.xz").read_bytes())
        if url.get_backend_name() == "sqlite":
            Path(url.database).write_bytes(content)
            return
        # Playwright keeps an event loop running in the tests' own thread.
        with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as thread:
            file = Path(folder, "games.sqlite3")
            file.write_bytes(content)
            thread.submit(asyncio.run, self._copy(file, url)).result()

    async def _copy(self, file, url):
        engine = connect.create_engine(url)
        async with engine.begin() as connection:
            await connection.run_sync(self._fill, file)
        await engine.dispose()

    def _fill(self, connection, file):
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(bundled("migrations")))
        command.upgrade(config, self.revision)
        source, schema = create_engine(f"sqlite:///{file}"), MetaData()
        schema.reflect(source, only=lambda name, _: name != "alembic_version")
        with source.connect() as reader:
            for table in schema.sorted_tables:
                if rows := reader.execute(table.select()).mappings().all():
                    connection.execute(table.delete())  # A migration may have put a row there.
                    connection.execute(table.insert(), rows)
        source.dispose()

    def owner(self, server):
        return Caller(server.url, token=self.stored["token"])

    def check_finished_games(self, server):
        """Each replay has the result, the frames and the chat that its release gave it."""
        ann = self.owner(server)
        for table in self.stored["finished"].values():
            assert ann.get(f"/replays/{table['id']}")["result"]["text"] == table["result"]
            assert digest_of_frames(ann, table["id"]) == table["frames"]
            assert ann.get(f"/replays/{table['id']}/story")["chat"][0]["text"] == "Good luck"

    def finish_half_played_games(self, server):
        ann = self.owner(server)
        for table in self.stored["playing"].values():
            with ann.connect(table["id"]) as socket:
                assert (socket.seat, socket.seq) == (0, table["seq"])
                ann.call("PUT", f"/tables/{table['id']}/stand-in", on=True)
                ann.call("PUT", f"/tables/{table['id']}/pause", on=False)
                socket.until(lambda socket: socket.view["result"])


def digest_of_frames(caller, table):
    digest, first = hashlib.sha256(), 0
    while first is not None:
        page = caller.get(f"/replays/{table}/frames?seat=all&first={first}")
        for frame in page["frames"]:
            shown = [frame[key] for key in ("seq", "view", "events", "seats", "seat_events")]
            digest.update(json.dumps(shown, sort_keys=True).encode())
        first = page["next"]
    return digest.hexdigest()


FIRST = Format(1, "0001")
SECOND = Format(2, "0012")
