"""This server on PostgreSQL beside boardgame.io, Colyseus and a bare FastAPI fan-out.

python -m bench.speed [--rounds 3] [--only NAME ...] [--chart FILE.svg]
python -m bench.speed --crowd 2000     one process with that many tables, a move every 5 s at each
python -m bench.speed --scale          what a move costs at 100 tables, and at 1,000
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from app.games import GAMES
from bench.chart import bar_chart
from bench.scripts import record
from rig.programs import eventually, free_port, is_listening
from rig.server import COMMAND, HTTP, Server
from rig.services import Postgres

PEERS = Path(__file__).parent / "peers"
ON_SERVER_CORE, ON_OTHER_CORE = ["taskset", "-c", "0"], ["taskset", "-c", "1"]
TABLES, SECONDS = 200, 3
SPARES = 20
"""For games that end or go astray. Their sockets are pinged too, at the moves' expense."""
IN_MEMORY, ON_POSTGRES, COLYSEUS = "boardgame.io, in memory", "boardgame.io, PostgreSQL", "Colyseus"
USUAL_LOAD = {"tables": TABLES, "rate": 100, "saturate": SECONDS, "pace": 10}

Figures = dict[str, Any]


def generate_load(proto: str, port: int, pid: int, scripts: str = "", **options: float) -> Figures:
    given = {"proto": proto, "port": port, "pid": pid, **USUAL_LOAD, **options}
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in given.items()]
    command, env = [*ON_OTHER_CORE, "node", "load.js", *flags], os.environ | {"SCRIPTS": scripts}
    return dict(json.loads(subprocess.check_output(command, cwd=PEERS, env=env)))


@contextmanager
def running(command: list[str], port: int, **env: str) -> Iterator[int]:
    env = os.environ | {"PORT": str(port), "NODE_ENV": "production", **env}
    with subprocess.Popen(
        [*ON_SERVER_CORE, *command], env=env, stdout=subprocess.DEVNULL
    ) as server:
        try:
            eventually(lambda: is_listening(port))
            yield server.pid
        finally:
            server.kill()


def peer(proto: str, script: str, postgres: Postgres | None = None) -> Figures:
    port, env = free_port(), {"DATABASE_URL": postgres.new_database()} if postgres else {}
    with running(["node", str(PEERS / script)], port, **env) as pid:
        return generate_load(proto, port, pid, pg_pid=postgres.pid if postgres else 0)


def floor() -> Figures:
    port = free_port()
    flags = f"--port {port} --ws websockets-sansio --ws-per-message-deflate false --log-level error"
    with running([sys.executable, "-m", "uvicorn", "bench.floor:app", *flags.split()], port) as pid:
        return generate_load("json", port, pid)


@contextmanager
def pulse_of(url: str) -> Iterator[dict[float, float]]:
    """The milliseconds that each of a stream of the lightest requests took, by when it was sent."""
    waits, over = dict[float, float](), threading.Event()

    def keep_asking() -> None:
        while not over.wait(0.01):
            sent = time.time()
            HTTP.get(f"{url}/healthz")
            waits[sent] = (time.time() - sent) * 1000

    with ThreadPoolExecutor(1) as pool:
        asking = pool.submit(keep_asking)
        try:
            yield waits
        finally:
            over.set()
        asking.result()


def ours(game: str, postgres: Postgres, *, pauses: bool = False, **options: float) -> Figures:
    scripts = record(game)
    options.setdefault("spares", SPARES)
    server = Server(postgres.new_database(), [*ON_SERVER_CORE, *COMMAND])
    with tempfile.NamedTemporaryFile("w") as file, server:
        json.dump(scripts, file)
        file.flush()
        with ExitStack() as stack:
            waits = stack.enter_context(pulse_of(server.url)) if pauses else {}
            pid, options["pg_pid"] = server.process.pid, postgres.pid
            run = generate_load("thieves", server.port, pid, file.name, **options)
    if pauses:
        began = run["paced"]["began"]
        end = began + options["pace"]
        run["longest_pause_filling"] = max(ms for at, ms in waits.items() if at < began)
        run["longest_pause_playing"] = max(ms for at, ms in waits.items() if began <= at < end)
    return run


