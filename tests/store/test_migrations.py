"""Migrations, with a revision planted after the real ones, as a later release would bring it."""

import os
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pytest
from alembic.script import ScriptDirectory

from app import bundled
from app.store.migrate import LOCK, WAITING
from rig.forks import Fork
from rig.programs import eventually
from rig.server import Server
from tests.store.releases import FIRST

HEAD = ScriptDirectory(str(bundled("migrations"))).get_current_head()
REBUILD = """with op.batch_alter_table("tables", recreate="always") as batch:
        batch.add_column(sa.Column("mood", sa.Text()))"""

PREAMBLE = """
from pathlib import Path
from app.store import connect, migrate
migrate.bundled = lambda name: Path({scripts!r})
connect.COMMAND_TIMEOUT = {timeout}
{prelude}
"""
ALEMBIC = "from alembic.config import main; raise SystemExit(main({!r}))"
WAYS = {"server": ["prune", "--days", "36500"], "alembic": ["alembic", "upgrade", "head"]}

both_ways = pytest.mark.parametrize("way", WAYS)
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
on_postgresql = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


class Release:
    """This release's commands, with its migrations and whatever a test plants among them."""

    def __init__(self, folder, database_url):
        self.scripts = shutil.copytree(bundled("migrations"), folder / "migrations")
        self.ini = folder / "alembic.ini"
        self.ini.write_text("[alembic]\nscript_location = %(here)s/migrations\n")
        self.database_url = database_url
        self.timeout = 15
        self.prelude = ""
        self._runs = count()

    def plant(self, statement):
        (self.scripts / "versions/planted.py").write_text(
            "import sqlalchemy as sa\nfrom alembic import op\n"
            f"revision, down_revision = 'planted', {HEAD!r}\n"
            f"def upgrade():\n    {statement}\n"
        )

    @property
    def preamble(self):
        scripts = str(self.scripts)
        return PREAMBLE.format(scripts=scripts, timeout=self.timeout, prelude=self.prelude)

    def launch(self, *arguments):
        preamble, log = self.preamble, self.ini.with_name(f"{next(self._runs)}.log")
        if arguments[0] == "alembic":
            preamble += ALEMBIC.format(["-c", str(self.ini), *arguments[1:]])
        log.touch()
        env = os.environ | {"THIEVES_DATABASE_URL": self.database_url}
        return Run(Fork(preamble, list(arguments), env, str(log)), log)

    def run(self, *arguments, succeeds=True):
        return outcome(self.launch(*arguments), succeeds)


class Run(NamedTuple):
    process: Fork
    log: Path

    def first_line(self):
        eventually(lambda: "\n" in self.log.read_text())
        return self.log.read_text().splitlines()[0]


def outcome(run, succeeds=True):
    run.process.wait()
    said = run.log.read_text()
    assert (run.process.poll() == 0) == succeeds, said
    assert "Traceback" not in said
    return said


@pytest.fixture
def release(tmp_path_factory, old_database):
    return Release(tmp_path_factory.mktemp("release"), old_database)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.sqlite3"


def query(file, sql):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return list(connection.iterdump())


def copies(file):
    return sorted(path.name for path in file.parent.glob(f"{file.name}.*"))


@on_sqlite
@both_ways
def test_rebuilding_a_table_keeps_the_rows_that_refer_to_it(release, file, way):
    def rows():
        names = ("moves", "chat", "players")
        return [query(file, f"SELECT * FROM {name} ORDER BY 1, 2") for name in names]

    before = rows()
    release.plant(REBUILD)
    release.run(*WAYS[way])
    assert query(file, "SELECT count(*), count(mood) FROM tables") == [(10, 0)]
    assert all(before)
    assert [len(table) for table in rows()] == [len(table) for table in before]
    assert rows() == before


@on_sqlite
def test_games_go_on_after_a_table_is_rebuilt(release, file):
    release.plant(REBUILD)
    with Server(release.database_url, preamble=release.preamble) as server:
        FIRST.check_finished_games(server)
        FIRST.finish_half_played_games(server)
        assert '"level": "error"' not in server.log

    gone = FIRST.stored["finished"]["heat"]["id"]
    release.run("remove-table", gone)
    assert query(file, f"SELECT count(*) FROM moves WHERE table_id = '{gone}'") == [(0,)]


@on_sqlite
@both_ways
def test_a_migration_that_breaks_a_foreign_key_is_undone(release, file, way):
    before = dump(file)
    release.plant("""op.execute("DELETE FROM guests")""")
    for _ in range(2):
        said = release.run(*WAYS[way], succeeds=False)
        assert "rows in 'credentials' would have lost their row in 'guests'" in said
    assert dump(file) == before
    assert copies(file) == ["games.sqlite3.0001.backup"]


@on_sqlite
def test_a_foreign_key_that_was_already_broken_does_not_stop_an_upgrade(release, file):
    query(file, "DELETE FROM guests")
    release.plant(REBUILD)
    release.run(*WAYS["server"])
    assert query(file, "SELECT * FROM alembic_version") == [("planted",)]


