"""One node under an impatient crowd: it restarts, and its database fails over, stalls and fills."""

import asyncio
import os
import resource
import subprocess
import sys
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path
from time import monotonic
from typing import Any

import httpx
import uvloop

from app.engine import Rng
from bench.faults import crowd
from bench.faults.kills import count_errors
from rig.disk import SmallDisk
from rig.proxy import FlakyProxy
from rig.server import HTTP, Server
from rig.services import Postgres
from rig.stock import actions_of, in_database

TARGET_SECONDS = 30
PATIENCE_SECONDS = 60
OUTAGE_SECONDS = 15
RIVAL = f"import time\nwhile time.process_time() < {PATIENCE_SECONDS}: pass"


class Ordeal:
    def __init__(self, stack: ExitStack, people: int, seed: str) -> None:
        self.disk = stack.enter_context(SmallDisk(1024))
        self.postgres = stack.enter_context(Postgres(within=self.disk.folder))
        self.proxy = stack.enter_context(FlakyProxy(self.postgres.port))
        self.database = self.postgres.new_database()
        url = self.database.replace(f":{self.postgres.port}/", f":{self.proxy.port}/")
        self.node = stack.enter_context(Server(url))
        self.tally: Counter[str] = Counter(lost=0, doubled=0, undone=0, outages_not_reported=0)
        places = crowd.seat(self.node.url, people)
        self.tables = {place.table for place in places}
        self.tally.update(clients=len(places), tables=len(self.tables))
        self.pages = [
            crowd.Page(self.node.url, place, Rng(f"{seed} {number}"), self.tally)
            for number, place in enumerate(places)
        ]

    async def endure(self) -> dict[str, dict[str, float]]:
        faults = {
            "restart": self.restart,
            "restart on half a core": self.restart_on_half_a_core,
            "silent failover": self.fail_over,
            "stall": self.stall,
            "full disk": self.fill_the_disk,
        }
        figures = {}
        async with asyncio.TaskGroup() as group:
            staying = [group.create_task(page.stay()) for page in self.pages]
            figures["first arrival"] = await self.measure(self.recovery)
            for name, fault in faults.items():
                await asyncio.sleep(3)
                figures[name] = await self.measure(fault)
                print(name, figures[name], file=sys.stderr)
            for task in staying:
                task.cancel()
        return figures

    async def measure(self, fault: Callable[[], Awaitable[float]]) -> dict[str, float]:
        attempts, process = self.tally["attempts"], self.node.process
        spent = _cpu_seconds(process.pid)
        seconds = await fault()
        spent = _cpu_seconds(self.node.process.pid) - spent * (self.node.process is process)
        status = await asyncio.to_thread(Path(f"/proc/{self.node.process.pid}/status").read_text)
        return {
            "seconds": round(seconds, 1),
            "cpu_seconds": round(spent, 1),
            "online": sum(page.online for page in self.pages),
            "attempts": self.tally["attempts"] - attempts,
            "peak_mib": int(status.partition("VmHWM:")[2].split()[0]) // 1024,
        }

    async def recovery(self) -> float:
        """Seconds until moves are acknowledged, none is held up, and everybody is connected."""
        began = monotonic()

        async def until(holds: Callable[[], bool]) -> None:
            while not holds() and monotonic() - began < PATIENCE_SECONDS:  # noqa: ASYNC110
                await asyncio.sleep(0.1)

        def is_back(page: crowd.Page) -> bool:
            return page.online and not (page.pending and page.pending_since < moving)

        await until(lambda: any(page.acked_at > began + 0.5 for page in self.pages))
        moving = monotonic()
        await until(lambda: all(map(is_back, self.pages)))
        while not await self.is_ready() and monotonic() - began < PATIENCE_SECONDS:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        return monotonic() - began

    async def is_ready(self) -> bool:
        with suppress(httpx.TransportError):
            return (await asyncio.to_thread(HTTP.get, f"{self.node.url}/readyz")).is_success
        return False

    async def restart(self) -> float:
        self.node.kill()
        self.node.launch()
        return await self.recovery()

    async def restart_on_half_a_core(self) -> float:
        self.node.kill()
        self.node.launch()
        async with _half_a_core(self.node.process.pid):
            return await self.recovery()

    async def fail_over(self) -> float:
        self.proxy.fail_over()
        return await self.recovery()

    async def stall(self) -> float:
        self.postgres.freeze()
        try:
            await self._last_out("did not answer")
        finally:
            self.postgres.thaw()
        return await self.recovery()

    async def fill_the_disk(self) -> float:
        await asyncio.to_thread(self.disk.fill)
        await self._last_out("disk is full")
        await asyncio.to_thread(self.disk.free)
        if not self.postgres.running:  # It stops if its log cannot grow.
            await asyncio.to_thread(self.postgres.start)
        return await self.recovery()

    async def _last_out(self, cause: str) -> None:
        logged = len(self.node.log)
        await asyncio.sleep(OUTAGE_SECONDS)
        if await self.is_ready() or cause not in self.node.log[logged:]:
            self.tally["outages_not_reported"] += 1

    def audit(self) -> None:
        kept = dict(actions := in_database(self.database, lambda db: actions_of(db, *self.tables)))
        acks = {action: seq for page in self.pages for action, seq in page.acks.items()}
        self.tally["acknowledged"] = len(acks)
        self.tally["lost"] = sum(kept.get(action) != seq for action, seq in acks.items())
        self.tally["doubled"] = len(actions) - len(kept)
        self.tally["errors_logged"] = count_errors([self.node])


def _cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@asynccontextmanager
async def _half_a_core(pid: int) -> AsyncIterator[None]:
    """Keep a process to one core, which a busy loop shares."""
    cores = os.sched_getaffinity(0)
    rival = subprocess.Popen([sys.executable, "-c", RIVAL])  # noqa: ASYNC220
    try:
        for process in (pid, rival.pid):
            os.sched_setaffinity(process, {max(cores)})
        yield
    finally:
        rival.kill()
        rival.wait()
        os.sched_setaffinity(pid, cores)


def run(people: int, seed: str) -> dict[str, Any]:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    sys.setswitchinterval(0.0005)  # The crowd's loop must not hold up the proxy's threads.
    with ExitStack() as stack:
        ordeal = Ordeal(stack, people, seed)
        figures = uvloop.run(ordeal.endure())
        ordeal.audit()
    del ordeal.tally["attempts"]
    late = sum(fault["seconds"] > TARGET_SECONDS for fault in figures.values())
    return {**figures, **ordeal.tally, "late": late}
