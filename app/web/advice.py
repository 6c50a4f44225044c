"""What the log tells an operator whose proxy is set up wrongly."""

import math
import time

import structlog

log = structlog.get_logger()

QUIET_SECONDS = 600

PASS_WEBSOCKETS = (
    "Have the proxy pass websockets on. In nginx: proxy_http_version 1.1; "
    'proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";'
)
KEEP_HOST = "have the proxy keep the Host header. In nginx: proxy_set_header Host $http_host;"

REMEDIES = {
    "proxy_drops_websockets": (
        f"A table's socket arrived as a plain request, so its player cannot play. {PASS_WEBSOCKETS}"
    ),
    "unknown_origin": (
        "A page at an address that this server does not know was refused. If that address is "
        f"yours, set THIEVES_PUBLIC_URL to it, or {KEEP_HOST}"
    ),
    "proxy_not_trusted": (
        "X-Forwarded-For is being ignored, so all players share one address and its limits. "
        "If the sender is your proxy, add it to THIEVES_TRUSTED_PROXIES."
    ),
}


class Advice:
    """Each piece is logged at most once in ten minutes, since any caller can prompt it."""

    def __init__(self) -> None:
        self._given_at: dict[str, float] = {}

    def give(self, fault: str, **seen: str) -> None:
        now = time.monotonic()
        if now - self._given_at.get(fault, -math.inf) >= QUIET_SECONDS:
            self._given_at[fault] = now
            log.warning(fault, remedy=REMEDIES[fault], **{k: v[:200] for k, v in seen.items()})
