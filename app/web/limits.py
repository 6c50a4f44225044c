"""Rates and counts, kept by each node and set well above what a game night needs."""

import asyncio
import ipaddress
import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from weakref import WeakValueDictionary

from app.engine import Words, say
from app.tables.errors import too_many

LARGEST_MESSAGE = 64 * 1024
LARGEST_BODY = 1024 * 1024
LARGEST_BACKLOG = 2 * 1024 * 1024
DAY_SECONDS = 86_400


class Rate(NamedTuple):
    what: Words
    burst: int
    per_second: float


REQUESTS = Rate(say("requests"), 600, 60)  # For each address.
GUESTS = Rate(say("new guests"), 40, 1 / 15)  # For each address.
GUESSES = Rate(say("tries at a code"), 24, 1 / 10)  # For each address.
EFFORT = Rate(say("requests"), 30, 0.5)  # For each address, in seconds of a workshop's time.
SHARED_TABLES = Rate(say("new tables"), 1000, 1000 / DAY_SECONDS)  # For each address.
MESSAGES = Rate(say("messages"), 200, 40)  # For each socket.
TABLES = Rate(say("new tables"), 20, 1 / 15)  # The rest are for each guest.
DAILY_TABLES = Rate(say("new tables"), 200, 200 / DAY_SECONDS)  # It bounds what a guest can store.
GROUPS = Rate(say("new groups"), 10, 1 / 60)
CHANGES = Rate(say("changes to tables"), 60, 2)
MOVES = Rate(say("moves"), 100, 15)
CHAT = Rate(say("chat messages"), 20, 1)
TRIALS = Rate(say("test alerts"), 10, 1 / 30)
INSTALLS = Rate(say("codes for an app"), 20, 1 / 5)
UPLOADS = Rate(say("uploads"), 20, 1 / 30)

SOCKETS_A_GUEST = 24
SOCKETS_AN_ADDRESS = 200
SPECTATORS_A_TABLE = 200


class Limits:
    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._full_at: dict[tuple[Rate, object], float] = {}
        """A token bucket, held as the time at which it will be full again."""
        self._sockets: Counter[str] = Counter()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def turn(self, address: str) -> asyncio.Lock:
        """With one piece of heavy work in hand at a time, nobody can fill a workshop's queue."""
        return self._turns.setdefault(address, asyncio.Lock())

    def charge(self, rate: Rate, key: object, cost: float) -> None:
        """For a cost that is known only afterwards. A debt refuses the next `spend`."""
        if self._enabled:
            self._full_at[rate, key] = self._after(rate, key, cost, time.monotonic())

    def _after(self, rate: Rate, key: object, cost: float, now: float) -> float:
        return max(now, self._full_at.get((rate, key), now)) + cost / rate.per_second

    def spend(self, rate: Rate, key: object, cost: float = 1) -> None:
        if not self._enabled:
            return
        now = time.monotonic()
        full_at = self._after(rate, key, cost, now)
        if (wait := full_at - now - rate.burst / rate.per_second) > 1e-6:
            seconds = math.ceil(wait)
            raise too_many(
                say(
                    "Too many {things}. Wait {seconds} s, then try again.",
                    things=rate.what,
                    seconds=seconds,
                ),
                seconds,
            )
        self._full_at[rate, key] = full_at

    async def forget_full_buckets(self) -> None:
        now = time.monotonic()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}

    @contextmanager
    def socket(self, key: str | None, most: int) -> Iterator[None]:
        if key is None or not self._enabled:
            yield
            return
        if self._sockets[key] >= most:
            raise too_many(say("Too many connections. Close some tabs, then try again."))
        self._sockets[key] += 1
        try:
            yield
        finally:
            self._sockets[key] -= 1
            if not self._sockets[key]:
                del self._sockets[key]


def household(address: str) -> str:
    """Who an address belongs to: with IPv6, one customer has a whole /64.

    >>> household("2001:db8::1") == household("2001:db8::2")
    True
    """
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))
