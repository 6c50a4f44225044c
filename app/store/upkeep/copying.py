"""Copying a whole database, from either kind to either kind, and checking the copy.

The copy's tables are made by the migrations, up to the revision that the original has. So it
follows the schema by itself, and the original is never migrated or written to.
"""

import asyncio
import os
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from time import time
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    MetaData,
    NullPool,
    Row,
    Table,
    create_engine,
    event,
    func,
    inspect,
    select,
)
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from app.store import connect, migrate, schema

ROWS_AT_ONCE = 200
VERSIONS = "alembic_version"

Counts = dict[str, int]
"""How many rows each table has."""


class CopyError(Exception):
    """A copy was refused or undone. The message is for the operator."""


async def back_up(source: URL, file: Path) -> Counts:
    """Write one instant of a database, which may be in use, to a new SQLite file."""
    async with _snapshot(source) as original:
        return await original.run_sync(_write_file, file)


def _write_file(source: Connection, file: Path) -> Counts:
    """Only its owner can read it, and it has its name only once it is whole."""
    draft = file.with_name(f"{file.name}.{os.getpid()}.partial")
    draft.touch(0o600, exist_ok=False)
    try:
        engine = create_engine(URL.create("sqlite", database=str(draft)), poolclass=NullPool)
        with engine.begin() as target:
            target.exec_driver_sql("PRAGMA journal_mode=MEMORY")  # No journal file is left behind.
            counts = _copy(source, target)
        draft.rename(file)
    except OperationalError as error:
        if getattr(error.orig, "sqlite_errorname", "") != "SQLITE_FULL":
            raise
        raise CopyError("The disk has no room for the backup.") from None
    finally:
        draft.unlink(missing_ok=True)
    return counts


async def move(source: URL, target: URL, tell: migrate.Tell) -> Counts:
    """Copy into a database that holds no guest and no table, in one transaction."""
    counts: Counts = {}
    async with _snapshot(source) as original:

        def fill(copy: Connection) -> None:
            assert original.sync_connection
            _clear(copy)
            counts.update(_copy(original.sync_connection, copy))

        if target.get_backend_name() == "sqlite":
            await asyncio.to_thread(_create_privately, Path(str(target.database)))
        await migrate.run_locked(target, fill, tell)
    return counts


async def is_in_use(url: URL, silence_ms: int) -> bool:
    """Whether a server runs on it. One that was killed a moment ago takes waiting to tell."""
    first = await _last_heartbeat(url)
    until = min(first, time() * 1000) + silence_ms
    while time() * 1000 < until:
        await asyncio.sleep(0.2)
        if await _last_heartbeat(url) > first:
            return True
    return False


async def _last_heartbeat(url: URL) -> int:
    try:
        async with _snapshot(url) as connection:
            return await connection.scalar(select(func.max(schema.nodes.c.alive_at))) or 0
    except CopyError:
        return 0


@asynccontextmanager
async def _snapshot(url: URL) -> AsyncIterator[AsyncConnection]:
    """A connection that sees one instant, and keeps no writer waiting."""
    if url.get_backend_name() == "postgresql":
        engine = connect.create_engine(url, migrating=True)
        engine = engine.execution_options(isolation_level="REPEATABLE READ")
    elif await asyncio.to_thread(Path(str(url.database)).is_file):
        engine = create_async_engine(url, hide_parameters=True)
        event.listen(engine.sync_engine, "begin", lambda it: it.exec_driver_sql("BEGIN"))
    else:
        raise CopyError("The original does not exist. Check its path.")
    try:
        async with engine.connect() as connection:
            if not {VERSIONS, "guests", "tables"} <= await connection.run_sync(_table_names):
                raise CopyError("The original is not a database of Thieves' Table.")
            yield connection
    finally:
        await engine.dispose()


def _create_privately(file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(0o600)


def _table_names(connection: Connection) -> set[str]:
    return set(inspect(connection).get_table_names())


def _clear(target: Connection) -> None:
    """Drop what a server made that was started once on the new database, and never used."""
    if not (ours := _table_names(target) & {VERSIONS, *schema.metadata.tables}):
        return
    if not {VERSIONS, "guests", "tables"} <= ours:
        raise CopyError(
            f"Another program has these tables in the target: {', '.join(sorted(ours))}."
        )
    if any(target.scalar(select(table.c.id).limit(1)) for table in (schema.guests, schema.tables)):
        raise CopyError("The target already holds guests or games. Copy into an empty database.")
    migrate.known_revision(target)
    found = MetaData()
    found.reflect(target, only=list(ours))
    found.drop_all(target)


def _copy(source: Connection, target: Connection) -> Counts:
    revision = migrate.known_revision(source)
    others = _table_names(target) | {VERSIONS}
    migrate.upgrade_to(target, revision or "base", print)
    made = MetaData()
    made.reflect(target, only=list(_table_names(target) - others))
    counts = {}
    for table in made.sorted_tables:
        read, kept = _Sum(), _Sum()
        for rows in _pages(source, table):
            target.execute(table.insert(), [row._asdict() for row in rows])
            read.add(rows)
        for rows in _pages(target, table):
            kept.add(rows)
        if kept != read:
            raise CopyError(f"The copy of '{table.name}' differs from the original.")
        _continue_numbering(target, table)
        counts[table.name] = read.rows
    return counts


def _pages(connection: Connection, table: Table) -> Iterator[Sequence[Row[*tuple[Any, ...]]]]:
    with connection.execute(table.select().execution_options(yield_per=ROWS_AT_ONCE)) as result:
        yield from result.partitions()


@dataclass
class _Sum:
    """Equal for the same rows, in whatever order they come."""

    rows: int = 0
    digest: int = 0

    def add(self, rows: Iterable[Sequence[object]]) -> None:
        for row in rows:
            plain = [sha256(it).digest() if isinstance(it, bytes) else it for it in row]
            self.rows += 1
            self.digest += int.from_bytes(sha256(repr(plain).encode()).digest())


def _continue_numbering(target: Connection, table: Table) -> None:
    """PostgreSQL's sequences do not notice rows that bring their own numbers."""
    if target.dialect.name == "postgresql" and (column := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        target.execute(select(func.setval(sequence, func.max(column))))
