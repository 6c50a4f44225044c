"""Alerts are committed with the change that calls for them, and sent afterwards by the courier."""

from collections.abc import Iterable
from contextlib import suppress

from app.alerts import occasions
from app.alerts.courier import Courier
from app.alerts.delivery import LOOKING_MS, Delivery, Looking
from app.alerts.occasions import Moment, Occasion
from app.alerts.postage import Postage
from app.alerts.roll import Roll
from app.cluster.clock import DAY_MS
from app.cluster.node import Node
from app.store import outbox as stored
from app.store.errors import ConflictError
from app.store.writer import Change
from app.tables.chat import Said
from app.tables.record import Table

SETTLING_MS = 2000
"""Nothing is sent sooner, so a wait that ends at once or a page that reloads alerts nobody."""
CHAT_PATIENCE_MS = 20_000
"""A whole group is told whose move it is only if the move is slow in coming."""
REMEMBERED_MS = 30 * DAY_MS


class Outbox:
    """Each `for_` method gives changes to commit, and none if nobody concerned has alerts."""

    def __init__(self, node: Node, looking: Looking) -> None:
        self._node = node
        self._looking = looking
        self.roll = Roll(node)
        self.postage = Postage(node)
        self._courier = Courier(node, Delivery(node, self.postage, self.roll, looking))

    async def start(self) -> None:
        if not self.postage.hosts:
            return
        node = self._node
        await self.roll.load()
        await self._look_for_strays()
        node.every(30, self._look_for_strays)
        node.every(3600, self._tidy)
        if node.bus:
            node.every(2, self.roll.catch_up)

    async def _look_for_strays(self) -> None:
        """Alerts left by a node that stopped, or by a commit whose answer was lost."""
        if self.roll.owners:
            self._courier.wake(self._node.clock.now())

    async def _tidy(self) -> None:
        await self.roll.load()
        await self._node.db.write(stored.forget(self._node.clock.now() - REMEMBERED_MS))

    def for_change(self, before: Moment, after: Moment) -> list[Change]:
        changes = self.for_opening(after.table, before.table)
        if self.roll.owners:
            changes += self._entries(after, occasions.of_change(before, after, self.roll.owners))
        return changes

    def for_talk(self, moment: Moment, said: Said) -> list[Change]:
        return self._entries(moment, occasions.of_talk(said, self.roll.owners))

    def for_opening(self, table: Table, before: Table | None = None) -> list[Change]:
        if not (self.roll.owners and occasions.is_newly_open(before, table)):
            return []
        group, entry = table.rules.group or "", self._entry("table", table.id, -1, SETTLING_MS)
        db = self._node.db
        return [stored.add(db, group, entry), stored.add_for_members(db, group, entry)]

    def _entries(self, moment: Moment, found: Iterable[Occasion]) -> list[Change]:
        changes, table = [], moment.table
        for kind, owner in sorted(found):
            delay = LOOKING_MS if owner in self._looking(table.id) else SETTLING_MS
            if (kind, owner) == ("move", table.rules.group):
                delay = CHAT_PATIENCE_MS
            entry = self._entry(kind, table.id, moment.wait, delay)
            changes.append(stored.add(self._node.db, owner, entry))
        return changes

    def _entry(self, kind: str, table_id: str | None, mark: int, delay: int) -> stored.Entry:
        time = self._node.clock.now()
        return stored.Entry(kind, table_id, mark, time, time + delay)

    def committed(self) -> None:
        """Some of these changes have been committed."""
        self._courier.wake(self._node.clock.now() + SETTLING_MS)

    def opened(self, table: Table) -> None:
        if table.rules.group and self.roll.owners:
            self.committed()

    async def send_trial(self, recipient_id: str) -> None:
        entry = self._entry("trial", None, self._node.clock.now(), 0)
        with suppress(ConflictError):  # The recipient has just gone.
            await self._node.db.write(stored.add_for_one(self._node.db, recipient_id, entry))
        self._courier.wake(entry.due_at)

    async def note_look(self, table_id: str, guest_id: str | None) -> None:
        """The next whisper or vote is news again, even within the same wait."""
        if guest_id in self.roll.owners:
            await self._node.db.write(stored.rearm(guest_id, table_id, ("whisper", "vote")))
