"""What it costs to have bots think in another process, and how long hard ones take there.

python -m bench.thinking [GAME ...]

A node in this process plays each game at its largest table, with a stand-in and hard bots. Thoughts
are timed from the room's side. Beside each time on the wall is the CPU that the thinker used.
"""

import asyncio
import sys
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Any

from app.cluster.clock import SystemClock
from app.cluster.thinker import Job, Memory
from app.cluster.thinkers import Thinkers
from app.games import GAMES
from tests.rooms.house import House

STARTS, EMPTY_JOBS = 10, 1000


def with_cpu(job: Job[Any], memory: Memory) -> tuple[Any, float]:
    began = process_time()
    return job(memory), process_time() - began


def cpu_so_far(_: Memory) -> float:
    return process_time()


async def overheads() -> None:
    starts = []
    for _ in range(STARTS):
        thinkers, began = Thinkers(SystemClock(), 60), process_time()
        theirs = await thinkers.run(0, cpu_so_far)
        starts.append(process_time() - began + theirs)
        await thinkers.stop()
    theirs, began = await thinkers.run(0, cpu_so_far), process_time()
    for _ in range(EMPTY_JOBS):
        latest = await thinkers.run(0, cpu_so_far)
    each = (process_time() - began + latest - theirs) / EMPTY_JOBS
    await thinkers.stop()
    print(
        f"CPU on both sides: {median(starts) * 1000:.0f} ms to start, {each * 1000:.2f} ms a job."
    )


async def thoughts(house: Any, game: str) -> str:
    times: list[tuple[float, float]] = []
    thinkers = house.lobby.node.thinkers

    async def timed(client: int, job: Any) -> Any:
        began, question = perf_counter(), job.args[1]
        outcome, cpu = await Thinkers.run(thinkers, client, partial(with_cpu, job))
        if not getattr(question, "free", True) and question.who.level == "hard":
            times.append((perf_counter() - began, cpu))
        return outcome

    thinkers.run = timed
    table = await house.table(game, 1, start=False)
    for _ in range(GAMES[game].about.max_players - 1):
        await table.host.post(f"{table.path}/bots", level="hard")
    await table.host.post(f"{table.path}/start")
    await table.stand_in(0)
    await house.wait()
    wall, cpu = ([1000 * pair[part] for pair in times] for part in (0, 1))
    middle, longest = (f"{of(wall):.0f} ({of(cpu):.0f})" for of in (median, max))
    return f"| {game} | {len(times)} | {middle} | {longest} |"


async def main() -> None:
    await overheads()
    print("| game | awaited moves | median ms | longest ms |")
    for game in sys.argv[1:] or GAMES:
        with TemporaryDirectory() as folder:
            async with House(f"sqlite:///{folder}/games.sqlite3") as house:  # type: ignore[no-untyped-call]
                print(await thoughts(house, game), flush=True)


if __name__ == "__main__":
    asyncio.run(main())
