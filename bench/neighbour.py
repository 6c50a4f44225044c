"""A table's waits when it is quiet, and while one guest does all that the limits let them.

python -m bench.neighbour
"""

import multiprocessing
import re
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from statistics import quantiles
from typing import Any

from app.engine.pack_text import LARGEST_PACK
from bench.scripts import play_longest
from bench.timing import time_move
from rig.client import Caller
from rig.party import Party
from rig.server import Server
from rig.services import Postgres

GAME = "den-of-thieves"
"""It has the largest pack and the largest frames."""
READS = "frames?seat=all&first=20", "export", "story", "markdown", "log?seat=all", "frames/63"
ROUNDS, SECONDS, MOST_TIMES = 3, 10, 3
MOVES_A_SECOND = 12


def costly(pack: str, number: int) -> str:
    """By turns, a sound pack with a new name, and one that is filled to the limit with faults."""
    named = re.sub("(?m)^name = .*", f'name = "Pack {number}"', pack, count=1)
    faults = (LARGEST_PACK - len(named.encode())) // 12 * (number % 2)
    return named + "".join(f"k{key:06} = 1\n" for key in range(faults))


def pester(url: str, token: str, replay: str, address: str, until: float) -> Counter[str]:
    """Four threads upload and six read. One that is refused waits a tenth of a second."""
    answers: Counter[str] = Counter()

    def keep_asking(read: str | None) -> None:
        guest, headers = Caller(url, token=token), {"X-Forwarded-For": address}
        pack = guest.request("GET", f"/games/{GAME}/pack").text
        for number in count():
            if time.time() > until:
                return
            if read:
                answer = guest.request("GET", f"/replays/{replay}/{read}", headers=headers)
            else:
                text = costly(pack, number)
                answer = guest.request("POST", "/packs", content=text, headers=headers)
            answers[f"{'reads' if read else 'uploads'} {answer.status_code}"] += 1
            time.sleep(0 if answer.is_success else 0.1)

    with ThreadPoolExecutor(10) as pool:
        list(pool.map(keep_asking, [*READS, None, None, None, None]))
    return answers


def waits(url: str, until: float) -> Iterator[tuple[str, float]]:
    """Of one person among bots: for a move's ack, and then for the first answer of a bot."""
    while time.time() < until:
        with Party(url, "heat", people=1, bots=4, seed=None) as party:
            began = 0.0
            while not party.view["result"] and time.time() < until:
                if party.next_action():
                    time.sleep(1 / MOVES_A_SECOND)
                    yield "a move", time_move(party)
                    began = time.perf_counter()
                while set(party.view["waiting"]) - {0}:
                    party.reach(party.sockets[0].seq + 1)
                    if began:
                        yield "a bot's move", (time.perf_counter() - began) * 1000
                    began = 0


def main() -> None:
    times: defaultdict[tuple[str, bool], list[float]] = defaultdict(list)
    answers: Counter[str] = Counter()
    with Postgres() as postgres, multiprocessing.get_context("spawn").Pool(1) as pool:
        with Server(database := postgres.new_database()) as server:
            readers = [play_longest(server.url, GAME, 1) for _ in range(ROUNDS)]
        limited: dict[str, Any] = {"rate_limits": "on", "trusted_proxies": "127.0.0.1"}
        with Server(database, **limited) as server:
            for number, reader in enumerate(readers):
                for what, ms in waits(server.url, time.time() + SECONDS):
                    times[what, False].append(ms)
                # A new guest at a new address each round, with all of a newcomer's allowance.
                who = reader.host.token, reader.id, f"192.0.2.{number + 1}"
                until = time.time() + SECONDS
                pestering = pool.apply_async(pester, (server.url, *who, until))
                for what, ms in waits(server.url, until):
                    times[what, True].append(ms)
                answers += pestering.get()
    print(dict(answers), "\n| | quiet p90, ms | beside the guest | times | slowest, ms |")
    worst = 0.0
    for what in sorted({what for what, _ in times}):
        quiet, busy = (quantiles(times[what, busy], n=10)[-1] for busy in (False, True))
        worst, slowest = max(worst, busy / quiet), max(times[what, True])
        print(f"| {what} | {quiet:.1f} | {busy:.1f} | {busy / quiet:.1f} | {slowest:.0f} |")
    sys.exit(worst > MOST_TIMES)


if __name__ == "__main__":
    main()
