"""Who is at a table at one moment."""

from collections.abc import Collection
from typing import NamedTuple


class Attendance(NamedTuple):
    connected: Collection[str]
    """The guests who have a socket open, at any node."""
    overdue: Collection[int]
    """Seats that play has long been waiting for."""
    time: int
    resting: bool = False
    """Play has stood still for so long that the group must have stopped."""
    time_to_object: int = 0
    """The milliseconds for which an absent player can refuse what one other player allows."""
