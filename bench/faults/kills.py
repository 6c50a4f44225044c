"""Plays every game on two nodes while killing nodes, PostgreSQL and Redis at random."""

import json
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from contextlib import ExitStack, suppress
from typing import Any

import httpx
from websockets.exceptions import WebSocketException

from app.engine import Rng
from app.games import GAMES
from app.history.verify import read_export, verify
from rig.client import Caller, Json, Socket, random_action
from rig.server import Server
from rig.services import Postgres, Redis
from rig.stock import actions_of, in_database

PATIENCE_SECONDS = 300


class Cluster:
    def __init__(self, stack: ExitStack, seed: str) -> None:
        self.postgres = stack.enter_context(Postgres())
        self.redis = stack.enter_context(Redis())
        self.database = self.postgres.new_database()
        self.nodes = [
            stack.enter_context(Server(self.database, redis_url=self.redis.url)) for _ in range(2)
        ]
        self.rng = Rng(seed)
        self.calm = threading.Event()
        self.called_off = threading.Event()
        self.kills: Counter[str] = Counter()

    def wreak_havoc(self, kills: int) -> None:
        victims: list[tuple[str, Callable[[], None], Callable[[], None]]] = [
            *(("node", node.kill, node.start) for node in self.nodes),
            ("postgresql", self.postgres.crash, self.postgres.start),
            ("redis", self.redis.kill, self.redis.start),
        ]
        order = [victim for _ in range(kills) for victim in self.rng.shuffled(victims)]
        try:
            for name, kill, start in order[:kills]:
                time.sleep(0.3 + self.rng.fraction())
                kill()
                time.sleep(self.rng.fraction() / 2)
                start()
                self.kills[name] += 1
        finally:
            self.calm.set()

    def lasts(self, since: float) -> bool:
        """Whether to keep trying. Once the run is called off, nobody starts what was killed."""
        if self.called_off.is_set():
            raise CancelledError
        return time.monotonic() - since < PATIENCE_SECONDS

    def ask(self, caller: Caller, method: str, path: str, **body: Any) -> httpx.Response:
        """Send a request to any node, again and again, until its outcome is known."""
        began = time.monotonic()
        while self.lasts(began):
            caller.url = self.rng.choice(self.nodes).url
            with suppress(httpx.TransportError):
                response = caller.request(method, path, json=None if method == "GET" else body)
                if response.status_code != 503:
                    assert response.status_code < 500, f"{method} {path}: {response.status_code}"
                    return response
            time.sleep(0.2)
        raise TimeoutError(f"{method} {path}")


def errors_of(node: Server) -> list[str]:
    return [line for line in node.log.splitlines() if '"level": "error"' in line]


def count_errors(nodes: list[Server]) -> int:
    """The first few are printed, since the logs go with the nodes."""
    errors = [line for node in nodes for line in errors_of(node)]
    print(*errors[:3], sep="\n", end="", file=sys.stderr)
    return len(errors)


def fingerprint(view: Json) -> int:
    return hash(json.dumps(view, sort_keys=True))


