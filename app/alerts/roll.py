"""Who can be alerted, held in memory so that a move need not ask the database."""

from app.cluster.node import Node
from app.store import recipients as stored

OVERLAP_MS = 10_000
"""Each check reaches back past the last, for commits that were then under way."""


class Roll:
    """It may list somebody who has just gone, which costs a statement that adds no row."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._checked_at = 0
        self.owners: set[str] = set()
        """The ids of guests with a subscribed device, and the keys of groups with a webhook."""

    async def load(self) -> None:
        time, known = self._node.clock.now(), set(self.owners)
        found = await stored.owners(self._node.db)
        self.owners, self._checked_at = found | (self.owners - known), time

    async def catch_up(self) -> None:
        """Add those who have subscribed at other nodes."""
        time = self._node.clock.now()
        found = await stored.owners(self._node.db, since=self._checked_at - OVERLAP_MS)
        self.owners.update(found)
        self._checked_at = time

    async def review(self, owner: str) -> None:
        """After a change to one owner's devices or webhook."""
        if await stored.owners(self._node.db, only=owner):
            self.owners.add(owner)
        else:
            self.owners.discard(owner)
