"""Timers whose work may need the database."""

from collections.abc import Awaitable, Callable

from app.cluster.clock import Timer
from app.cluster.node import Node
from app.cluster.weakly import weakly
from app.store.errors import UnavailableError


class Alarm:
    """Calls its owner's method after a delay, and again a little later if the database was away."""

    def __init__(self, node: Node, ring: Callable[[], Awaitable[None]]) -> None:
        self._node = node
        self._ring = weakly(ring)
        self._timer: Timer | None = None

    @property
    def is_set(self) -> bool:
        return self._timer is not None

    def set(self, seconds: float) -> None:
        self.cancel()
        self._timer = self._node.clock.call_later(max(0, seconds), self._fire)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _fire(self) -> None:
        self._timer = None
        self._node.spawn(self._run())

    async def _run(self) -> None:
        try:
            await self._ring()
        except UnavailableError:
            self.set(1)
