"""Faults in a game's code: how they are reported, and when a table tries again."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import structlog

from app.cluster import metrics
from app.cluster.thinker import JobError
from app.engine import say
from app.store.errors import ConflictError, UnavailableError
from app.tables.errors import RefusalError

log = structlog.get_logger()

Task = Literal["rules", "deal", "restore", "upgrade", "bot", "banter", "driver", "deeds"]

STUCK_AFTER = 3
FIRST_RETRY_MS = 1000
LONGEST_RETRY_MS = 60_000

_MESSAGES: dict[Task, str] = {
    "deal": say(
        "The game could not be dealt, because of a fault in its rules, pack or options. "
        "Try other options or another pack, or tell whoever runs this server."
    ),
    "restore": say(
        "The server cannot open this game just now. It keeps trying. "
        "Tell whoever runs it, or vote to abandon the game."
    ),
    "upgrade": say("This server cannot read what that table stored. Tell whoever runs it."),
}
_MOVE_NOT_MADE = say(
    "That move ran into a fault in the game's rules and was not made. Try another."
)


class FaultError(RefusalError):
    """A fault that has been counted and logged, as the refusal that a caller gets."""

    def __init__(self, task: Task) -> None:
        super().__init__(409, "rules_fault", _MESSAGES.get(task, _MOVE_NOT_MADE))
        self.task = task


class TooSlowError(UnavailableError):
    """A busy machine is the cause as likely as not, so it is no fault of the game."""


def report(game: str, task: Task, error: Exception) -> FaultError:
    metrics.RULE_FAULTS.labels(game).inc()
    if isinstance(error, JobError):
        log.error(f"{task}_failed", game=game, error=error.kind, stack=error.stack)
    else:
        log.error(f"{task}_failed", game=game, exc_info=error)
    return FaultError(task)


@contextmanager
def reported(game: str, task: Task) -> Iterator[None]:
    """Turn whatever goes wrong inside into a `FaultError`, except refusals and outages."""
    try:
        yield
    except (RefusalError, ConflictError, UnavailableError):
        raise
    except TimeoutError:
        log.warning(f"{task}_too_slow", game=game)
        raise TooSlowError("a thinking process took too long") from None
    except Exception as error:
        raise report(game, task, error) from None


class Backoff:
    """A table's failures in a row. Each doubles the wait before it tries again."""

    def __init__(self) -> None:
        self.failures = 0
        self.retry_at = 0

    @property
    def stuck(self) -> bool:
        return self.failures >= STUCK_AFTER

    def failed(self, time: int) -> None:
        self.retry_at = time + min(FIRST_RETRY_MS << self.failures, LONGEST_RETRY_MS)
        self.failures += 1

    def clear(self) -> None:
        self.failures = self.retry_at = 0
