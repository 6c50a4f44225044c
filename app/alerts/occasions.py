"""Which alerts a change to a table calls for. Nothing here does I/O."""

from collections.abc import Container, Iterator
from typing import Literal, NamedTuple

from app.tables import calls
from app.tables.chat import Said
from app.tables.record import Table
from app.tables.standing import Standing

Kind = Literal["move", "whisper", "vote", "table", "result"]
PostKind = Literal["table", "move", "result"]
"""The kinds that a group's chat can be told of."""


class Moment(NamedTuple):
    table: Table
    standing: Standing | None

    @property
    def wait(self) -> int:
        """Names the present wait. A recipient gets one alert of each kind in it, at most."""
        return self.standing.since if self.standing else -1

    @property
    def fleeting(self) -> bool:
        """A live table's window would be shut before anybody had read of it."""
        return bool(self.standing and self.standing.window) and not self.table.slow

    @property
    def called(self) -> set[str]:
        """The guests whose move it is. In a window that is a secret of each."""
        seats = [] if self.fleeting else calls.called(self.table, self.standing)
        return {self.table.seats[seat].guest or "" for seat in seats}

    @property
    def awaited(self) -> list[int]:
        """The people's seats that a spectator sees play waiting for."""
        table, standing = self
        if not standing or table.status != "playing" or self.fleeting:
            return []
        return [seat for seat in standing.waiting if not table.seats[seat].automated]

    @property
    def stayers(self) -> set[str]:
        return {seat.guest for seat in self.table.seats if seat.guest and not seat.left}


class Occasion(NamedTuple):
    kind: Kind
    owner: str
    """A guest's id, for their devices, or a group's key, for its webhook."""


def of_change(before: Moment, after: Moment, reachable: Container[str]) -> Iterator[Occasion]:
    """A move, a change to the table's record, or both at once."""
    table, same_wait = after.table, before.wait == after.wait
    finished = table.status == "finished" and not before.table.over
    if guests := {s.guest for s in table.seats if s.guest and s.guest in reachable}:
        called = after.called - before.called if same_wait else after.called
        yield from (Occasion("move", guest) for guest in called & guests)
        if table is not before.table:
            asked = calls.voters(table) - calls.voters(before.table)
            yield from (Occasion("vote", guest) for guest in asked & guests)
        if finished:
            yield from (Occasion("result", guest) for guest in after.stayers & guests)
    if (group := table.rules.group) and group in reachable:
        if finished:
            yield Occasion("result", group)
        elif after.awaited and not (same_wait and before.awaited):
            yield Occasion("move", group)


def of_talk(said: Said, reachable: Container[str]) -> Iterator[Occasion]:
    if said["to_guest"] and said["to_guest"] in reachable:
        yield Occasion("whisper", said["to_guest"])


def is_newly_open(before: Table | None, table: Table) -> bool:
    """A group has a new table, or one that is waiting for players has become the group's."""
    group = table.rules.group
    return bool(group) and table.status == "open" and (not before or before.rules.group != group)
