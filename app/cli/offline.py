"""What `simulate` and `tournament` share: their flags, their seats and their tables."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from app.cli.common import fail
from app.cli.pack import checked_pack
from app.engine import Setup
from app.engine.ruleset import AnyRuleset
from app.engine.simulation import Player, player_names
from app.tables.errors import RefusalError
from app.tables.hosting import checked_options

WHO = "easy, bot, hard, a temper, random, absent or one of the game's fixed strategies."

Seats = Annotated[int, typer.Option(help="How many seats.")]
Seed = Annotated[str, typer.Option(help="The same seed gives the same games.")]
GameOptions = Annotated[list[str] | None, typer.Option(metavar="K=V", help="A game option.")]
PackFile = Annotated[Path | None, typer.Option(help="A pack file, for the house pack.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def setup_from(
    rules: AnyRuleset, players: int, pack: Path | None, options: list[str] | None
) -> Setup[Any, Any]:
    about = rules.about
    if not about.min_players <= players <= about.max_players:
        fail(f"{about.title} is for {about.min_players} to {about.max_players} players.", 2)
    cards = checked_pack(pack) if pack else rules.house_pack
    if cards.game != about.id:
        fail(f"{pack} is a pack for {cards.game}, not for {about.id}.", 2)
    return Setup(players, cards, _options(rules, options or []))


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


def named_players(rules: AnyRuleset, words: Iterable[str]) -> list[Player]:
    players, known = [word.strip().lower() for word in words], player_names(rules)
    for player in players:
        if player not in known:
            fail(f"There is no player '{player}'. Choose from: {', '.join(known)}.", 2)
    return players


def with_progress(numbers: Sequence[int], doing: str) -> Iterable[int]:
    terminal = Console(stderr=True)
    return track(numbers, doing, console=terminal, disable=not terminal.is_terminal, transient=True)


def show_table(*columns: str, rows: Sequence[Sequence[str]]) -> None:
    table = Table(*columns, box=None, padding=(0, 2, 0, 0))
    for row in rows:
        table.add_row(*row)
    if rows:
        Console(markup=False, highlight=False, emoji=False).print("", table)
