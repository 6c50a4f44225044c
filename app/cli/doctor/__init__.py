"""`thieves-table doctor`."""

import ssl
from pathlib import Path
from typing import Annotated

import typer

from app.cli.common import fail
from app.cli.doctor.checks import Examination
from app.cli.doctor.probe import Probe
from app.web.settings import read_public_url

COLOURS = {"ok": "green", "note": "yellow", "FAULT": "red", "skipped": None}


def doctor(
    url: Annotated[str, typer.Argument(metavar="URL", help="The address that players open.")],
    ca_file: Annotated[
        Path | None, typer.Option(help="The certificate of a private authority to trust.")
    ] = None,
) -> None:
    """Check your own running server as a browser meets it, and say what to change.

    It signs in as a guest and opens a private table, then erases the guest. It exits 1 on a fault.
    """
    try:
        probe = Probe(read_public_url(url), ssl.create_default_context(cafile=ca_file))
    except OSError as error:
        fail(f"Cannot read a certificate from {ca_file}: {error.strerror}.", 2)
    except ValueError as error:
        fail(str(error), 2)
    faults = 0
    for subject, (verdict, text) in Examination(probe).run():
        typer.echo(f"{typer.style(f'{verdict:8}', fg=COLOURS[verdict])}{subject:10}{text}")
        faults += verdict == "FAULT"
    raise typer.Exit(1 if faults else 0)
