"""The time of day and timers. Rooms are given a clock, so a test can move theirs."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

DAY_MS = 86_400_000


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> int:
        """Milliseconds since 1970."""

    def call_later(self, seconds: float, call: Callable[[], object]) -> Timer: ...


class SystemClock:
    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def call_later(self, seconds: float, call: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, call)
