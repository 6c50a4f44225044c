"""How long a frame takes to serve, and a listing and a move among 10,000 and 100,000 stored games.

python -m bench.replays
"""

import asyncio
import secrets
import time
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median, quantiles

from sqlalchemy import insert

from app.games import GAMES
from app.store import schema
from app.store.connect import parse_url
from app.store.database import Database
from app.tables.record import Table
from bench.scripts import play_longest
from bench.timing import time_move
from rig.client import Caller
from rig.party import Party
from rig.programs import eventually
from rig.server import Server
from rig.services import Postgres
from rig.stock import unpacked


def milliseconds(caller: Caller, path: str) -> float:
    start = time.perf_counter()
    caller.request("GET", path).raise_for_status()
    return (time.perf_counter() - start) * 1000


def time_frames(party: Party) -> str:
    replay = party.host.get(f"/replays/{party.id}")
    paths = [f"/replays/{party.id}/frames/{seq}?seat=all" for seq in range(replay["last_seq"] + 1)]
    party.host.get(f"/replays/{party.id}/story")  # As the page does, which starts the workshop.
    times = [milliseconds(party.host, path) for path in paths]
    p99 = quantiles(times, n=100)[-1]
    spread = f"median {median(times):.1f} ms, p99 {p99:.1f} ms, slowest {max(times):.1f} ms"
    return f"{replay['game']}, {replay['last_seq']} moves: {spread}"


async def store_copies(url: str, model_id: str, last_seq: int, count: int) -> None:
    """Public games by strangers, each with only its last move: listings read no others."""
    db = Database(parse_url(url))
    (stored,) = await db.read(schema.tables.select().filter_by(id=model_id))
    (move,) = await db.read(schema.moves.select().filter_by(table_id=model_id, seq=last_seq))
    table, games = Table.read(stored["record"]), list(GAMES)
    table.rules.visibility = "public"
    for _ in range(count // 1000):
        rows = []
        for number in range(1000):
            table.id, table.game = secrets.token_hex(16), games[number % len(games)]
            table.ended_at = stored["ended_at"] - secrets.randbelow(10**10)
            rows.append(table.row() | {"packed": True})
        seats = [{"table_id": r["id"], "guest_id": secrets.token_hex(2)} for r in rows]
        moves = [{**move, "table_id": row["id"], "state": b"", "keyframe": b""} for row in rows]
        async with db.engine.begin() as connection:
            for target, many in (
                (schema.tables, rows),
                (schema.players, seats),
                (schema.moves, moves),
            ):
                await connection.execute(insert(target), many)
    async with db.engine.begin() as connection:
        await connection.exec_driver_sql("ANALYZE")
    await db.close()


def time_listings(callers: list[Caller]) -> Iterator[str]:
    """The callers' servers take turns, so that a noisy moment hits all alike."""
    long_ago = int(time.time() * 1000) - 5 * 10**9
    queries = {
        "all": "",
        "by game": f"game={list(GAMES)[-1]}",
        "by player": "player=me",
        "a deep page": f"cursor={long_ago}-0",
    }
    for label, query in queries.items():
        times = [[milliseconds(one, f"/replays?{query}") for one in callers] for _ in range(200)]
        yield row(f"listing {label}", times)


def time_moves(urls: list[str]) -> str:
    times: list[list[float]] = []
    while len(times) < 500:
        with Party(urls[0]) as few, Party(urls[1]) as many:
            while not few.view["result"]:  # One seed, so the two games end together.
                times.append([time_move(few), time_move(many)])
    return row("a move", times)


def row(label: str, times: list[list[float]]) -> str:
    return f"{label}: {', '.join(f'{median(each):.1f} ms' for each in zip(*times, strict=True))}"


def main() -> None:
    with Postgres() as postgres, ExitStack() as stack:
        hosts = []
        for count in (10_000, 100_000):
            url = stack.enter_context(Server(database := postgres.new_database())).url
            party = play_longest(url, next(iter(GAMES)))
            last_seq = party.host.get(f"/replays/{party.id}")["last_seq"]
            asyncio.run(store_copies(database, party.id, last_seq, count))
            hosts.append(party.host)
        print("Among 10,000 stored games, and among 100,000:", *time_listings(hosts), sep="\n")
        print(time_moves([host.url for host in hosts]))
        for game in GAMES:
            party = play_longest(url, game)
            eventually(lambda: not unpacked(database))
            print(time_frames(party), flush=True)


if __name__ == "__main__":
    main()
