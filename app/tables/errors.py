"""Refusals: each has a code for programs, a message for people, and a fitting HTTP status."""

from app.engine import Words, say

QUOTA_WAIT_SECONDS = 60
"""What `Retry-After` says when waiting alone lifts nothing."""


class RefusalError(Exception):
    def __init__(self, status: int, code: str, message: str, **details: object) -> None:
        super().__init__(code)
        self.status = status
        self.code = code
        self.message = message
        self.details = details

    def as_sent(self) -> dict[str, object]:
        """`words` is the message's template, for a page in another language."""
        words = {"words": self.message.message} if isinstance(self.message, Words) else {}
        return {"code": self.code, "message": str(self.message), **words}


def forbidden(code: str, message: str) -> RefusalError:
    return RefusalError(403, code, message)


def missing(message: str) -> RefusalError:
    return RefusalError(404, "not_found", message)


def conflict(code: str, message: str) -> RefusalError:
    return RefusalError(409, code, message)


def invalid(code: str, message: str) -> RefusalError:
    return RefusalError(422, code, message)


def too_many(message: str, retry_after: int = QUOTA_WAIT_SECONDS) -> RefusalError:
    return RefusalError(429, "rate_limited", message, retry_after=retry_after)


def no_such_table() -> RefusalError:
    return missing(say("There is no such table. Check the link, or ask the host for a new one."))


def unavailable() -> RefusalError:
    message = say("The server cannot reach its database. Send the same request again in a moment.")
    return RefusalError(503, "unavailable", message)
