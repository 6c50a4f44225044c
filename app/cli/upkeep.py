"""`thieves-table remove-table` and `prune`. Running nodes notice within half a minute."""

import asyncio
from contextlib import suppress
from typing import Annotated

import typer

from app.cli.common import DatabaseUrl, fail, open_database, settings_from
from app.cluster.clock import DAY_MS, SystemClock
from app.engine import plural
from app.store import tables
from app.store.errors import ConflictError


def remove_table(
    table: Annotated[str, typer.Argument(help="The table's id, or its link.")],
    database_url: DatabaseUrl = None,
) -> None:
    """Delete a table for good, with its moves and chat."""

    async def remove() -> None:
        db = await open_database(settings_from(database_url=database_url))
        try:
            await db.write(tables.remove(table.rstrip("/").rpartition("/")[2]))
        except ConflictError:
            fail("There is no such table in this database.")
        finally:
            await db.close()

    asyncio.run(remove())
    typer.echo("Removed.")


def prune(
    days: Annotated[int, typer.Option(min=0, max=36_500, help="Keep what ended more recently.")],
    delete: Annotated[bool, typer.Option("--delete", help="Without it, only count.")] = False,
    database_url: DatabaseUrl = None,
) -> None:
    """Delete games that ended long ago. Games in progress are never touched."""

    async def remove_old() -> int:
        db = await open_database(settings_from(database_url=database_url))
        try:
            old = await tables.ended_before(db, SystemClock().now() - days * DAY_MS)
            for table_id in old if delete else ():
                with suppress(ConflictError):
                    await db.write(tables.remove(table_id))
            return len(old)
        finally:
            await db.close()

    games = plural(asyncio.run(remove_old()), "game")
    typer.echo(f"Deleted {games}." if delete else f"{games} would go. Add --delete to go ahead.")