def compare(postgres: Postgres, rounds: int, only: list[str]) -> dict[str, Figures]:
    """The medians of each contender, which take turns so that a noisy minute hits all alike."""
    contenders: dict[str, Callable[[], Figures]] = {
        "FastAPI floor": floor,
        COLYSEUS: partial(peer, "colyseus", "colyseus-server.mjs"),
        IN_MEMORY: partial(peer, "bgio", "bgio-server.js"),
        ON_POSTGRES: partial(peer, "bgio", "bgio-server.js", postgres),
        **{game: partial(ours, game, postgres) for game in GAMES},
    }
    runs = defaultdict(list)
    for _ in range(rounds):
        for name in only or contenders:
            run = contenders[name]()
            print(name, json.dumps(run), file=sys.stderr, flush=True)
            paced = {f"paced_{key}": figure for key, figure in run["paced"].items()}
            runs[name].append(run["saturated"] | paced | {"connection_kb": run["connection_kb"]})
    return {name: {key: median(r[key] for r in of) for key in of[0]} for name, of in runs.items()}


def report(medians: dict[str, Figures]) -> str:
    def ratio(row: Figures, rival: str, *keys: str) -> str:
        if rival not in medians:
            return ""
        return f"{sum(row[key] for key in keys) / sum(medians[rival][key] for key in keys):.2f}"

    head = "server µs|database µs|moves/s|paced µs|p50 ms|p99 ms|bytes|KB a connection"
    rivals = "× memory", "× memory, paced", "× PostgreSQL", "× Colyseus"
    rows = [["", *head.split("|"), *rivals], ["---"] * 13]
    for name, row in medians.items():
        counts = "server_us", "database_us", "per_second", "paced_server_us"
        whole = [f"{row[key]:,.0f}" for key in counts]
        waits = [f"{row[key]:.1f}" for key in ("paced_p50", "paced_p99")]
        ratios = [
            ratio(row, IN_MEMORY, "server_us"),
            ratio(row, IN_MEMORY, "paced_server_us"),
            ratio(row, ON_POSTGRES, "server_us", "database_us"),
            ratio(row, COLYSEUS, "server_us"),
        ]
        sizes = [f"{row['bytes']:,.0f}", f"{row['connection_kb']:.0f}"]
        rows.append([name, *whole, *waits, *sizes, *ratios])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", nargs="+", default=[])
    parser.add_argument("--chart", type=Path)
    parser.add_argument("--crowd", type=int)
    parser.add_argument("--scale", action="store_true")
    arguments = parser.parse_args()
    if not (PEERS / "node_modules").exists():
        subprocess.run(["npm", "install", "--no-audit", "--no-fund"], cwd=PEERS, check=True)
    game = next(iter(arguments.only or GAMES))
    with Postgres() as postgres:
        if arguments.scale:
            for tables in (100, 1000) * arguments.rounds:
                # Longer with more tables, so that each table plays as far into its game.
                run = ours(game, postgres, tables=tables, spares=tables, saturate=tables / 50)
                print(tables, json.dumps(run["saturated"]), flush=True)
            return
        if crowd := arguments.crowd:
            load = {"tables": crowd, "spares": 0, "rate": crowd / 5, "saturate": 0, "pace": 40}
            print(json.dumps(ours(game, postgres, pauses=True, **load), indent=2))
            return
        medians = compare(postgres, arguments.rounds, arguments.only)
    print(report(medians))
    if arguments.chart:
        bars = {name: (row["server_us"], row["database_us"]) for name, row in medians.items()}
        arguments.chart.write_text(bar_chart(bars), "utf-8")


if __name__ == "__main__":
    main()
