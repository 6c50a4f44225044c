"""How much a bot may think about one move."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple


class Deadline(NamedTuple):
    """How long a move may take. The engine has no clock, so the table lends it one."""

    seconds: float
    clock: Callable[[], float]


@dataclass(frozen=True, slots=True)
class Budget:
    """A count of playouts, so that results repeat, and at a table a deadline as well.

    >>> Budget(effort=0.1).playouts(400)
    40
    """

    effort: float = 1.0
    """The share of its usual playouts that a search makes."""
    deadline: Deadline | None = None

    def playouts(self, usual: int) -> int:
        return round(usual * self.effort)

    def start(self) -> Callable[[], float]:
        """A stopwatch that reads the share of the time that is gone: always 0 with no deadline."""
        if not self.deadline:
            return lambda: 0.0
        seconds, clock = self.deadline
        began = clock()
        return lambda: (clock() - began) / seconds if seconds > 0 else 1.0
