import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from rig.party import Party
from rig.server import HTTP, Server

ROOT = Path(__file__).parents[2]


def run(command):
    return CliRunner().invoke(cli, command.split(), catch_exceptions=False)


def test_simulate_reports_as_json_and_repeats_itself():
    command = "simulate heat --players 3 --games 5 --seed 7 --seats bot,random,random --json"
    report = json.loads(run(command).stdout)
    assert [report[key] for key in ("games", "finished", "capped", "no_winner")] == [5, 5, 0, 0]
    assert (sum(report["wins"]), report["mean_moves"]) == (5, 3 * 7 * 3)
    assert sum(card["uses"] for card in report["cards"].values()) == 5 * 3 * 4 * 3
    assert json.loads(run(command).stdout) == report


def test_simulate_seats_every_kind_of_player():
    command = "simulate heat --players 5 --games 1 --seats easy,Hard,greedy,absent,bot --json"
    assert json.loads(run(command).stdout)["finished"] == 1


def test_a_tournament_gives_shares_with_their_errors():
    command = "tournament heat --players 3 --games 5 --entrant bot --entrant random --among random"
    report = json.loads(run(f"{command} --json").stdout)
    bot, chance = report["entrants"]["bot"], report["entrants"]["random"]
    assert report["games"] == 6
    # The same game from each seat in turn is won exactly once.
    assert chance == pytest.approx({"share": 1 / 3, "error": 0})
    assert f"{bot['share']:.1%} ± {bot['error']:.1%}" in run(command).stdout


def test_simulate_reports_for_people():
    text = run("simulate among-thieves --players 4 --games 3").stdout
    assert all(part in text for part in ("3 finished", "starting player", "Ending", "Hush Money"))


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulate chess --players 2 --games 1", "Choose from: among-thieves"),
        ("simulate heat --players 9 --games 1", "3 to 5 players"),
        ("simulate heat --players 3 --games 1 --seats bot", "needs 3 words"),
        ("simulate heat --players 3 --games 1 --seats bot,bot,wizard", "no player 'wizard'"),
        ("tournament heat --players 3 --games 1 --among wizard", "Choose from: bot, easy"),
        ("tournament heat --players 2 --games 1", "3 to 5 players"),
        ("simulate heat --players 3 --games 1 --option fast=true", "no such option"),
        ("serve --database-url mysql://x/y", "not supported"),
        ("serve --public-url thieves.example", "a scheme and a host"),
    ],
)
def test_a_mistake_is_named(command, cause):
    result = run(command)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_serve_says_where_games_are_kept_and_what_to_open(sqlite_url, tmp_path):
    with Server(sqlite_url) as server:
        assert f"{tmp_path}/games.sqlite3" in server.log
        assert f"Open {server.url} " in server.log
        second = subprocess.run(
            [*server.command, "serve", "--port", str(server.port), "--database-url", sqlite_url],
            capture_output=True,
            text=True,
        )
        assert (second.returncode, "another --port" in second.stderr) == (1, True)


def test_lan_prints_a_qr_code_of_the_address_that_invitations_use(sqlite_url):
    with Server(sqlite_url, lan="on", public_url="http://thieves.local:8000") as server:
        assert "█" in server.log
        assert "Open http://thieves.local:8000 " in server.log
        party = Party(server.url)
        assert party.host.get(party.path)["url"] == f"http://thieves.local:8000/t/{party.id}"


def test_the_wheel_carries_everything_and_runs_from_any_folder(sqlite_url, tmp_path):
    target = tmp_path / "installed"
    install = ["pip", "install", "--quiet", "--no-deps", "--target", target, ROOT]
    subprocess.run([sys.executable, "-m", *install], check=True)
    script = (
        f"import sys; sys.path.insert(0, {str(target)!r}); import app.cli.main as main; "
        f"assert main.__file__.startswith({str(target)!r}); main.cli()"
    )
    with Server(sqlite_url, [sys.executable, "-c", script]) as server:
        page = HTTP.get(server.url).text
        script_path = page.partition('type="module" src="')[2].partition('"')[0]
        assert HTTP.get(server.url + script_path).is_success
        with Party(server.url) as party:
            party.play(3)
            assert party.sockets[0].seq == 3
