"""What a move costs in a game's rules, in its views, and in a bot's thinking.

    python -m bench.rules GAME [--players N] [--games N] [--option NAME=VALUE ...]

Bots play whole games, with no server. Times are this thread's CPU time, so other load on the
machine matters little. Every game is dealt afresh, so the figures include cold caches.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import ceil
from time import thread_time_ns
from typing import Annotated, Any

import typer
from pydantic import ValidationError

from app.cli.common import GameId, fail, ruleset
from app.engine import Game, Rng, Setup
from app.engine.events import heard_by
from app.engine.ruleset import AnyRuleset
from app.tables.frames import Frame

PARTS = {
    "rules": "A move's rules",
    "views": "All views, encoded and diffed",
    "bot": "A bot's decision",
    "deal": "The deal",
}


class Timings:
    def __init__(self) -> None:
        self.ms: defaultdict[str, list[float]] = defaultdict(list)

    @contextmanager
    def of(self, part: str) -> Iterator[None]:
        start = thread_time_ns()
        yield
        self.ms[part].append((thread_time_ns() - start) / 1e6)

    def summary(self, part: str) -> dict[str, float]:
        ordered = sorted(self.ms[part])
        shares = {"p50": 0.5, "p99": 0.99, "max": 1.0}
        ranked = {name: ordered[ceil(share * len(ordered)) - 1] for name, share in shares.items()}
        return {"count": len(ordered), **ranked}


def play(rules: AnyRuleset, setup: Setup[Any, Any], seed: str, timings: Timings) -> None:
    with timings.of("deal"):
        game = Game.deal(rules, setup, seed)
    bots = [rules.bot(seat, setup, Rng(f"{seed}/seat {seat}")) for seat in game.seats]
    frame = Frame.of(game)
    while not game.result:
        for bot in bots:
            for event in heard_by(bot.seat, game.told):
                bot.observe(event)
        # Free actions come first, as they do at a live table while somebody thinks.
        for seat in sorted(game.seats, key=game.waiting.__contains__):
            if (view := game.view(seat)).prompts:
                with timings.of("bot" if view.awaited else "volunteering"):
                    reply = bots[seat].move(view)
                if reply:
                    break
        else:
            raise RuntimeError("The game has no result, yet nobody has a move.")
        with timings.of("rules"):
            game.answer(seat, reply.prompt.id, reply.answer)
        with timings.of("views"):
            before, frame = frame, Frame.of(game)
            before.patches_to(frame)


def _setup(rules: AnyRuleset, players: int, pairs: list[str]) -> Setup[Any, Any]:
    about = rules.about
    if not about.min_players <= players <= about.max_players:
        fail(f"{about.title} is for {about.min_players} to {about.max_players} players.", 2)
    options: dict[str, Any] = {}
    for pair in pairs:
        name, _, options[name] = pair.partition("=")
        with suppress(ValueError):
            options[name] = json.loads(options[name])
    try:
        return rules.house_setup(players, **options)
    except ValidationError as error:
        fail("\n".join(f"--option {e['loc'][0]}: {e['msg']}" for e in error.errors()), 2)


def main(
    game: GameId,
    players: Annotated[int | None, typer.Option(help="Default: the largest table.")] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games.")] = 30,
    seed: Annotated[str, typer.Option(help="The same seed gives the same games.")] = "0",
    option: Annotated[list[str] | None, typer.Option(metavar="K=V", help="A game option.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Time a game's rules, views and bots, in milliseconds of CPU."""
    rules, timings = ruleset(game), Timings()
    setup = _setup(rules, rules.about.max_players if players is None else players, option or [])
    for number in range(games):
        play(rules, setup, f"{seed}/{number}", timings)
    figures = {part: timings.summary(part) for part in PARTS}
    if as_json:
        typer.echo(json.dumps(figures))
        return
    typer.echo(f"{rules.about.title}, {setup.players} players, {games} games. CPU ms:")
    typer.echo(f"{'':32}{'count':>8}{'p50':>9}{'p99':>9}{'max':>9}")
    for part, row in figures.items():
        times = "".join(f"{row[name]:9.3f}" for name in ("p50", "p99", "max"))
        typer.echo(f"{PARTS[part]:32}{row['count']:8.0f}{times}")


if __name__ == "__main__":
    typer.run(main)
