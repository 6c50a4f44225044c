"""`thieves-table pack`."""

from pathlib import Path
from typing import Any

import typer

from app.cli.common import GameId, read_file, ruleset
from app.engine.packs import read_pack
from app.engine.ruleset import AnyRuleset

cli = typer.Typer(help="Work with packs of cards.", no_args_is_help=True)


@cli.command()
def export(game: GameId) -> None:
    """Print a game's house pack, as TOML to edit."""
    typer.echo(ruleset(game).house_pack_source, nl=False)


def checked_pack(path: Path, rules: AnyRuleset) -> Any:
    return read_pack(read_file(path), rules.pack_type)
