"""What is sent to a service, what it answers, and what that answer means."""

import re
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz
from typing import Literal, NamedTuple

Outcome = Literal["sent", "busy", "unreachable", "unanswered", "refused", "gone"]

LONGEST_REST_MS = 7 * 86_400_000


class Parcel(NamedTuple):
    url: str
    headers: Mapping[str, str]
    body: bytes


class Answer(NamedTuple):
    status: int | None
    """None if no answer came."""
    headers: Mapping[str, str]
    connected: bool = True

    def outcome(self, *, webhook: bool) -> Outcome:
        if self.status is None:
            return "unanswered" if self.connected else "unreachable"
        if 200 <= self.status < 300:
            return "sent"
        # A push service that says 401 or 403 faults our signature; a chat service, the address.
        if self.status in (404, 410) or (webhook and self.status in (401, 403)):
            return "gone"
        return "busy" if self.status in (406, 408, 429) or self.status >= 500 else "refused"

    def rest_asked(self, time: int) -> int:
        """For how many milliseconds the service wants to be left alone.

        >>> Answer(429, {"retry-after": "90"}).rest_asked(0)
        90000
        >>> Answer(503, {"retry-after": "Thu, 01 Jan 1970 00:02:00 GMT"}).rest_asked(20_000)
        100000
        >>> spent = {"x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "1.5"}
        >>> Answer(204, spent).rest_asked(0)
        1500
        """
        asked = [self.headers.get("retry-after", "")]
        if self.headers.get("x-ratelimit-remaining") == "0":
            asked.append(self.headers.get("x-ratelimit-reset-after", ""))
        return min(LONGEST_REST_MS, max(_delay(text, time) for text in asked))

    @property
    def concerns_host(self) -> bool:
        """Discord's limit on all of this server's posts, and not on one webhook's."""
        return self.status == 429 and self.headers.get("x-ratelimit-global") == "true"


def _delay(text: str, time: int) -> int:
    if re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", text):
        return round(float(text) * 1000)
    try:
        date = parsedate_tz(text)
        return max(0, mktime_tz(date) * 1000 - time) if date else 0
    except (ValueError, OverflowError):
        return 0
