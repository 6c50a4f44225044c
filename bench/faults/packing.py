"""Kills nodes and PostgreSQL while they pack old games, and reads those games all the while."""

import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from itertools import cycle

import httpx

from app.engine import Rng
from app.games import GAMES
from bench.faults.kills import count_errors
from bench.scripts import play_longest
from rig.client import Caller
from rig.programs import eventually
from rig.server import Server
from rig.services import Postgres
from rig.stock import WITHOUT_PACKING, copy_game, half_packed, in_database, unpacked

Victim = tuple[Callable[[], None], Callable[[], None]]
"""How to kill something, and how to start it again."""


class Shelf:
    """Unpacked games, each with a reader and the export that it had at first."""

    def __init__(self, url: str, copies: int) -> None:
        self.games: dict[str, tuple[Caller, bytes]] = {}
        with Server(url, preamble=WITHOUT_PACKING) as server:
            for game in GAMES:
                party = play_longest(server.url, game, 1)
                for copy in in_database(url, partial(copy_game, table_id=party.id, times=copies)):
                    self.games[copy] = party.host, self._export(party.host, copy).content

    def _export(self, reader: Caller, table_id: str) -> httpx.Response:
        return reader.request("GET", f"/replays/{table_id}/export")

    def check(self, node: Server, table_id: str, tally: Counter[str]) -> None:
        reader, export = self.games[table_id]
        reader.url = node.url
        if (answer := self._export(reader, table_id)).status_code != 503:
            tally["exports_read"] += 1
            tally["changed"] += answer.content != export


def _endure(url: str, nodes: int, others: list[Victim], kills: int, seed: str) -> Counter[str]:
    shelf, rng, over = Shelf(url, copies=kills), Rng(seed), threading.Event()
    tally: Counter[str] = Counter(changed=0, games=len(shelf.games))

    def keep_reading() -> None:
        for node, table_id in zip(cycle(servers), cycle(shelf.games)):
            if over.wait(0.05):
                return
            with suppress(httpx.TransportError):
                shelf.check(node, table_id, tally)

    with ExitStack() as stack:
        servers = [stack.enter_context(Server(url)) for _ in range(nodes)]
        reading = stack.enter_context(ThreadPoolExecutor(1)).submit(keep_reading)
        stack.callback(over.set)
        victims = cycle([*((node.kill, node.start) for node in servers), *others])
        while tally["kills"] < kills and (waiting := unpacked(url)):
            eventually(lambda: unpacked(url) < waiting, seconds=60)
            time.sleep(rng.fraction() / 10)
            kill, start = next(victims)
            kill()
            start()
            tally["kills"] += 1
            tally["kills_inside_a_game"] += bool(half_packed(url))
        eventually(lambda: not unpacked(url), seconds=600)
        over.set()
        reading.result()
        before = tally["exports_read"]
        for table_id in shelf.games:
            shelf.check(servers[0], table_id, tally)
        tally["lost"] = len(shelf.games) - (tally["exports_read"] - before)
        tally["errors_logged"] = count_errors(servers)
    return tally


def run(kills: int, seed: str) -> dict[str, int]:
    """Half of the kills are of one node on SQLite, and half among two nodes and PostgreSQL."""
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        tally = _endure(f"sqlite:///{folder}/games.db", 1, [], kills // 2, seed)
        database = [(postgres.crash, postgres.start)]
        tally.update(_endure(postgres.new_database(), 2, database, kills // 2, seed))
    return dict(tally)
