"""Runs migrations on the server's connection, or on one of its own for the `alembic` command."""

import asyncio

from alembic import context
from alembic.util import CommandError
from sqlalchemy import Connection

from app.store.connect import parse_url
from app.store.migrate import MigrationError, run_locked, safeguards
from app.store.schema import metadata
from app.web.settings import Settings

tell = context.config.attributes.get("tell", print)


def destination() -> object:
    try:
        return context.get_revision_argument()
    except KeyError:  # Commands such as `alembic current` have none.
        return None


def run(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=metadata,
        render_as_batch=True,
        transactional_ddl=True,
    )
    with safeguards(connection, context.script, destination(), tell):
        context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    try:
        asyncio.run(run_locked(parse_url(Settings().database_url), run, tell))
    except MigrationError as error:
        raise CommandError(str(error)) from None
