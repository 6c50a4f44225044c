"""How much of a game one person among three bots spends waiting.

python -m bench.waiting [--games 4] [--delay MS ...] [GAME ...]

A real node plays on a clock that is moved by hand. The person plays as a normal bot would, watches
each outcome for as long as the game asks, and then spends five seconds on each move, free or not.
Waiting is all the rest.
"""

import argparse
import asyncio
from collections import Counter
from tempfile import TemporaryDirectory
from typing import Any

from msgspec import convert

from app.engine import Rng, View
from app.games import GAMES
from app.tables.errors import RefusalError
from app.tables.record import HUMAN_PACE_MS
from tests.rooms.house import House

BOTS, BRISK_MS = 3, 600
DECISION_MS, TICK_MS = 5000, 100


async def play(house: Any, game: str, seed: str, delay: int) -> Counter[str]:
    """The milliseconds that the person spends deciding, watching and waiting."""
    rules, spent = GAMES[game], Counter[str]()
    table = await house.table(game, 1, BOTS, seed=seed, bot_delay_ms=delay)
    eye, room = table.eyes[0], await table.room()
    person = rules.bot(0, rules.house_setup(1 + BOTS), Rng(seed))
    view_type: Any = View[rules.public_type, rules.private_type]  # type: ignore[name-defined]
    read, to_watch, considered = 0, 0, -1

    async def spend(what: str, ms: int) -> None:
        spent[what] += ms
        await house.wait(ms / 1000)

    while not eye.view["result"]:
        news, read = eye.messages[read:], len(eye.messages)
        for events in (message.get("events", message.get("log", [])) for message in news):
            to_watch += max((event.get("dwell", 0) for event in events), default=0)
            for event in events:
                person.observe(event)
        if to_watch:
            await spend("watching", to_watch)
            to_watch = 0
        elif considered != eye.seq and eye.view["prompts"]:
            considered = eye.seq
            if reply := person.move(convert(eye.view, view_type, str_keys=True)):
                await spend("deciding", DECISION_MS)
                try:
                    await room.act(table.host.id, str(considered), reply.prompt.id, reply.answer)
                except RefusalError:
                    considered = -1  # Play has moved on meanwhile.
        else:
            await spend("waiting", TICK_MS)
    return spent


async def measure(game: str, games: int, delay: int) -> str:
    total = Counter[str]()
    for seed in range(games):
        with TemporaryDirectory() as folder:
            async with House(f"sqlite:///{folder}/games.sqlite3") as house:  # type: ignore[no-untyped-call]
                total += await play(house, game, str(seed), delay)
    shares = (f"{total[what] / total.total():.0%}" for what in ("waiting", "watching"))
    return f"| {game} | {delay} | {total.total() / games / 60_000:.1f} | {' | '.join(shares)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=["among-thieves", "den-of-thieves"])
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--delay", type=int, action="append")
    asked = parser.parse_args()
    print("| game | bot delay, ms | minutes | waiting | watching |")
    for game in asked.game:
        for delay in asked.delay or (HUMAN_PACE_MS, BRISK_MS):
            print(asyncio.run(measure(game, asked.games, delay)), flush=True)


if __name__ == "__main__":
    main()
