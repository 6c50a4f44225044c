"""Games from other packages."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from rig.plugins import LIARS_DICE, python_with


def run(command, *arguments):
    return subprocess.run([*command, *arguments], capture_output=True, text=True)


def test_the_example_passes_its_own_tests_and_is_simulated(liars_dice):
    tests = run(python_with(liars_dice, "import pytest; sys.exit(pytest.main())"), LIARS_DICE)
    assert (tests.returncode, "8 passed" in tests.stdout) == (0, True), tests.stdout
    options = "--players 3 --games 40 --seats bot,random,random --json"
    report = json.loads(
        run(python_with(liars_dice), "simulate", "liars-dice", *options.split()).stdout
    )
    assert (report["finished"], report["wins"][0] > 25) == (40, True)


def test_the_manual_prints_the_examples_own_files():
    manual = (Path(__file__).parents[2] / "docs/adding-a-game.md").read_text()
    printed = dict(re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)^```", manual, re.M | re.S))
    sources = [path for path in LIARS_DICE.rglob("*") if path.suffix in (".py", ".toml", ".js")]
    assert printed == {
        path.relative_to(LIARS_DICE).as_posix(): path.read_text()
        for path in sources
        if path.name != "__init__.py"
    }


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("no_such_module:Game", "No module named 'no_such_module'"),
        ("json:JSONDecoder", "It must name a subclass of Ruleset"),
        ("app.games.heat.rules:Heat", "Another game already has the id 'heat'"),
    ],
)
def test_a_broken_package_is_left_out_and_named(tmp_path, target, cause):
    (about := tmp_path / "broken-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (about / "entry_points.txt").write_text(f"[thieves_table.games]\nbroken = {target}\n")
    loaded = run(python_with(tmp_path, "from app.games import GAMES; print(len(GAMES))"))
    assert loaded.stdout == "5\n"
    assert f"The game {target} is left out" in loaded.stderr
    assert cause in loaded.stderr
