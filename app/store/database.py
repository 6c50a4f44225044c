"""One database: its migrations, its reads and its writer."""

from collections.abc import Sequence
from typing import Any

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection, Executable, RowMapping, Table, select
from sqlalchemy.dialects import postgresql, sqlite

from app import bundled
from app.store.connect import create_engine
from app.store.writer import Writer, translate

MIGRATION_LOCK = 0x7468696576  # Any number that all nodes agree on.


class Database:
    def __init__(self, url: URL) -> None:
        self.engine = create_engine(url)
        self._reads = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        self._writer = Writer(self.engine)
        self.write = self._writer.write

    async def read(self, query: Executable) -> Sequence[RowMapping]:
        try:
            async with self._reads.connect() as connection:
                return (await connection.execute(query)).mappings().all()
        except Exception as error:
            raise translate(error) from None

    async def read_one(self, query: Executable) -> RowMapping | None:
        return next(iter(await self.read(query)), None)

    async def ping(self) -> None:
        await self.read(select(1))

    def insert_if_absent(self, table: Table, **values: Any) -> Executable:
        if self.engine.name == "postgresql":
            return postgresql.insert(table).values(values).on_conflict_do_nothing()
        return sqlite.insert(table).values(values).on_conflict_do_nothing()

    async def migrate(self) -> None:
        async with self.engine.begin() as connection:
            await connection.run_sync(_upgrade)

    async def close(self) -> None:
        await self._writer.drain()
        await self.engine.dispose()


def _upgrade(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        # Nodes that start together take turns. SQLite's write lock does the same.
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(bundled("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
