"""Runs migrations on the server's connection, or on one of its own for the `alembic` command."""

import asyncio

from alembic import context
from sqlalchemy import Connection

from app.store.connect import create_engine, parse_url
from app.store.schema import metadata
from app.web.settings import Settings


def run(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=metadata,
        render_as_batch=True,
        transactional_ddl=True,
    )
    with context.begin_transaction():
        context.run_migrations()


async def connect_and_run() -> None:
    engine = create_engine(parse_url(Settings().database_url))
    async with engine.begin() as connection:
        await connection.run_sync(run)
    await engine.dispose()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    asyncio.run(connect_and_run())
