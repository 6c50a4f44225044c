"""`thieves-table tournament`."""

import json
from math import ceil
from typing import Annotated, Any

import typer

from app.cli.common import GameId, ruleset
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
from app.engine.tournament import Entry

FEWEST_DEALS = 2
"""One deal has no standard error."""


def tournament(
    game: GameId,
    players: Seats,
    games: Annotated[int, typer.Option(min=1, help="For each entrant, rounded up to whole deals.")],
    entrant: Annotated[
        list[str] | None,
        typer.Option(help=f"{WHO} Default: easy, hard, random, absent and every fixed strategy."),
    ] = None,
    among: Annotated[str, typer.Option(help="Who has the other seats.")] = "normal",
    seed: Seed = "0",
    option: GameOptions = None,
    pack: PackFile = None,
    as_json: AsJson = False,
) -> None:
    """Seat each entrant among normal bots, in every seat by turns, and report its share of wins."""
    rules = ruleset(game)
    setup = setup_from(rules, players, pack, option)
    names = entrant or ["easy", "hard", "random", "absent", *rules.strategies]
    among, *entrants = named_players(rules, [among, *names])
    entries = [Entry(rules, setup, name, among) for name in dict.fromkeys(entrants)]
    for deal in with_progress(range(max(FEWEST_DEALS, ceil(games / players))), "Playing"):
        for entry in entries:
            entry.play(f"{seed}/{deal}")
    if as_json:
        results = {entry.entrant: _summary(entry) for entry in entries}
        typer.echo(json.dumps({"games": entries[0].games, "among": among, "entrants": results}))
        return
    typer.echo(
        f"{rules.about.title}, {players} players, {entries[0].games} games for each entrant, "
        f"with '{among}' in the other seats. After ± comes the standard error."
    )
    show_table("Entrant", "Wins", "Times its fair share", rows=[*map(_row, entries)])


def _summary(entry: Entry) -> dict[str, Any]:
    return {"share": entry.share, "error": entry.error}


def _row(entry: Entry) -> tuple[str, ...]:
    share, error, seats = entry.share, entry.error, entry.setup.players
    return entry.entrant, f"{share:.1%} ± {error:.1%}", f"{share * seats:.2f} ± {error * seats:.2f}"
