"""Whether the database is taking writes, as the latest ones have shown."""

from time import monotonic

import structlog

from app.store.errors import FULL, REFUSED_BY_DISK, OutageError, UnavailableError

log = structlog.get_logger()

DOUBT_SECONDS = 5.0
"""A full disk still takes a small write now and then, so for this long one proves nothing."""


class Health:
    def __init__(self) -> None:
        self.outage: str | None = None
        """Why writes are failing, if they are."""
        self._doubted_until = 0.0

    def failed(self, error: OutageError) -> None:
        if self.outage != str(error):
            log.warning("writes_failing", cause=str(error))
        self.outage = str(error)
        if error.cause in (FULL, REFUSED_BY_DISK):
            self._doubted_until = monotonic() + DOUBT_SECONDS

    def succeeded(self) -> None:
        if self.outage and monotonic() >= self._doubted_until:
            self.outage = None
            log.info("writes_resumed")

    def require_sound(self) -> None:
        if self.outage:
            raise UnavailableError(self.outage)
