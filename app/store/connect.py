"""Database URLs, and the engines that are made from them."""

from pathlib import Path
from typing import Any
from weakref import WeakSet

import asyncpg
from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from app.store import libpq
from app.store.errors import READ_ONLY, OutageError, translate

FORMS = "Use postgresql://USER:PASSWORD@HOST/NAME or sqlite:///PATH."
COMMAND_TIMEOUT = 10.0


def parse_url(text: str) -> URL:
    if text.startswith(("postgres://", "postgresql://", "postgres+", "postgresql+")):
        return libpq.parse(text)
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise ValueError(f"The database URL cannot be read. {FORMS}") from None
    if (backend := url.get_backend_name()) != "sqlite":
        raise ValueError(f"'{backend}' databases are not supported. {FORMS}")
    if url.database in (None, "", ":memory:"):
        raise ValueError(f"SQLite needs a file to keep games in. {FORMS}")
    path = Path(str(url.database)).expanduser().resolve()
    return url.set(drivername="sqlite+aiosqlite", database=str(path))


def create_engine(url: URL, *, migrating: bool = False) -> AsyncEngine:
    """An engine for play, or for `migrating` and copying, which differs in two ways.

    PostgreSQL's commands have no timeout. SQLite's foreign keys are off, because Alembic drops a
    table to rebuild it, and the drop would cascade to every row that refers to the table.
    """
    if url.get_backend_name() == "postgresql":
        engine = _Postgres(url, None if migrating else COMMAND_TIMEOUT).engine
    else:
        engine = _sqlite(url, migrating=migrating)
    event.listen(engine.sync_engine, "handle_error", _reconnect_if_read_only)
    return engine


def _reconnect_if_read_only(context: ExceptionContext) -> None:
    """A connection that was opened read-only stays so, even once the database takes writes."""
    failure = translate(context.sqlalchemy_exception or context.original_exception)
    if isinstance(failure, OutageError) and failure.cause == READ_ONLY:
        context.is_disconnect = True


def _reconnect_if_silent(context: ExceptionContext) -> None:
    if isinstance(context.original_exception, TimeoutError):
        context.is_disconnect = context.invalidate_pool_on_disconnect = True


class _Postgres:
    """Opens an engine's connections, directly or through a pooler, and cuts them if they die."""

    def __init__(self, url: URL, timeout: float | None) -> None:
        self._arguments = libpq.arguments(url) | {"command_timeout": timeout}
        self._timeout = timeout
        self._pooled = libpq.names_a_pooler(url)
        self._open: WeakSet[asyncpg.Connection] = WeakSet()
        self.engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self._connect,
            hide_parameters=True,
            pool_size=20,
            max_overflow=0,  # A burst does not open connections only to close them again.
            pool_timeout=COMMAND_TIMEOUT,
        )
        event.listen(self.engine.sync_engine, "handle_error", _reconnect_if_silent)
        event.listen(self.engine.sync_engine, "invalidate", self._cut_all_if_silent)
        event.listen(self.engine.sync_engine, "begin", self._begin)

    async def _connect(self) -> asyncpg.Connection:
        # A pooler lends each transaction another backend, which lacks our named statements.
        unnamed = {"statement_cache_size": 0} if self._pooled else {}
        connection = await asyncpg.connect(**self._arguments, **unnamed)
        self._open.add(connection)
        if unnamed:
            return connection
        try:
            # A pooler makes up the process id that it greets a client with.
            same = f"SELECT WHERE pg_backend_pid() = {connection.get_server_pid()}"
            if await connection.execute(same) == "SELECT 1":
                if self._timeout:
                    await connection.execute(self._limits(local=False))
                return connection
        except BaseException:
            connection.terminate()
            raise
        self._pooled = True
        connection.terminate()
        return await self._connect()

    def _limits(self, *, local: bool) -> str:
        """Has the database give up when we do. A dead connection would else keep its locks."""
        milliseconds = round((self._timeout or 0) * 1000)
        return (
            f"SELECT set_config(name, '{milliseconds}', {local}) "
            "FROM unnest(ARRAY['statement_timeout', 'idle_in_transaction_session_timeout']) name "
            "WHERE current_setting(name) = '0'"
        )

    def _begin(self, connection: Connection) -> None:
        if self._pooled and self._timeout and not _is_reading(connection):
            connection.exec_driver_sql(self._limits(local=True))

    def _cut_all_if_silent(self, _dropped: object, _entry: object, cause: object) -> None:
        """After a failover the others are dead too, and each would take as long to find out."""
        if isinstance(cause, TimeoutError):
            for connection in list(self._open):
                connection.terminate()


def _sqlite(url: URL, *, migrating: bool) -> AsyncEngine:
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    lock_wait = 1 if migrating else COMMAND_TIMEOUT  # A migration tries again for itself.
    engine = create_async_engine(url, hide_parameters=True, connect_args={"timeout": lock_wait})
    foreign_keys = "OFF" if migrating else "ON"

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        cursor.execute("PRAGMA page_count")
        if cursor.fetchone() == (0,):  # Only a new file can be told to shrink as games are packed.
            cursor.execute("PRAGMA auto_vacuum=FULL")
        for pragma in ("journal_mode=WAL", "synchronous=FULL", f"foreign_keys={foreign_keys}"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        # The driver would begin late, and leave DDL outside the transaction.
        if not _is_reading(connection):
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _is_reading(connection: Connection) -> bool:
    return connection.get_execution_options().get("isolation_level") == "AUTOCOMMIT"
