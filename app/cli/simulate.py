"""`thieves-table simulate`."""

import json
from contextlib import suppress
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from app.cli.common import GameId, fail, ruleset
from app.cli.pack import checked_pack
from app.engine import Setup
from app.engine.ruleset import AnyRuleset
from app.engine.simulation import Player, Report
from app.tables.errors import RefusalError
from app.tables.hosting import checked_options


def simulate(
    game: GameId,
    players: Annotated[int, typer.Option(help="How many seats.")],
    games: Annotated[int, typer.Option(min=1, help="How many games.")],
    seed: Annotated[str, typer.Option(help="The same seed gives the same games.")] = "0",
    seats: Annotated[str | None, typer.Option(help="bot or random for each, with commas.")] = None,
    option: Annotated[list[str] | None, typer.Option(metavar="K=V", help="A game option.")] = None,
    pack: Annotated[Path | None, typer.Option(help="A pack file, for the house pack.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play games with no server, and report on their balance."""
    rules = ruleset(game)
    about = rules.about
    if not about.min_players <= players <= about.max_players:
        fail(f"{about.title} is for {about.min_players} to {about.max_players} players.", 2)
    cards = checked_pack(pack) if pack else rules.house_pack
    if cards.game != game:
        fail(f"{pack} is a pack for {cards.game}, not for {game}.", 2)
    report = Report(rules, Setup(players, cards, _options(rules, option or [])))
    seated, terminal = _players(seats, players), Console(stderr=True)
    quiet = not terminal.is_terminal
    for number in track(range(games), "Playing", console=terminal, disable=quiet, transient=True):
        report.play(seated, f"{seed}/{number}")
    if as_json:
        typer.echo(json.dumps(summary(report)))
    else:
        _print(report)


def _players(seats: str | None, count: int) -> list[Player]:
    words = [word.strip().lower() for word in seats.split(",")] if seats else ["bot"] * count
    if len(words) != count or not set(words) <= {"bot", "random"}:
        fail(f"--seats needs {count} words with commas between, each 'bot' or 'random'.", 2)
    return ["bot" if word == "bot" else "random" for word in words]


def _options(rules: AnyRuleset, pairs: list[str]) -> Any:
    given: dict[str, Any] = {}
    for pair in pairs:
        name, equals, given[name] = pair.partition("=")
        if not equals:
            fail(f"Write '--option {pair}' as NAME=VALUE.", 2)
        with suppress(ValueError):
            given[name] = json.loads(given[name].lower())
    try:
        return rules.options_type.model_validate(checked_options(rules, given))
    except RefusalError as refusal:
        fail(refusal.message, 2)


def summary(report: Report) -> dict[str, Any]:
    return {
        "games": report.games,
        "finished": report.finished,
        "capped": report.capped,
        "no_winner": report.no_winner,
        "wins": report.wins,
        "mean_moves": fmean(report.moves),
        "most_moves": max(report.moves),
        "wins_from_starter": report.wins_from_starter,
        "endings": dict(report.endings),
        "games_with": dict(report.games_with),
        "trials": {
            name: {"tried": tried, "failed": report.failures[name]}
            for name, tried in report.trials.items()
        },
        "cards": {
            key: {
                "uses": card.uses,
                "passed_over": card.passed_over,
                "games": card.games,
                "win_rate": card.win_rate,
            }
            for key, card in report.cards.items()
        },
    }


def _print(report: Report) -> None:
    console = Console(markup=False, highlight=False, emoji=False)

    def share(count: float) -> str:
        return f"{count / report.games:.1%}"

    def show(*columns: str, rows: list[tuple[str, ...]]) -> None:
        table = Table(*columns, box=None, padding=(0, 2, 0, 0))
        for row in rows:
            table.add_row(*row)
        if rows:
            console.print("", table)

    console.print(
        f"{report.rules.about.title}, {report.setup.players} players, {report.games} games: "
        f"{report.finished} finished, {report.capped} at a round limit, {report.no_winner} with no "
        f"winner. Moves: {fmean(report.moves):.0f} on average, {max(report.moves)} at most."
    )
    wins = enumerate(zip(report.wins, report.wins_from_starter, strict=True))
    rows: list[tuple[str, ...]] = [(str(n), share(a), share(b)) for n, (a, b) in wins]
    show("Seat", "Wins", "Wins, counting seats from the starting player", rows=rows)
    show("Ending", "Games", rows=[(why, share(n)) for why, n in report.endings.most_common()])
    rows = [(name, str(n), f"{report.failures[name] / n:.1%}") for name, n in report.trials.items()]
    show("Trial", "Tried", "Failed", rows=rows)
    happenings = report.games_with.most_common()
    rows = [(kind, share(n)) for kind, n in happenings if n < report.games]
    show("Event, unless in every game", "Games", rows=rows)
    names = {face.key: face.name for face in report.rules.catalog(report.setup.pack)}
    rows = [
        (
            names[key],
            str(card.uses),
            str(card.passed_over or ""),
            share(card.games),
            f"{card.win_rate:.1%}" if card.users else "",
        )
        for key, card in report.cards.items()
    ]
    show("Card", "Uses", "Passed over", "Games", "Its users won", rows=rows)
