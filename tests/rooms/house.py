"""A whole node in the test's own process: a real database, a clock that the test moves, no port."""

import asyncio
import heapq
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from msgspec.json import encode

from app.engine import Rng
from app.guests.identity import digest_of
from app.store.connect import parse_url
from app.store.database import Database
from app.store.migrate import upgrade
from app.web.application import create_app
from app.web.settings import Settings
from rig.client import patched, random_action
from rig.party import NAMES


@dataclass(order=True)
class Timer:
    due: int
    number: int
    call: object = field(compare=False)

    def cancel(self):
        self.call = None


class ManualClock:
    def __init__(self):
        self.time = 1_800_000_000_000
        self._timers, self._numbers = [], count()

    def now(self):
        return self.time

    def call_later(self, seconds, call):
        timer = Timer(self.time + round(seconds * 1000), next(self._numbers), call)
        heapq.heappush(self._timers, timer)
        return timer

    def ring_next(self, until):
        """Move to the next timer and ring it, or to `until` if none is due by then."""
        if not self._timers or self._timers[0].due > until:
            self.time = until
            return False
        timer = heapq.heappop(self._timers)
        self.time = max(self.time, timer.due)
        if timer.call:
            timer.call()
        return True


class Eye:
    """A watcher that keeps every message and applies every patch."""

    origin = "http://house"

    def __init__(self, guest_id, token):
        self.credential = token and digest_of(token)
        self.caller_id = self.guest_id = guest_id
        self.seat, self.messages = None, []

    def send(self, text):
        message = json.loads(text)
        self.messages.append(message)
        self.table = message.get("table") or self.table
        if message["type"] == "snapshot":
            self.latest_snapshot, self.view, self.seq = message, message["view"], message["seq"]
        elif message["type"] == "patch":
            assert message["seq"] == self.seq + 1
            self.view, self.seq = patched(self.view, message["ops"]), message["seq"]

    def snapshot(self, content):
        self.send(encode({"type": "snapshot", **content}))

    def dismiss(self, reason):
        self.messages.append({"type": "error", "code": reason.code})

    def prompt(self, kind):
        return next((prompt for prompt in self.view["prompts"] if prompt["kind"] == kind), None)


@cache
def blank_file():
    """A new SQLite file, as the migrations leave it."""
    with TemporaryDirectory() as folder, ThreadPoolExecutor() as thread:
        file = Path(folder) / "blank"
        thread.submit(asyncio.run, upgrade(parse_url(f"sqlite:///{file}"), print)).result()
        return file.read_bytes()


def is_made_blank(url):
    if url.get_backend_name() != "sqlite" or (file := Path(url.database)).exists():
        return False
    file.write_bytes(blank_file())
    return True


class House:
    def __init__(self, database_url):
        self.database_url, self.clock = database_url, ManualClock()

    async def __aenter__(self):
        self.db = Database(parse_url(self.database_url))
        if not is_made_blank(self.db.url):
            await self.db.migrate()
        settings = Settings(database_url=self.database_url, rate_limits=False)
        app, self._held = create_app(settings, self.db, self.clock), AsyncExitStack()
        self.lobby = app.state.site.lobby
        await self._held.enter_async_context(app.router.lifespan_context(app))
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url=Eye.origin)
        self.http = await self._held.enter_async_context(client)
        return self

    async def __aexit__(self, *_):
        await self._held.aclose()

    async def restart(self):
        await self.__aexit__()
        await self.__aenter__()

    async def wait(self, seconds=0):
        """Let time pass, finishing the work of each timer before the next one rings."""
        until = self.clock.time + round(seconds * 1000)
        while self.clock.ring_next(until):
            while self.lobby.node.tasks:
                await asyncio.gather(*self.lobby.node.tasks)
                await asyncio.sleep(0)

    async def guest(self, name, **more):
        made = await Person(self).post("/guests", name=name, **more)
        return Person(self, made["token"], made["id"])

    async def table(self, game, people=3, bots=0, *, start=True, **rules):
        players = [await self.guest(name) for name in NAMES[:people]]
        usual = {"bot_delay_ms": 0, "seed": "house"}
        table = Sitting(self, (await players[0].post("/tables", game=game, **usual | rules))["id"])
        table.players, table.host = players, players[0]
        for player in players[1:]:
            await player.post(f"{table.path}/seats")
        for _ in range(bots):
            await table.host.post(f"{table.path}/bots")
        await table.connect()
        if start:
            await table.host.post(f"{table.path}/start")
        return table


class Person:
    """A guest over REST, or a stranger."""

    def __init__(self, house, token=None, guest_id=None):
        self.house, self.token, self.id = house, token, guest_id

    async def request(self, method, path, /, **body):
        self.house.http.cookies.clear()
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        content = None if method == "GET" else body
        return await self.house.http.request(
            method, f"/api/v1{path}", headers=headers, json=content
        )

    async def call(self, method, path, /, **body):
        response = await self.request(method, path, **body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    async def get(self, path):
        return await self.call("GET", path)

    async def post(self, path, /, **body):
        return await self.call("POST", path, **body)

    async def refusal(self, method, path, /, **body):
        return (await self.request(method, path, **body)).json()["error"]["code"]

    async def pages(self, path, cursor=""):
        """Every page of a log or a chat, the latest first."""
        pages = []
        while cursor is not None:
            pages.append(await self.get(f"{path}{'&' if '?' in path else '?'}cursor={cursor}"))
            cursor = pages[-1]["next"]
        return pages

    async def watch(self, table_id):
        eye = Eye(self.id, self.token)
        await (await self.house.lobby.room(table_id)).admit(eye)
        return eye


class Sitting:
    """Some people at one table, each with an eye on it."""

    def __init__(self, house, table_id):
        self.house, self.id, self.rng = house, table_id, Rng("sitting")
        self.path, self.replay = f"/tables/{table_id}", f"/replays/{table_id}"
        self._action_ids = count()

    async def room(self):
        return await self.house.lobby.room(self.id)

    async def connect(self):
        self.eyes = [await player.watch(self.id) for player in self.players]

    async def disconnect(self, *seats):
        for seat in seats or range(len(self.eyes)):
            (await self.room()).release(self.eyes[seat])

    async def reconnect(self, seat):
        self.eyes[seat] = await self.players[seat].watch(self.id)
        return self.eyes[seat]

    async def vote(self, vote, *seats, agree=True):
        for seat in seats:
            await self.players[seat].call("PUT", f"{self.path}/votes/{vote}", agree=agree)

    async def act(self, seat, kind, /, **answer):
        return await self._send(seat, self.eyes[seat].prompt(kind)["id"], answer)

    async def _send(self, seat, prompt, answer):
        action_id = str(next(self._action_ids))
        return await (await self.room()).act(self.players[seat].id, action_id, prompt, answer)

    async def play(self, moves=100_000):
        """Random moves by the people, and by the bots when no person is awaited."""
        end = self.eyes[0].seq + moves
        while (seq := self.eyes[0].seq) < end and not self.eyes[0].view["result"]:
            for seat, eye in enumerate(self.eyes):
                if action := random_action(eye.view, self.rng):
                    await self._send(seat, action["prompt"], action["answer"])
                    break
            else:
                await self.house.wait()
                assert self.eyes[0].seq > seq, "Nobody moves."

    async def stand_in(self, seat, on=True):
        return await self.players[seat].call("PUT", f"{self.path}/stand-in", on=on)

    async def abandon(self):
        for player in self.players[: len(self.players) // 2 + 1]:
            await player.post(f"{self.path}/votes", motion="abandon")
