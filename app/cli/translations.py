"""`thieves-table translations`."""

from typing import Annotated

import typer
from babel import Locale, UnknownLocaleError

from app.cli.common import fail, ruleset
from app.games import GAMES
from app.languages import upkeep
from app.languages.catalogs import SITE, Domain, languages

cli = typer.Typer(help="Keep the gettext catalogs in step with the texts.", no_args_is_help=True)

Only = Annotated[str | None, typer.Option(help="A game's id, or 'site'. Default: all of them.")]
Languages = Annotated[list[str] | None, typer.Argument(help="Such as 'fr'. Default: the site's.")]


def _domains(only: str | None) -> list[Domain]:
    if only:
        return [SITE if only == SITE.name else Domain(ruleset(only))]
    return [SITE, *map(Domain, GAMES.values())]


def _known(codes: list[str] | None) -> list[str]:
    for code in codes or ():
        try:
            Locale.parse(code, sep="-")
        except (UnknownLocaleError, ValueError):
            fail(f"'{code}' is no language's code. Write it as a browser does: fr, or pt-BR.", 2)
    return codes or list(languages()[1:])


@cli.command()
def update(codes: Languages = None, only: Only = None) -> None:
    """Add the texts that are new, and drop those that have gone. This also starts a language."""
    for domain in _domains(only):
        for path in upkeep.update(domain, _known(codes)):
            typer.echo(path)


@cli.command()
def check(codes: Languages = None, only: Only = None) -> None:
    """List each entry that is missing, stale or unsound, and exit with 1 if there is any."""
    if faults := [one for d in _domains(only) for one in upkeep.faults(d, _known(codes))]:
        fail("\n".join(faults))
    typer.echo("The catalogs are complete.")