@on_sqlite
@both_ways
def test_the_file_is_copied_first_with_its_write_ahead_log(release, file, way):
    file.chmod(0o600)
    copy = file.with_name("games.sqlite3.0001.backup")
    release.plant(REBUILD)
    with closing(sqlite3.connect(file, isolation_level=None)) as unfinished:
        unfinished.execute("PRAGMA journal_mode=WAL")
        unfinished.execute("INSERT INTO guests VALUES ('late', 'Only in the log', 0)")
        assert file.with_name("games.sqlite3-wal").stat().st_size
        before = list(unfinished.iterdump())
        assert str(copy) in release.run(*WAYS[way])
    assert dump(copy) == before
    assert copy.stat().st_mode & 0o777 == 0o600

    assert "copy" not in release.run(*WAYS[way])
    assert copies(file) == [copy.name]


@on_sqlite
def test_a_later_copy_leaves_an_earlier_one_alone(release, file):
    earlier = file.with_name("games.sqlite3.0001.backup")
    earlier.write_text("an earlier copy")
    file.with_name("games.sqlite3.partial").write_text("a copy that a crash cut short")
    before = dump(file)
    release.plant(REBUILD)
    release.run("alembic", "current")
    assert copies(file) == [earlier.name, "games.sqlite3.partial"]

    release.run(*WAYS["server"])
    assert copies(file) == ["games.sqlite3.0001-2.backup", earlier.name]
    assert earlier.read_text() == "an earlier copy"
    assert dump(file.with_name("games.sqlite3.0001-2.backup")) == before


@on_sqlite
def test_with_no_room_for_the_copy_nothing_is_migrated(release, file):
    before, room = dump(file), file.stat().st_size // 2
    release.plant(REBUILD)
    release.prelude = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, [{room}] * 2)"
    assert "a copy of it could not be made" in release.run(*WAYS["server"], succeeds=False)
    assert (dump(file), copies(file)) == (before, [])


@on_sqlite
def test_processes_that_start_together_migrate_once(release, file):
    release.plant(REBUILD)
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        processes = [release.launch(*WAYS[way]) for way in ("server", "server", "alembic")]
        assert [process.first_line() for process in processes] == [WAITING] * 3
    assert sum("Upgrading" in outcome(process) for process in processes) == 1
    assert copies(file) == ["games.sqlite3.0001.backup"]


def test_a_new_file_needs_no_copy(sqlite_url, file, tmp_path_factory):
    release = Release(tmp_path_factory.mktemp("release"), sqlite_url)
    for process in [release.launch(*WAYS["server"]) for _ in range(3)]:
        outcome(process)
    assert (query(file, "SELECT * FROM alembic_version"), copies(file)) == ([(HEAD,)], [])


@on_postgresql
@both_ways
def test_a_migration_may_outlast_the_command_timeout(release, way):
    release.timeout = 1
    release.plant("""op.execute("SELECT pg_sleep(1.5)")""")
    release.run(*WAYS[way])
    assert "planted" in release.run("alembic", "current")


@on_postgresql
@both_ways
def test_the_wait_for_the_lock_may_outlast_the_command_timeout(release, postgres, way):
    release.timeout = 1
    name = release.database_url.rpartition("/")[2]
    waited = "SELECT FROM pg_locks WHERE waitstart < clock_timestamp() - interval '2s'"
    # Another node holds the lock until somebody has waited two seconds for it.
    hold = (
        f"DO $$ BEGIN PERFORM pg_advisory_xact_lock({LOCK}); FOR tick IN 1..300 LOOP "
        f"EXIT WHEN EXISTS ({waited}); PERFORM pg_sleep(0.1); END LOOP; END $$"
    )
    locks = "SELECT objid FROM pg_locks WHERE locktype = 'advisory'"
    with ThreadPoolExecutor() as thread:
        holder = thread.submit(postgres.run, "psql", name, "-c", hold)
        eventually(lambda: postgres.run("psql", name, "-Atc", locks))
        assert WAITING in release.run(*WAYS[way])
        holder.result()


@both_ways
def test_a_database_from_a_newer_release_is_refused(release, way):
    release.plant("pass")
    release.run(*WAYS[way])
    (release.scripts / "versions/planted.py").unlink()
    said = release.run(*WAYS[way], succeeds=False)
    assert "A newer release has upgraded this database to revision planted" in said


def test_the_alembic_command_works_in_a_process_that_has_imported_nothing(sqlite_url, file):
    command = [sys.executable, "-m", "alembic", "upgrade", "head"]
    env = os.environ | {"THIEVES_DATABASE_URL": sqlite_url}
    subprocess.run(command, cwd=bundled("migrations").parent, env=env, check=True)
    assert query(file, "SELECT * FROM alembic_version") == [(HEAD,)]
