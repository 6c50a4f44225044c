"""`backup` and `copy-database`."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import Boolean, LargeBinary, Text
from typer.testing import CliRunner

from app.cli import copies
from app.cli.main import cli
from app.store import schema
from app.store.upkeep import copying
from app.store.writer import Change
from rig.party import Party
from rig.server import Server
from tests.store.opening import a_guest, opened
from tests.store.releases import FIRST


def run(*words, succeeds=True):
    done = CliRunner().invoke(cli, list(map(str, words)), catch_exceptions=False)
    assert (done.exit_code == 0) == succeeds, done.output
    return done.output


def contents(url):
    async def read():
        async with opened(url) as db:
            return {
                table.name: sorted(map(repr, await db.read(table.select())))
                for table in schema.metadata.sorted_tables
            }

    return asyncio.run(read())


def write(url, *changes):
    async def main():
        async with opened(url) as db:
            await db.write(*changes)

    asyncio.run(main())


def a_row_in_every_table():
    """Each value depends on its column's type alone, so every foreign key holds."""
    samples = {Text: "Zoë 🦝", LargeBinary: b"\x00\xff", Boolean: True}
    for table in schema.metadata.sorted_tables:
        row = {column.name: samples.get(type(column.type), 7) for column in table.columns}
        yield Change(table.insert().values(row))


@pytest.fixture
def stocked(sqlite_url):
    write(sqlite_url, *a_row_in_every_table())
    return sqlite_url


def test_every_table_goes_to_postgresql_and_comes_back_in_a_backup(stocked, postgres, tmp_path):
    original, moved = contents(stocked), postgres.new_database()
    write(moved)  # As if a server had been started on it once.
    said = run("copy-database", "--from", stocked, "--to", moved)
    assert f"1 guest, 1 table, 1 move. All {len(original)} rows were read back" in said
    assert contents(moved) == original

    (folder := tmp_path / "backups").mkdir()
    said = run("backup", folder, "--database-url", moved)
    (file,) = folder.iterdir()
    assert (str(file) in said, file.stat().st_mode & 0o777) == (True, 0o600)
    assert contents(f"sqlite:///{file}") == original


def test_a_backup_taken_during_play_is_restored_and_played_on(sqlite_url, tmp_path, monkeypatch):
    file, restored = tmp_path / "backup", f"sqlite:///{tmp_path}/new/games.sqlite3"
    with Server(sqlite_url) as server, Party(server.url, "heat") as party:
        party.play(5)
        view, pages = party.view, copying._pages

        def with_a_move_first(connection, table):
            if table.name == "moves":
                party.play(1)
            return pages(connection, table)

        with monkeypatch.context() as patch:
            patch.setattr(copying, "_pages", with_a_move_first)
            run("backup", file, "--database-url", sqlite_url)
        assert party.sockets[0].seq == 7

        monkeypatch.setattr(copies, "OUTAGE_MS", 60_000)
        said = run("copy-database", "--from", sqlite_url, "--to", restored, succeeds=False)
        assert "A server is running on" in said

        server.kill()
        monkeypatch.setattr(copies, "OUTAGE_MS", 0)
        monkeypatch.setenv("THIEVES_DATABASE_URL", restored)
        run("copy-database", "--from", file)
        server.settings["database_url"] = restored
        server.start()
        party.connect()
        assert (party.sockets[0].seq, party.view) == (5, view)
        party.play(1)


def test_the_first_releases_file_is_copied_as_it_is_and_opens(sqlite_url, postgres):
    FIRST.unpack(sqlite_url)
    file, moved = Path(sqlite_url.removeprefix("sqlite:///")), postgres.new_database()
    before = file.read_bytes()
    run("copy-database", "--from", file, "--to", moved)
    assert file.read_bytes() == before
    assert postgres.run("psql", moved, "-Atc", "TABLE alembic_version") == "0001\n"
    tokens = contents(moved)["credentials"]
    assert tokens
    assert not any("'used_at': None" in row for row in tokens if "'token'" in row)


def test_a_copy_that_differs_is_undone(stocked, postgres):
    target = postgres.new_database()
    spoil = """
        CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN NEW.state = 'x'; RETURN NEW; END $$;
        CREATE FUNCTION plant() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
        IF to_regclass('moves') IS NOT NULL THEN CREATE OR REPLACE TRIGGER spoil
        BEFORE INSERT ON moves FOR EACH ROW EXECUTE FUNCTION spoil(); END IF; END $$;
        CREATE EVENT TRIGGER plant ON ddl_command_end WHEN TAG IN ('CREATE TABLE')
        EXECUTE FUNCTION plant()
    """
    postgres.run("psql", target, "-c", spoil)
    said = run("copy-database", "--from", stocked, "--to", target, succeeds=False)
    assert "Nothing was copied" in said
    assert "'moves' differs" in said
    assert postgres.run("psql", target, "-Atc", "SELECT to_regclass('guests')") == "\n"


def test_a_backup_that_does_not_fit_leaves_nothing_behind(stocked, tmp_path, monkeypatch):
    def with_little_room(source, target, copy=copying._copy):
        target.exec_driver_sql("PRAGMA max_page_count = 10")
        return copy(source, target)

    monkeypatch.setattr(copying, "_copy", with_little_room)
    (folder := tmp_path / "backups").mkdir()
    assert "no room" in run("backup", folder, "--database-url", stocked, succeeds=False)
    assert list(folder.iterdir()) == []


def test_nothing_is_overwritten(stocked, tmp_path):
    write(used := f"sqlite:///{tmp_path}/used", a_guest())
    before = contents(used)
    assert "already holds" in run("copy-database", "--from", stocked, "--to", used, succeeds=False)
    assert "exists" in run("backup", tmp_path / "used", "--database-url", stocked, succeeds=False)
    assert "Both databases" in run("copy-database", "--from", used, "--to", used, succeeds=False)
    assert contents(used) == before

    with closing(sqlite3.connect(theirs := tmp_path / "theirs")) as other:
        other.execute("CREATE TABLE chat (line)")
    said = run("copy-database", "--from", stocked, "--to", theirs, succeeds=False)
    assert "Another program has these tables in the target: chat." in said


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "does not exist"), ("", "not a database of Thieves"), ("x" * 999, "not a database")],
)
def test_a_wrong_path_gives_an_error_and_no_backup(tmp_path, content, cause):
    source = tmp_path / "games"
    if content is not None:
        source.write_text(content)
    before = list(tmp_path.iterdir())
    assert cause in run("backup", tmp_path, "--database-url", f"sqlite:///{source}", succeeds=False)
    assert list(tmp_path.iterdir()) == before
