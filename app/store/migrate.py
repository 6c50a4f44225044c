"""Schema migrations, for the server and the `alembic` command alike.

All pending revisions run in one transaction, under a lock for which other processes wait.
"""

import asyncio
import filecmp
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection
from sqlalchemy.exc import OperationalError

from app import bundled
from app.store.connect import create_engine

LOCK = 0x7468696576  # Any number that all nodes agree on.
WAITING = "Waiting for another process that is changing the database."

Tell = Callable[[str], object]
"""Gives a sentence to the operator."""


class MigrationError(Exception):
    """A migration was refused or undone. The message is for the operator."""


async def upgrade(url: URL, tell: Tell) -> None:
    """Bring the database to this release's schema."""
    await run_locked(url, lambda connection: upgrade_to(connection, "head", tell), tell)


def upgrade_to(connection: Connection, revision: str, tell: Tell) -> None:
    command.upgrade(_config(connection=connection, tell=tell), revision)


def _config(**attributes: object) -> Config:
    config = Config(attributes=attributes)
    config.set_main_option("script_location", str(bundled("migrations")).replace("%", "%%"))
    return config


def known_revision(connection: Connection, scripts: ScriptDirectory | None = None) -> str | None:
    """The database's revision. Raises `MigrationError` if it is a newer release's."""
    scripts = scripts or ScriptDirectory.from_config(_config())
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision and revision not in {script.revision for script in scripts.walk_revisions()}:
        raise MigrationError(
            f"A newer release has upgraded this database to revision {revision}, and this release "
            f"knows revisions up to {scripts.get_current_head()}. Run the newer release, or "
            "restore a backup from before the upgrade."
        )
    return revision


async def run_locked(url: URL, work: Callable[[Connection], None], tell: Tell) -> None:
    """Run `work` in a transaction that holds the migration lock, however long either takes."""
    engine = create_engine(url, migrating=True)
    try:
        for attempt in count():
            try:
                async with engine.begin() as connection:  # On SQLite, this takes the lock.
                    if engine.name == "postgresql":
                        await connection.run_sync(_take_advisory_lock, tell)
                    return await connection.run_sync(work)
            except OperationalError as error:
                # SQLite's own wait cannot be interrupted, so it is short and is repeated here.
                if not getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                    raise
            if not attempt:
                tell(WAITING)
            await asyncio.sleep(0.1)
    finally:
        await engine.dispose()


def _take_advisory_lock(connection: Connection, tell: Tell) -> None:
    connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
    if not connection.exec_driver_sql(f"SELECT pg_try_advisory_xact_lock({LOCK})").scalar():
        tell(WAITING)
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({LOCK})")


@contextmanager
def safeguards(
    connection: Connection, scripts: ScriptDirectory, destination: object, tell: Tell
) -> Iterator[None]:
    """The checks before and after a migration. A command that only reads has no `destination`."""
    revision = known_revision(connection, scripts)
    if connection.dialect.name != "sqlite" or not revision or destination in (None, revision):
        yield
        return

    copy = _keep_copy(Path(str(connection.engine.url.database)), revision)
    tell(f"Upgrading the database. A copy of it at revision {revision} is kept in {copy}")
    before = _orphans(connection)
    yield
    for (table, parent), rows in (_orphans(connection) - before).items():
        raise MigrationError(
            f"The upgrade was undone, because {rows} of the rows in '{table}' would have lost "
            f"their row in '{parent}'. The database is unchanged."
        )


def _orphans(connection: Connection) -> Counter[tuple[str, str]]:
    """How many rows break a foreign key, for each table and the table that it refers to."""
    broken = connection.exec_driver_sql("PRAGMA foreign_key_check")
    return Counter((table, parent) for table, _, parent, _ in broken)


def _keep_copy(file: Path, revision: str) -> Path:
    """Copy a SQLite file, with what its write-ahead log holds. The caller has the write lock."""
    draft = file.with_name(f"{file.name}.partial")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(mode=file.stat().st_mode & 0o777)
        try:
            with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(draft)) as copy:
                copy.execute("PRAGMA journal_mode=OFF")  # A failed draft is deleted anyway.
                source.backup(copy)
            return _put_away(draft, f"{file.name}.{revision}")
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise MigrationError(
            f"The database was not upgraded, because a copy of it could not be made ({error}). "
            f"Check that {file.parent} is writable and has room for a second file of its size."
        ) from error


def _put_away(draft: Path, stem: str) -> Path:
    """Give a finished copy a name that no other copy has."""
    kept, number = draft.with_name(f"{stem}.backup"), 1
    while kept.exists():
        # A failing upgrade that a service manager keeps restarting must not fill the disk.
        if filecmp.cmp(draft, kept, shallow=False):
            return kept
        number += 1
        kept = draft.with_name(f"{stem}-{number}.backup")
    return draft.rename(kept)
