"""Who is connected to a table, at this node or another, and what follows from an absence."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from app.cluster.alarms import Alarm
from app.cluster.node import OUTAGE_MS
from app.rooms.audience import Watcher
from app.store import nodes
from app.store.errors import ConflictError
from app.tables import seating
from app.tables.attendance import Attendance
from app.tables.errors import RefusalError
from app.tables.record import Table

if TYPE_CHECKING:
    from app.rooms.room import Room


class Presence:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._elsewhere: set[str] = set()
        self._shared: set[str] = set()
        """What the other nodes can read of who is connected here."""
        self._share = Alarm(room.node, self._write)
        self._host_gone = Alarm(room.node, self._replace_host)

    @property
    def connected(self) -> set[str]:
        return self._room.audience.guests | self._elsewhere

    @property
    def attendance(self) -> Attendance:
        node, standing = self._room.node, self._room.standing
        patience = node.policy.silence_seconds * 1000
        long_wait = standing and not standing.window and node.time() - standing.began >= patience
        return Attendance(
            self.connected, standing.waiting if standing and long_wait else [], node.clock.now()
        )

    def review(self, newcomer: Watcher | None = None) -> None:
        room = self._room
        if room.gone:
            return
        room.audience.send_table(newcomer)
        if room.node.bus and self._shared != room.audience.guests:
            self._share.set(0)
        if not self._hostless(room.table):
            self._host_gone.cancel()
        elif not self._host_gone.is_set:
            self._host_gone.set(room.node.policy.host_grace_seconds)

    def stop(self) -> None:
        self._share.cancel()
        self._host_gone.cancel()

    async def read(self) -> None:
        node = self._room.node
        if node.bus:
            self.adopt(
                await nodes.present(
                    node.db, [self._room.table.id], self._room.node.clock.now() - OUTAGE_MS
                )
            )

    def adopt(self, rows: Iterable[Mapping[Any, Any]]) -> None:
        by_node = {row["node_id"]: set(row["guest_ids"].split()) for row in rows}
        shared = by_node.pop(self._room.node.id, set())
        elsewhere = set[str]().union(*by_node.values())
        if (shared, elsewhere) != (self._shared, self._elsewhere):
            self._shared, self._elsewhere = shared, elsewhere
            self.review()

    async def _write(self) -> None:
        node, table_id, here = self._room.node, self._room.table.id, self._room.audience.guests
        assert node.bus
        with suppress(ConflictError):  # The table has been removed.
            await node.db.write(*nodes.set_present(table_id, node.id, here))
            self._shared = here
            node.bus.announce(table_id)
            if here != self._room.audience.guests:
                self._share.set(0)

    def _hostless(self, table: Table) -> bool:
        """The host is away while another player is here."""
        here = self.connected.intersection(seat.guest for seat in table.seats if not seat.left)
        return bool(here) and table.host not in here

    async def _replace_host(self) -> None:
        def hand_over(table: Table) -> None:
            if self._hostless(table):
                seating.pass_hosting(table, self.connected)

        with suppress(RefusalError):
            await self._room.amend(hand_over)
