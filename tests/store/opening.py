"""A migrated database in the test's own process, and the least that can be done with one."""

import asyncio
import secrets
from contextlib import asynccontextmanager

from sqlalchemy import func, select, text

from app.store import guests
from app.store.connect import parse_url
from app.store.database import Database


@asynccontextmanager
async def opened(url):
    db = Database(parse_url(url))
    try:
        await db.migrate()
        yield db
    finally:
        await db.close()


def a_guest(name="Ann"):
    return guests.add(secrets.token_hex(12), name, None, 0)


async def count(db, table):
    return await value(db, select(func.count()).select_from(table))


async def value(db, query):
    (row,) = await db.read(text(query) if isinstance(query, str) else query)
    return next(iter(row.values()))


async def fill_the_pool(db, connections):
    held = await asyncio.gather(*(db.engine.connect().start() for _ in range(connections)))
    await asyncio.gather(*(connection.close() for connection in held))
