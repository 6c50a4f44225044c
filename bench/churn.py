"""Opens and leaves tables in waves, and shows what each wave leaves behind.

python -m bench.churn [--tables 2000] [--waves 3]
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

from app.engine import Rng
from app.games import GAMES
from rig.client import Caller, random_action
from rig.programs import eventually
from rig.server import Server
from rig.services import Postgres

GAUGES = "thieves_rooms", "thieves_sockets", "thieves_tasks"


def visit(host: Caller, game: str) -> None:
    table = host.post("/tables", game=game, bot_delay_ms=0)["id"]
    for action in ("bots", "bots", "start"):
        host.post(f"/tables/{table}/{action}")
    with host.connect(table) as socket:
        if move := random_action(socket.view, Rng(table)):
            socket.ask(move)
        host.call("PUT", f"/tables/{table}/pause", on=True)


def gauges(server: Server) -> list[float]:
    return [server.metric(name) for name in GAUGES]


def wave(server: Server, tables: int) -> None:
    """Returns once rooms, sockets and tasks are back where they were."""
    baseline = gauges(server)

    def one_host(count: int) -> None:
        host = Caller(server.url, "Ann")
        for game in islice(cycle(GAMES), count):
            visit(host, game)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(one_host, [tables // 4] * 4))
    eventually(lambda: gauges(server) == baseline)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=2000)
    parser.add_argument("--waves", type=int, default=3)
    arguments = parser.parse_args()
    with Postgres() as postgres, Server(postgres.new_database(), idle_room_seconds="2") as node:
        for number in range(arguments.waves + 1):
            if number:
                wave(node, arguments.tables)
            megabytes = node.metric("process_resident_memory_bytes") / 2**20
            counts = dict(zip(GAUGES, gauges(node), strict=True))
            print(
                f"after {number * arguments.tables} tables: {megabytes:.1f} MiB, {counts}",
                flush=True,
            )
