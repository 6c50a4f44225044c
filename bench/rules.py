"""What a move costs in each game's rules and views, and what a bot's thinking costs its neighbours.

python -m bench.rules [--games 30]

Rules, views and bots are timed in CPU, at each game's largest table, with no server and with cold
caches. Then a server plays that game with bots alone, while people move at another table.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from time import sleep, thread_time

from app.engine import Game, Rng
from app.engine.events import heard_by
from app.engine.ruleset import AnyRuleset
from app.games import GAMES
from app.history.frames import Frame
from bench.timing import time_move
from rig.party import Party
from rig.server import Server
from rig.services import Postgres

BOT_TABLES, BOT_DELAY_MS, NEIGHBOURS_MOVES = 10, 200, 150


class Timings:
    def __init__(self) -> None:
        self.ms: defaultdict[str, list[float]] = defaultdict(list)

    @contextmanager
    def of(self, part: str) -> Iterator[None]:
        start = thread_time()
        yield
        self.ms[part].append((thread_time() - start) * 1000)

    def spread(self, part: str) -> str:
        ordered = sorted(self.ms[part])
        return " / ".join(f"{ordered[ceil(share * len(ordered)) - 1]:.2f}" for share in (0.5, 0.99))


def play(rules: AnyRuleset, seed: str, timings: Timings) -> None:
    setup = rules.house_setup(rules.about.max_players)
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
            before, frame = frame, Frame.of(game, frame)
            before.patches_to(frame)


def move_beside_bots(url: str, rules: AnyRuleset, timings: Timings) -> None:
    bots = Party(url, people=1)
    for _ in range(BOT_TABLES):
        bots.open(rules.about.id, rules.about.max_players - 1, bot_delay_ms=BOT_DELAY_MS, seed=None)
        bots.host.post(f"{bots.path}/start")
        bots.host.call("PUT", f"{bots.path}/stand-in", on=True)
    moves = 0
    while moves < NEIGHBOURS_MOVES:
        with Party(url) as people:
            while not people.view["result"]:
                timings.ms["neighbour"].append(time_move(people))
                moves += 1
                sleep(0.02)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    games = parser.parse_args().games
    print("| p50 / p99 ms | rules | views and diffs | a bot's thinking | a neighbour's move |")
    with Postgres() as postgres:
        for name, rules in GAMES.items():
            timings = Timings()
            for number in range(games):
                play(rules, str(number), timings)
            with Server(postgres.new_database()) as server:
                move_beside_bots(server.url, rules, timings)
            spreads = map(timings.spread, ("rules", "views", "bot", "neighbour"))
            print(f"| {name} | {' | '.join(spreads)} |", flush=True)


if __name__ == "__main__":
    main()
