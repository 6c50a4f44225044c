"""Many players whose pages give up quickly and try again, as the first release's do."""

import asyncio
import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle
from time import monotonic
from typing import NamedTuple, NoReturn

import jsonpatch
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from app.engine import Rng
from app.games import GAMES
from rig.client import Caller, Json, random_action

GIVE_UP_SECONDS = 9
PING_AFTER_SECONDS = 3
DEAD_AFTER_SECONDS = 4.5
THINKING_SECONDS = 20


class Place(NamedTuple):
    table: str
    token: str


def seat(url: str, people: int) -> list[Place]:
    """Start tables of up to five, of each game in turn, until that many people have a seat."""

    def start(game: str, size: int) -> list[Place]:
        caller = Caller(url)
        tokens = [caller.post("/guests", name=f"Thief {n}")["token"] for n in range(size)]
        caller.token = tokens[0]
        table = caller.post("/tables", game=game)["id"]
        for caller.token in tokens[1:]:
            caller.post(f"/tables/{table}/seats")
        caller.token = tokens[0]
        caller.post(f"/tables/{table}/start")
        return [Place(table, token) for token in tokens]

    games, sizes = cycle(GAMES), list[tuple[str, int]]()
    while sum(size for _, size in sizes) < people:
        sizes.append((game := next(games), min(5, GAMES[game].about.max_players)))
    with ThreadPoolExecutor(8) as pool:
        tables = pool.map(start, *zip(*sizes, strict=True))
        return [place for places in tables for place in places][:people]


class Page:
    """It moves now and then, and resends a move until it is settled."""

    def __init__(self, url: str, place: Place, rng: Rng, tally: Counter[str]) -> None:
        self.online = False
        self.acks: dict[str, int] = {}
        self.pending: Json | None = None
        self.pending_since = 0.0
        self.acked_at = 0.0
        self._url = f"ws{url[4:]}/api/v1/tables/{place.table}/ws"
        self._headers = {"Authorization": f"Bearer {place.token}"}
        self._rng, self._tally = rng, tally
        self._seq, self._view = -1, Json()
        self._send_at = monotonic() + THINKING_SECONDS * rng.fraction()

    async def stay(self) -> NoReturn:
        failures = 0
        while True:
            socket = None
            self._tally["attempts"] += 1
            with suppress(OSError, WebSocketException):
                async with asyncio.timeout(GIVE_UP_SECONDS):
                    socket = await connect(
                        self._url, additional_headers=self._headers, proxy=None, ping_interval=None
                    )
                    self._hear(json.loads(await socket.recv()))
                if self.online:
                    failures = 0
                    await self._follow(socket)
            self.online = False
            if socket:
                socket.transport.close()
            await asyncio.sleep(min(4, 0.25 * 2**failures) * (1 + self._rng.fraction()) / 2)
            failures += 1

    async def _follow(self, socket: ClientConnection) -> None:
        silent_until, pinged = monotonic() + PING_AFTER_SECONDS, False
        while True:
            try:
                async with asyncio.timeout(min(silent_until, self._send_at) - monotonic()):
                    self._hear(json.loads(await socket.recv()))
                silent_until, pinged = monotonic() + PING_AFTER_SECONDS, False
            except TimeoutError:
                if monotonic() >= self._send_at:
                    await self._move(socket)
                elif monotonic() >= silent_until:
                    if pinged:
                        return
                    silent_until, pinged = monotonic() + DEAD_AFTER_SECONDS, True
                    await socket.send('{"type": "ping"}')

    async def _move(self, socket: ClientConnection) -> None:
        if not self.pending:
            self.pending, self.pending_since = random_action(self._view, self._rng), monotonic()
        self._send_at = monotonic() + THINKING_SECONDS * (0.5 + self._rng.fraction())
        if self.pending:
            await socket.send(json.dumps(self.pending))

    def _hear(self, message: Json) -> None:
        if message["type"] == "snapshot":
            changed = message["seq"] == self._seq and message["view"] != self._view
            self._tally["undone"] += changed or message["seq"] < self._seq
            self.online, self._seq, self._view = True, message["seq"], message["view"]
            if self.pending:
                self._send_at = 0
        elif message["type"] == "patch":
            self._tally["undone"] += message["seq"] != self._seq + 1
            self._seq = message["seq"]
            self._view = jsonpatch.apply_patch(self._view, message["ops"], in_place=True)
        elif message["type"] == "ack":
            self.acks[message["id"]] = message["seq"]
            self.pending, self.acked_at = None, monotonic()
        elif message["type"] == "error":
            assert message["code"] in ("stale_prompt", "unavailable"), message
            if message["code"] == "stale_prompt":
                self.pending = None
            elif self.pending:
                self._send_at = monotonic() + 1
