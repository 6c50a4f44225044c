"""`thieves-table verify`."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.common import fail, read_file
from app.games import GAMES
from app.history import verify as check


def verify(file: Annotated[Path, typer.Argument(help="A game's export.")]) -> None:
    """Check that an exported game was dealt from its seed and played by the rules."""
    try:
        game = check.read_export(read_file(file))
        rules = GAMES.get(game.game)
        if rules and rules.rules_version != game.rules_version:
            typer.echo(
                f"The file was made under version {game.rules_version} of the rules, and this is "
                f"version {rules.rules_version}. A difference may come from that alone.",
                err=True,
            )
        check.verify(game)
    except check.VerifyError as error:
        fail(str(error))
    typer.echo(f"It holds: the seed matches its commitment, and all {game.last_seq} moves replay.")
    typer.echo(f"The table should have shown this commitment at the start: {game.commitment}")
