import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, func, select

from app.store import guests, moves, schema, tables
from app.store.connect import parse_url
from app.store.database import Database
from app.store.errors import ConflictError
from app.tables.record import PackRef, Table


@pytest.fixture
def run(database_url):
    def with_database(test):
        async def main():
            db = Database(parse_url(database_url))
            await db.migrate()
            try:
                await test(db)
            finally:
                await db.close()

        asyncio.run(main())

    return with_database


def table_row(rev=0):
    pack = PackRef("", "", True)
    return Table(id="t", game="g", created_at=0, host="", seats=[], pack=pack, rev=rev).row()


def move(seq, rev=0):
    blobs = dict.fromkeys(["input", "events", "patches", "standing", "state"], b"\x00\xff")
    return moves.add("t", rev, {"seq": seq, "free": False, **blobs})


async def count(db, table):
    return (await db.read(select(func.count().label("rows")).select_from(table)))[0]["rows"]


def test_the_migrations_match_the_models(run):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), schema.metadata)

    async def check(db):
        await db.migrate()
        async with db.engine.connect() as connection:
            assert await connection.run_sync(differences) == []

    run(check)


def test_writes_that_arrive_together_share_a_commit(run):
    async def check(db):
        await db.write(tables.add(table_row()))
        commits = []
        event.listen(db.engine.sync_engine, "commit", commits.append)
        await asyncio.gather(*(db.write(move(seq)) for seq in range(100)))
        assert (len(commits), await count(db, schema.moves)) == (1, 100)
        assert (await moves.at(db, "t", 7, "state"))["state"] == b"\x00\xff"

    run(check)


def test_one_bad_write_fails_alone_and_whole(run):
    async def check(db):
        await db.write(tables.add(table_row()), move(3))
        unstorable = guests.add("x", "\ud800", None, 0)
        writes = [db.write(guests.add(str(seq), "Ann", None, 0), move(seq)) for seq in range(8)]
        outcomes = await asyncio.gather(*writes, db.write(unstorable), return_exceptions=True)
        assert [seq for seq, outcome in enumerate(outcomes) if outcome] == [3, 8]
        assert isinstance(outcomes[3], ConflictError)
        assert (await count(db, schema.moves), await count(db, schema.guests)) == (8, 7)

    run(check)


def test_a_table_changes_by_compare_and_set_and_refuses_moves_made_before(run):
    async def check(db):
        await db.write(tables.add(table_row()))
        await db.write(tables.replace(table_row(rev=1)))
        for stale in (tables.replace(table_row(rev=1)), move(0, rev=0)):
            with pytest.raises(ConflictError):
                await db.write(stale)
        await db.write(move(0, rev=1))
        await db.write(tables.remove("t"))
        assert await count(db, schema.moves) == 0

    run(check)


@pytest.mark.parametrize("url", ["mysql://x/y", "games.db", "sqlite://", "sqlite:///:memory:"])
def test_a_url_that_cannot_keep_games_is_refused(url):
    with pytest.raises(ValueError, match="postgresql://"):
        parse_url(url)
