"""What the commands share: how they fail, and how they find games, files and the database."""

from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from pydantic import ValidationError
from sqlalchemy import URL

from app.engine.ruleset import AnyRuleset
from app.games import GAMES
from app.store import libpq
from app.store.connect import parse_url
from app.store.database import Database
from app.web.settings import Settings

GameId = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")]
DatabaseUrl = Annotated[
    str | None, typer.Option(help="postgresql://... or sqlite:///PATH. Default: a SQLite file.")
]


def warn(message: str) -> None:
    typer.echo(message, err=True)


def fail(message: str, code: int = 1) -> NoReturn:
    warn(message)
    raise typer.Exit(code)


def ruleset(game: str) -> AnyRuleset:
    if game not in GAMES:
        fail(f"There is no game '{game}'. Choose from: {', '.join(GAMES)}.", 2)
    return GAMES[game]


def read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        fail(f"Cannot read {path}: {error.strerror}.")


def settings_from(**flags: Any) -> Settings:
    """Flags that were given win over the environment."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        faults = (
            f"THIEVES_{str(fault['loc'][0]).upper()} (or its flag): "
            f"{fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()
        )
        fail("\n".join(faults), 2)


def where_games_are_kept(settings: Settings) -> str:
    return describe(parse_url(settings.database_url))


def describe(url: URL) -> str:
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    host = url.host or url.query.get("host", "the local socket")
    return f"the PostgreSQL database '{url.database}' at {host}"


async def open_database(settings: Settings) -> Database:
    """The database, migrated to this release."""
    db = None
    try:
        db = Database(parse_url(settings.database_url))
        for warning in libpq.warnings(db.url):
            warn(warning)
        await db.migrate(tell=typer.echo)
    except Exception as error:
        if db:
            await db.close()
        cause = getattr(error, "orig", None) or error
        fail(f"Cannot open {where_games_are_kept(settings)}: {str(cause) or type(cause).__name__}")
    return db
