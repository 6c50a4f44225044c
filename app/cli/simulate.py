"""`thieves-table simulate`."""

import json
from statistics import fmean
from typing import Annotated, Any

import typer

from app.cli.common import GameId, fail, ruleset
from app.cli.offline import (
    WHO,
    AsJson,
    GameOptions,
    PackFile,
    Seats,
    Seed,
    named_players,
    setup_from,
    show_table,
    with_progress,
)
from app.engine.simulation import Report


def simulate(
    game: GameId,
    players: Seats,
    games: Annotated[int, typer.Option(min=1, help="How many games.")],
    seed: Seed = "0",
    seats: Annotated[str | None, typer.Option(help=f"For each, with commas: {WHO}")] = None,
    option: GameOptions = None,
    pack: PackFile = None,
    as_json: AsJson = False,
) -> None:
    """Play games with no server, and report on their balance."""
    rules = ruleset(game)
    report = Report(rules, setup_from(rules, players, pack, option))
    seated = named_players(rules, seats.split(",") if seats else ["bot"] * players)
    if len(seated) != players:
        fail(f"--seats needs {players} words with commas between.", 2)
    for number in with_progress(range(games), "Playing"):
        report.play(seated, f"{seed}/{number}")
    if as_json:
        typer.echo(json.dumps(summary(report)))
    else:
        _print(report)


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
    def share(count: float) -> str:
        return f"{count / report.games:.1%}"

    typer.echo(
        f"{report.rules.about.title}, {report.setup.players} players, {report.games} games: "
        f"{report.finished} finished, {report.capped} at a round limit, {report.no_winner} with no "
        f"winner. Moves: {fmean(report.moves):.0f} on average, {max(report.moves)} at most."
    )
    wins = enumerate(zip(report.wins, report.wins_from_starter, strict=True))
    rows: list[tuple[str, ...]] = [(str(n), share(a), share(b)) for n, (a, b) in wins]
    show_table("Seat", "Wins", "Wins, counting seats from the starting player", rows=rows)
    show_table("Ending", "Games", rows=[(why, share(n)) for why, n in report.endings.most_common()])
    rows = [(name, str(n), f"{report.failures[name] / n:.1%}") for name, n in report.trials.items()]
    show_table("Trial", "Tried", "Failed", rows=rows)
    happenings = report.games_with.most_common()
    rows = [(kind, share(n)) for kind, n in happenings if n < report.games]
    show_table("Event, unless in every game", "Games", rows=rows)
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
    show_table("Card", "Uses", "Passed over", "Games", "Its users won", rows=rows)
