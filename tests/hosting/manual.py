"""The manual's own commands and configurations, so that what it says is what is tested."""

import re
from pathlib import Path

from typer.testing import CliRunner

from app.cli.main import cli
from rig.fronts import Nginx

PROJECT = Path(__file__).parents[2]


def blocks(page, containing):
    found = re.findall(r"```\w+\n(.*?)```", (PROJECT / "docs" / page).read_text(), re.DOTALL)
    return [block for block in found if containing in block]


def nginx_as_advised(server, path="/", without="", adding=""):
    (block,) = blocks("proxies.md", "proxy_pass")
    assert without in block
    block = block.replace(":8000;", f":{server.port};{adding}").replace(without, "")
    block = block.replace("location / ", f"location {path} ")
    return Nginx(f"server {{ listen ${{LISTEN}}; {block} }}")


def doctor(url, *more):
    """All that is not well, by subject."""
    result = CliRunner().invoke(cli, ["doctor", url, *map(str, more)], catch_exceptions=False)
    lines = [line.split(maxsplit=2) for line in result.stdout.splitlines()]
    assert lines
    assert result.exit_code == any(verdict == "FAULT" for verdict, _, _ in lines)
    return {subject: f"{verdict} {text}" for verdict, subject, text in lines if verdict != "ok"}
