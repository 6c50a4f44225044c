"""One database: its migrations, its reads and its writer."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import URL, Executable, RowMapping, Table, select
from sqlalchemy.dialects import postgresql, sqlite

from app.store.connect import create_engine
from app.store.errors import translate
from app.store.gathering import Gathering
from app.store.migrate import Tell, upgrade
from app.store.writer import Writer


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.engine = create_engine(url)
        self._reads = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        self._writer = Writer(self.engine)
        self.write = self._writer.write
        self.jot = self._writer.jot
        self.health = self._writer.health
        self._gatherings: dict[Executable, Gathering] = {}

    async def read(self, query: Executable, **values: Any) -> Sequence[RowMapping]:
        """A query that is built once, and given its `values` here, costs much less to run."""
        try:
            async with self._reads.connect() as connection:
                return (await connection.execute(query, values)).mappings().all()
        except Exception as error:
            raise translate(error) from None

    async def read_one(self, query: Executable, **values: Any) -> RowMapping | None:
        return next(iter(await self.read(query, **values)), None)

    async def look_up(self, query: Executable, column: str, key: str) -> RowMapping | None:
        """One row of a query that takes a list of `keys`, so that a crowd shares its reads."""
        if query not in self._gatherings:
            self._gatherings[query] = Gathering(lambda keys: self.read(query, keys=keys), column)
        return await self._gatherings[query].find(key)

    async def ping(self) -> None:
        """Raise `UnavailableError` unless the database answers, and has been taking writes."""
        self.health.require_sound()
        await self.read(select(1))

    def insert_if_absent(self, table: Table, **values: Any) -> Executable:
        if self.engine.name == "postgresql":
            return postgresql.insert(table).values(values).on_conflict_do_nothing()
        return sqlite.insert(table).values(values).on_conflict_do_nothing()

    async def migrate(self, tell: Tell = print) -> None:
        await upgrade(self.url, tell)

    async def close(self) -> None:
        await self._writer.close()
        await self.engine.dispose()
