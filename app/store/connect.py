"""Database URLs, and the engines that are made from them."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

FORMS = "Use postgresql://USER:PASSWORD@HOST/NAME or sqlite:///PATH."
COMMAND_TIMEOUT = 15.0


def parse_url(text: str) -> URL:
    """
    >>> str(parse_url("postgres://db/thieves?sslmode=require"))
    'postgresql+asyncpg://db/thieves?ssl=require'
    """
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise ValueError(f"The database URL cannot be read. {FORMS}") from None
    backend = url.get_backend_name()
    if backend == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise ValueError(f"SQLite needs a file to keep games in. {FORMS}")
        path = Path(str(url.database)).expanduser().resolve()
        return url.set(drivername="sqlite+aiosqlite", database=str(path))
    if backend in ("postgres", "postgresql"):
        query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}
        return url.set(drivername="postgresql+asyncpg", query=query)
    raise ValueError(f"'{backend}' databases are not supported. {FORMS}")


def create_engine(url: URL, *, migrating: bool = False) -> AsyncEngine:
    """An engine for play, or for `migrating`, which differs in two ways.

    PostgreSQL's commands have no timeout. SQLite's foreign keys are off, because Alembic drops a
    table to rebuild it, and the drop would cascade to every row that refers to the table.
    """
    if url.get_backend_name() == "postgresql":
        timeouts = {"timeout": 5, "command_timeout": None if migrating else COMMAND_TIMEOUT}
        # With no overflow, a burst does not open connections only to close them again.
        return create_async_engine(
            url, hide_parameters=True, pool_size=20, max_overflow=0, connect_args=timeouts
        )

    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    lock_wait = 1 if migrating else COMMAND_TIMEOUT  # A migration tries again for itself.
    engine = create_async_engine(url, hide_parameters=True, connect_args={"timeout": lock_wait})
    foreign_keys = "OFF" if migrating else "ON"

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in ("journal_mode=WAL", "synchronous=FULL", f"foreign_keys={foreign_keys}"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        # The driver would begin late, and leave DDL outside the transaction.
        if connection.get_execution_options().get("isolation_level") != "AUTOCOMMIT":
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
