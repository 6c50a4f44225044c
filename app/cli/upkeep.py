"""`thieves-table remove-table` and `prune`. Running nodes notice within half a minute."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

import typer

from app.cli.common import DatabaseUrl, fail, open_database, settings_from
from app.cluster.clock import DAY_MS, SystemClock
from app.engine import plural
from app.store import tables
from app.store.database import Database
from app.store.errors import ConflictError, UnavailableError
from app.store.upkeep import unused
from app.tables.record import Table
from app.web.settings import COOKIE_SECONDS

T = TypeVar("T")


def remove_table(
    table: Annotated[str, typer.Argument(help="The table's id, or its link.")],
    database_url: DatabaseUrl = None,
) -> None:
    """Delete a table for good, with its moves and chat."""
    removal = tables.remove(table.rstrip("/").rpartition("/")[2])
    try:
        _run(database_url, lambda db: db.write(removal))
    except ConflictError:
        fail("There is no such table in this database.")
    typer.echo("Removed.")


def prune(
    days: Annotated[int, typer.Option(min=0, max=36_500, help="Keep what is more recent.")],
    delete: Annotated[bool, typer.Option("--delete", help="Without it, only count.")] = False,
    groups: Annotated[bool, typer.Option("--groups", help="Groups' old games go too.")] = False,
    database_url: DatabaseUrl = None,
) -> None:
    """Delete games that ended long ago, and the guests, tokens and packs that nothing uses.

    Games in progress are never touched, nor is anybody who has been here within a day.
    """
    now = SystemClock().now()
    ages = unused.Ages(
        games=now - days * DAY_MS,
        guests_and_packs=now - max(days, 1) * DAY_MS,
        tokens=now - max(days * DAY_MS, COOKIE_SECONDS * 1000 + DAY_MS),
        codes=now,
        groups_too=groups,
    )
    try:
        counts = _run(database_url, lambda db: _prune(db, ages, delete=delete))
    except ConflictError:
        fail("Somebody took up a thing that was being deleted, so it stays. Run prune again.")
    for noun, number in counts.items():
        some = plural(number, noun)
        typer.echo(f"Deleted {some}." if delete else f"{some} would go.")
    if not delete:
        typer.echo("Add --delete to go ahead.")


async def _prune(db: Database, ages: unused.Ages, *, delete: bool) -> dict[str, int]:
    async def clear(litter: unused.Litter, at_once: int, but_for: set[str | None]) -> int:
        keys = [key for key in await unused.find(db, litter) if key not in but_for]
        for start in range(0, len(keys) if delete else 0, at_once):
            await db.write(*litter.removal(keys[start : start + at_once]))
        return len(keys)

    # A game can have thousands of rows, and play waits while they go.
    counts = {"game": await clear(unused.games(ages), 1, set())}
    counts["token"] = await clear(unused.secrets(ages), unused.PAGE, set())
    counts["guest"] = await clear(unused.idle_guests(ages), unused.PAGE, set())
    named: set[str | None] = set()
    async for row in unused.records(db, ages):
        table = Table.read(row["record"])
        named |= {table.pack.id, table.catalog}
    counts["pack"] = await clear(unused.unowned_packs(ages), unused.PAGE, named)
    await clear(unused.old_catalogs(ages), unused.PAGE, named)
    return counts


def _run(database_url: str | None, work: Callable[[Database], Awaitable[T]]) -> T:
    async def main() -> T:
        db = await open_database(settings_from(database_url=database_url))
        try:
            return await work(db)
        except UnavailableError as error:
            fail(str(error))
        finally:
            await db.close()

    return asyncio.run(main())