class Player:
    """Reconnects, resends, and remembers everything that it was shown and promised."""

    def __init__(self, cluster: Cluster, caller: Caller, table: str) -> None:
        self.cluster, self.caller, self.table = cluster, caller, table
        self.rng = Rng(f"{table}{caller.id}")
        self.shown: set[tuple[int, int]] = set()
        self.acks: dict[str, int] = {}
        self.pending: Json | None = None
        self.heard_at = time.monotonic()

    def play(self) -> None:
        while self.cluster.lasts(self.heard_at):
            self.caller.url = self.rng.choice(self.cluster.nodes).url
            with suppress(OSError, WebSocketException), self.caller.connect(self.table) as socket:
                if socket.first["type"] == "snapshot" and self._follow(socket):
                    return
            time.sleep(0.2)
        raise TimeoutError(f"A game stopped moving. {self._report()}")

    def _report(self) -> str:
        seen = {"latest move shown": max(self.shown, default=[None])[0], "unanswered": self.pending}
        for part in ("", "/view"):
            stored = self.cluster.ask(self.caller, "GET", f"/tables/{self.table}{part}")
            seen[part or "table"] = stored.json()
        errors = [line for node in self.cluster.nodes for line in errors_of(node)]
        return json.dumps({"errors logged": errors[-3:]} | seen)

    def _follow(self, socket: Socket) -> bool:
        message, sent, standing_in = socket.first, False, False
        while self.cluster.lasts(self.heard_at):
            socket.messages.clear()
            socket.frames.clear()
            if message.get("type") in ("snapshot", "patch") and socket.view:
                self.shown.add((socket.seq, fingerprint(socket.view)))
                self.heard_at = time.monotonic()
            elif message.get("type") in ("ack", "error"):
                sent = False
                self._settle(message)
            if socket.view and socket.view["result"] and not self.pending:
                return True
            if self.cluster.calm.is_set() and not standing_in:  # Bots finish sooner than dice.
                self.cluster.ask(self.caller, "PUT", f"/tables/{self.table}/stand-in", on=True)
                standing_in = True
            self.pending = self.pending or (
                None if standing_in else random_action(socket.view, self.rng)
            )
            if self.pending and not sent:
                time.sleep(0.1 * self.rng.fraction())
                socket.send(self.pending)
                sent = True
            try:
                message = socket.receive(timeout=1)
            except TimeoutError:
                message = {}
        return False

    def _settle(self, reply: Json) -> None:
        if reply["type"] == "ack":
            self.acks[reply["id"]] = reply["seq"]
        else:
            assert reply["code"] in ("stale_prompt", "unavailable"), reply
        if reply.get("code") != "unavailable":
            self.pending = None


def play_games(cluster: Cluster, game: str, callers: list[Caller]) -> list[list[Player]]:
    """Two people and a bot, game after game, for as long as the faults go on."""
    tables: list[list[Player]] = []
    host, guest = callers
    while not tables or not cluster.calm.is_set():
        table = cluster.ask(host, "POST", "/tables", game=game, bot_delay_ms=0).json()["id"]
        cluster.ask(guest, "POST", f"/tables/{table}/seats")
        cluster.ask(host, "POST", f"/tables/{table}/bots")
        cluster.ask(host, "POST", f"/tables/{table}/start")
        tables.append([Player(cluster, caller, table) for caller in callers])
        with ThreadPoolExecutor(2) as pool:
            # The first to fail is the cause: the other only waits for them.
            for playing in as_completed(pool.submit(player.play) for player in tables[-1]):
                playing.result()
    return tables


def audit(cluster: Cluster, players: list[Player], tally: Counter[str]) -> None:
    table, reader = players[0].table, players[0].caller
    kept = dict(actions := in_database(cluster.database, lambda db: actions_of(db, table)))
    tally["doubled"] += len(actions) - len(kept)
    for seat, player in enumerate(players):
        stored, first = set(), 0
        while first is not None:
            path = f"/replays/{table}/frames?seat={seat}&first={first}"
            page = cluster.ask(reader, "GET", path).json()
            stored |= {(frame["seq"], fingerprint(frame["view"])) for frame in page["frames"]}
            first = page["next"]
        tally["acknowledged"] += len(player.acks)
        tally["lost"] += sum(kept.get(action) != seq for action, seq in player.acks.items())
        tally["views_shown"] += len(player.shown)
        tally["undone"] += len(player.shown - stored)
    export = read_export(cluster.ask(reader, "GET", f"/replays/{table}/export").content)
    verify(export)
    tally["moves"] += export.last_seq
    tally["games"] += 1
    tally["finished"] += export.result is not None
    tally[export.game] += 1


def run(kills: int, seed: str) -> dict[str, int]:
    tally: Counter[str] = Counter()
    with ExitStack() as stack:
        cluster = Cluster(stack, seed)
        pool = stack.enter_context(ThreadPoolExecutor(len(GAMES)))
        stack.callback(cluster.called_off.set)
        pairs = {game: [Caller(cluster.nodes[0].url, name) for name in "AB"] for game in GAMES}
        playing = [pool.submit(play_games, cluster, game, pairs[game]) for game in GAMES]
        cluster.wreak_havoc(kills)
        for players in [players for games in playing for players in games.result()]:
            audit(cluster, players, tally)
        tally["errors_logged"] = count_errors(cluster.nodes)
    return {f"{name}_kills": count for name, count in cluster.kills.items()} | tally
