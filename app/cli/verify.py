"""`thieves-table verify`."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.common import fail, read_file, warn
from app.engine import plural
from app.history import verify as check

OTHER_RULES = 3


def verify(file: Annotated[Path, typer.Argument(help="A game's export.")]) -> None:
    """Check that an exported game was dealt from its seed and played by the rules.

    Exits with 1 if it was not, and with 3 if it was made under other rules than this release has.
    """
    try:
        game = check.read_export(read_file(file), warn)
        reworded = check.verify(game)
    except check.OtherRulesError as error:
        fail(str(error), OTHER_RULES)
    except check.VerifyError as error:
        fail(str(error))
    typer.echo(f"It holds: the seed matches its commitment, and all {game.last_seq} moves replay.")
    if reworded:
        typer.echo(
            f"The file words {plural(reworded, 'event')} differently than this release does. "
            "What happened was checked, and those sentences were not."
        )
    typer.echo(f"The table should have shown this commitment at the start: {game.commitment}")
