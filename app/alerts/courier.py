"""Takes what is due from the outbox, a few letters at a time, outside every room's lock."""

from collections import Counter
from contextlib import suppress

import structlog

from app.alerts.delivery import FIRST_RETRY_MS, Delivery
from app.cluster.alarms import Alarm
from app.cluster.node import Node
from app.store import outbox as stored
from app.store.errors import ConflictError, UnavailableError
from app.store.outbox import Letter

log = structlog.get_logger()

AT_ONCE = 64
AT_ONCE_A_HOST = 8
"""So a service that hangs holds up only its own alerts."""


class Courier:
    def __init__(self, node: Node, delivery: Delivery) -> None:
        self._node = node
        self._delivery = delivery
        self._under_way: dict[str, str] = {}
        """The host of each recipient that is being dealt with."""
        self._alarm = Alarm(node, self._take_what_is_due)
        self._wake_at = 0

    def wake(self, time: int) -> None:
        if not self._alarm.is_set or time < self._wake_at:
            self._wake_at = time
            self._alarm.set((time - self._node.clock.now()) / 1000)

    async def _take_what_is_due(self) -> None:
        node, time = self._node, self._node.clock.now()
        hosts = Counter(self._under_way.values())
        crowded = [host for host, count in hosts.items() if count >= AT_ONCE_A_HOST]
        letters = await stored.due(node.db, time, list(self._under_way), crowded, AT_ONCE)
        taken = [letter for letter in letters if self._take(letter)]
        if taken and len(letters) == AT_ONCE:
            self.wake(time)  # Other hosts' letters may lie behind these.
        elif (later := await stored.next_due(node.db, time)) is not None:
            self.wake(later)

    def _take(self, letter: Letter) -> bool:
        hosts = list(self._under_way.values())
        crowded = len(hosts) >= AT_ONCE or hosts.count(letter.host) >= AT_ONCE_A_HOST
        if crowded or letter.recipient_id in self._under_way:
            return False
        self._under_way[letter.recipient_id] = letter.host
        self._node.spawn(self._deal_with(letter))
        return True

    async def _deal_with(self, letter: Letter) -> None:
        rest = FIRST_RETRY_MS  # While the database is away, the letter stays due.
        try:
            with suppress(UnavailableError):
                await self._settle(letter)
                rest = 0
        finally:
            del self._under_way[letter.recipient_id]
            self.wake(self._node.clock.now() + rest)

    async def _settle(self, letter: Letter) -> None:
        try:
            with suppress(ConflictError):  # Another node has it, or play has moved on.
                await self._delivery.attempt(letter)
        except UnavailableError:
            raise
        except Exception:
            log.exception("alert_failed")
            await self._node.db.write(stored.drop(letter))
