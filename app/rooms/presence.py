"""Who is connected to a table, at this node or another."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, Protocol

from app.cluster.alarms import Alarm
from app.cluster.node import OUTAGE_MS, Node
from app.store import nodes
from app.store.errors import ConflictError
from app.tables import rest
from app.tables.attendance import Attendance
from app.tables.standing import Standing


class Crowd(Protocol):
    @property
    def guests(self) -> set[str]:
        """Those who are connected at this node."""

    @property
    def looking(self) -> set[str]:
        """Those of them who have the table in sight."""


class Presence:
    """Calls `changed` when it learns that somebody has come or gone at another node."""

    def __init__(self, node: Node, table_id: str, here: Crowd, changed: Callable[[], None]) -> None:
        self._node = node
        self._table_id = table_id
        self._here = here
        self._changed = changed
        self._elsewhere: set[str] = set()
        self._shared: set[str] = set()
        """What the other nodes can read of who is connected here."""
        self._shared_looking: set[str] = set()
        self._attended, self._attended_at = False, 0
        self._sharing = Alarm(node, self._write)

    @property
    def connected(self) -> set[str]:
        return self._here.guests | self._elsewhere

    def attendance(self, standing: Standing | None) -> Attendance:
        node, overdue = self._node, []
        patience = node.policy.silence_seconds * 1000
        if standing and not standing.window and node.time() - standing.began >= patience:
            overdue = standing.waiting
        resting = rest.is_resting(standing, node.time())
        time_to_object = round(node.policy.objection_seconds * 1000)
        return Attendance(self.connected, overdue, node.clock.now(), resting, time_to_object)

    def note_players(self, players: set[str], caller: str | None = None) -> bool:
        """Note which players are connected or calling, and say if that ends a desertion."""
        deserted, was_attended = self.deserted, self._attended
        self._attended = not players.isdisjoint(self.connected)
        if was_attended or self._attended or caller in players:
            self._attended_at = self._node.clock.now()
        return deserted and not self.deserted

    @property
    def deserted(self) -> bool:
        """No player is connected, and none has been here for as long as an idle room lasts."""
        since = self._node.clock.now() - self._node.policy.idle_room_seconds * 1000
        return not self._attended and self._attended_at <= since

    def share(self) -> None:
        """Let the other nodes know who is here, if that has changed."""
        here = self._here
        if self._node.bus and (self._shared, self._shared_looking) != (here.guests, here.looking):
            self._sharing.set(0)

    def stop(self) -> None:
        self._sharing.cancel()

    async def read(self) -> None:
        node = self._node
        if node.bus:
            self.adopt(await nodes.present(node.db, [self._table_id], node.clock.now() - OUTAGE_MS))

    def adopt(self, rows: Iterable[Mapping[Any, Any]]) -> None:
        by_node = {row["node_id"]: set(row["guest_ids"].split()) for row in rows}
        shared = by_node.pop(self._node.id, set())
        elsewhere = set[str]().union(*by_node.values())
        if (shared, elsewhere) != (self._shared, self._elsewhere):
            self._shared, self._elsewhere = shared, elsewhere
            self._changed()

    async def _write(self) -> None:
        node, here, looking = self._node, self._here.guests, self._here.looking
        assert node.bus
        with suppress(ConflictError):  # The table has been removed.
            await node.db.write(*nodes.set_present(self._table_id, node.id, here, here - looking))
            self._shared, self._shared_looking = here, looking
            node.bus.announce(self._table_id)
            self.share()
