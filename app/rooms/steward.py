"""What follows from who is there: a host who stays away, and votes whose voters change."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from app.cluster.alarms import Alarm
from app.cluster.node import Node
from app.tables import rest, succession, votes
from app.tables.attendance import Attendance
from app.tables.errors import RefusalError
from app.tables.record import Table

Edit = Callable[[Table, Attendance], None]

RELOAD_SECONDS = 3
"""A page that is only reloading is back by then, and its player has lost no say."""
TIMER_SLACK_MS = 50
"""Timers may ring a fraction early."""


class Steward:
    """Does nothing while no player is connected. Its `amend` also counts the votes again."""

    def __init__(self, node: Node, amend: Callable[[Edit], Awaitable[None]]) -> None:
        self._node = node
        self._amend = amend
        self._reviewed: tuple[int, set[str]] | None = None
        """The table's revision, and the players who were connected."""
        self._missing_host = Alarm(node, self._give_up_on_host)
        self._company_changed = Alarm(node, self._settle)
        self._vote_due = Alarm(node, self._settle)

    def review(self, table: Table, here: Attendance) -> None:
        present = table.players.intersection(here.connected)
        if (table.rev, present) == self._reviewed:
            return
        self._reviewed = table.rev, present
        if not present:
            self.stop()
            return
        if not (succession.is_missed(table, present) and succession.is_expected(table, here.time)):
            self._missing_host.cancel()
        elif not self._missing_host.is_set:
            self._missing_host.set(self._node.policy.host_grace_seconds)
        if (table.host_away and table.host in present) or present.intersection(table.sleepers):
            self._company_changed.set(0)
        elif table.votes:
            self._company_changed.set(0 if table.slow else RELOAD_SECONDS)
        if (due := votes.next_due(table, here.time)) is not None:
            self._vote_due.set((due + TIMER_SLACK_MS - here.time) / 1000)

    def stop(self) -> None:
        for alarm in (self._missing_host, self._company_changed, self._vote_due):
            alarm.cancel()

    async def _give_up_on_host(self) -> None:
        with suppress(RefusalError):  # The table has been removed.
            await self._amend(lambda table, here: succession.give_up_on(table, here.connected))

    async def _settle(self) -> None:
        with suppress(RefusalError):
            await self._amend(_welcome_back)


def _welcome_back(table: Table, here: Attendance) -> None:
    succession.welcome_back(table, here.connected)
    rest.wake(table, here)
