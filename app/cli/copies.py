"""`thieves-table backup` and `copy-database`."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import URL

from app.cli.common import DatabaseUrl, describe, fail, settings_from
from app.cluster.node import OUTAGE_MS
from app.engine import plural
from app.store.connect import parse_url
from app.store.errors import ConflictError, UnavailableError, translate
from app.store.migrate import MigrationError
from app.store.upkeep import copying

EITHER = "A database's URL, or a SQLite file such as a backup. Default: the server's database."


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, or a folder to put one in.")] = Path(),
    database_url: DatabaseUrl = None,
) -> None:
    """Copy the database, of either kind, to one checked SQLite file. The server may be running."""
    source = parse_url(settings_from(database_url=database_url).database_url)
    if file.is_dir():
        file /= f"thieves-table-{datetime.now(UTC):%Y%m%d-%H%M%S}.sqlite3"
    if file.exists():
        fail(f"{file} exists, and a backup replaces nothing. Name a new file, or a folder.")
    if not file.parent.is_dir():
        fail(f"There is no folder {file.parent}.")
    with _explained(f"Cannot back up {describe(source)} to {file}."):
        counts = asyncio.run(copying.back_up(source, file))
    typer.echo(f"Backed up {describe(source)} to {file.resolve()}")
    _sum_up(counts)


def copy_database(
    source: Annotated[str | None, typer.Option("--from", help=EITHER)] = None,
    target: Annotated[str | None, typer.Option("--to", help=EITHER)] = None,
) -> None:
    """Move a stopped server to an empty database, or restore a backup there, and check the copy."""
    old, new = _database("--from", source), _database("--to", target)
    if old == new:
        fail(f"Both databases are {describe(old)}. Name another with --from or --to.", 2)
    for url in (old, new):
        with _explained(f"Cannot open {describe(url)}."):
            if asyncio.run(copying.is_in_use(url, OUTAGE_MS)):
                fail(f"A server is running on {describe(url)}. Stop it, so that no move is lost.")
    with _explained(f"Nothing was copied from {describe(old)} to {describe(new)}."):
        counts = asyncio.run(copying.move(old, new, typer.echo))
    typer.echo(f"Copied {describe(old)} to {describe(new)}")
    _sum_up(counts)
    if target:
        typer.echo("To use the copy, put its URL in THIEVES_DATABASE_URL and start the server.")


def _database(flag: str, given: str | None) -> URL:
    if given is None:
        return parse_url(settings_from().database_url)
    try:
        if "://" in given:
            return parse_url(given)
        return URL.create("sqlite+aiosqlite", database=str(Path(given).expanduser().resolve()))
    except ValueError as error:
        fail(f"{flag}: {error}", 2)


@contextmanager
def _explained(outcome: str) -> Iterator[None]:
    try:
        yield
    except (copying.CopyError, MigrationError) as error:
        fail(f"{outcome} {error}")
    except Exception as error:
        if isinstance(error, OSError) and error.filename:
            fail(f"{outcome} {error.strerror}: {error.filename}")
        failure = translate(error)
        if isinstance(failure, ConflictError):
            fail(f"{outcome} Some of the original's rows refer to rows that it has lost.")
        if isinstance(failure, UnavailableError):
            fail(f"{outcome} {failure}")
        raise


def _sum_up(counts: copying.Counts) -> None:
    held = ", ".join(plural(counts[f"{noun}s"], noun) for noun in ("guest", "table", "move"))
    typer.echo(f"It holds {held}. All {sum(counts.values())} rows were read back, and match.")
