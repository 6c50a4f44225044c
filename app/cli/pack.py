"""`thieves-table pack`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from app.cli.common import GameId, fail, read_file, ruleset, warn
from app.engine import Pack, pack_reference, plural
from app.engine.pack_check import check_pack, schema_of
from app.engine.pack_text import PackError
from app.games import GAMES

cli = typer.Typer(help="Work with packs of cards.", no_args_is_help=True)


@cli.command()
def export(game: GameId) -> None:
    """Print a game's house pack, as TOML to edit."""
    typer.echo(ruleset(game).house_pack_source, nl=False)


@cli.command()
def check(
    file: Annotated[Path, typer.Argument(help="A pack file.")],
    show: Annotated[bool, typer.Option("--show", help="Print each card as it was read.")] = False,
) -> None:
    """Say whether a pack can be played, or name all its faults."""
    pack = checked_pack(file)
    rules = GAMES[pack.game]
    cards = rules.catalog(pack)
    for card in cards if show else ():
        typer.echo(f"{card.name}: {' '.join(card.text.split())}")
    typer.echo(
        f"{pack.name} is a sound pack for {rules.about.title}: {plural(len(cards), 'design')}."
    )


@cli.command()
def schema(game: GameId) -> None:
    """Print the JSON Schema of a game's packs."""
    typer.echo(json.dumps(schema_of(ruleset(game)), indent=2))


@cli.command()
def reference(game: GameId) -> None:
    """Print every key and effect verb of a game's packs, as Markdown."""
    typer.echo(pack_reference.reference(ruleset(game)), nl=False)


def checked_pack(path: Path) -> Pack:
    try:
        return check_pack(read_file(path), GAMES, warn)
    except PackError as error:
        fail(f"{path} cannot be played.\n{error}")
