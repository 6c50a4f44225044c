"""Closing the sockets of tokens that have been revoked, whichever node revoked them."""

from collections.abc import Mapping

from app.cluster.alarms import Alarm
from app.cluster.node import Node
from app.engine import say
from app.rooms.room import Room
from app.store import guests as stored
from app.tables.errors import RefusalError

NEWS = "sign-outs"
"""What the bus says in place of a table's id."""
OVERLAP_MS = 10_000
"""Each check reaches back past the last, for commits and sockets that were then under way."""


class SignOuts:
    def __init__(self, node: Node, rooms: Mapping[str, Room]) -> None:
        self._node = node
        self._rooms = rooms
        self._checked_at = node.clock.now()
        self._checking = Alarm(node, self.check)

    async def announce(self) -> None:
        if self._node.bus:
            self._node.bus.announce(NEWS)
        await self.check()

    def look_again(self) -> None:
        self._checking.set(0)

    async def check(self) -> None:
        db, time = self._node.db, self._node.clock.now()
        if guest_ids := await stored.signed_out_since(db, self._checked_at - OVERLAP_MS):
            suspects = [
                (room, watcher)
                for room in self._rooms.values()
                for watcher in room.audience.watchers
                if watcher.caller_id in guest_ids
            ]
            valid = await stored.tokens_of(db, guest_ids) if suspects else set()
            reason = RefusalError(401, "unauthorized", say("This device has been signed out."))
            for room, watcher in suspects:
                if watcher.credential not in valid:
                    room.release(watcher)
                    watcher.dismiss(reason)
        self._checked_at = time
