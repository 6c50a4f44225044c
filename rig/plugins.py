"""Installs a game's package where only the processes that are pointed at it will find it."""

import subprocess
import sys
from pathlib import Path

LIARS_DICE = Path(__file__).parents[1] / "examples/liars-dice"


def install(package: Path, folder: Path) -> None:
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target"]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, folder, package], check=True)


def python_with(folder: Path, code: str = "from app.cli.main import cli; cli()") -> list[str]:
    """A command that sees what is installed in a folder: by default, `thieves-table`."""
    return [sys.executable, "-c", f"import sys; sys.path.append({str(folder)!r}); {code}"]
