"""The commands, gathered."""

import typer

from app.cli import loading

with loading.for_good():
    from app.cli import (
        copies,
        doctor,
        lesson,
        pack,
        serve,
        simulate,
        tournament,
        translations,
        upkeep,
        verify,
    )

cli = typer.Typer(
    help="Thieves' Table: tabletop games about thieves, played in the browser.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # They would print local variables, and so passwords.
)
cli.command()(serve.serve)
cli.command()(doctor.doctor)
cli.command()(simulate.simulate)
cli.command()(tournament.tournament)
cli.command()(verify.verify)
cli.command()(lesson.lesson)
cli.add_typer(pack.cli, name="pack")
cli.add_typer(translations.cli, name="translations")
cli.command()(upkeep.remove_table)
cli.command()(upkeep.prune)
cli.command()(copies.backup)
cli.command()(copies.copy_database)
