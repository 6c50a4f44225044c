"""Requests that act once, however often and to whichever node they are sent.

A request's note is committed with its change, so no crash can keep one without the other. Of two
copies that race, the second meets a conflict, and then finds the note of the first.
"""

from collections.abc import Awaitable, Callable
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar, cast

from msgspec.json import decode, encode

from app.cluster.clock import DAY_MS
from app.cluster.node import Node
from app.store import requests as stored
from app.store.errors import ConflictError, UnavailableError
from app.store.writer import Change
from app.tables.errors import RefusalError, conflict

REMEMBERED_MS = DAY_MS

T = TypeVar("T")


class Done(NamedTuple):
    outcome: Any


class Once:
    """A request with no key, which acts each time. `Keyed` is the other kind."""

    async def earlier(self) -> Done | None:
        """What came of this request, if it has already taken effect. Ask before each attempt."""
        return None

    async def settle(self, act: Callable[[], Awaitable[T]]) -> T:
        """What comes of `act`, which writes the note, unless a copy of the request is first."""
        if not (done := await self.earlier()):
            try:
                return await act()
            except (ConflictError, RefusalError, UnavailableError):
                if not (done := await self.earlier()):
                    raise
        return cast(T, done.outcome)

    def note(self, outcome: object = None) -> list[Change]:
        """To be written together with the change. The outcome must be plain JSON."""
        return []


UNKEYED = Once()


class Keyed(Once):
    """Only digests are kept, so a note does not say who asked for what."""

    def __init__(self, node: Node, guest_id: str, key: str, content: bytes) -> None:
        self._node = node
        secret = f"{guest_id}\n{key}\n".encode()
        self._id, self._content = sha256(secret).hexdigest(), sha256(secret + content).hexdigest()

    async def earlier(self) -> Done | None:
        if not (row := await stored.find(self._node.db, self._id)):
            return None
        if row["content"] != self._content:
            message = "You used that Idempotency-Key for another request. Give each its own key."
            raise conflict("key_reused", message)
        return Done(decode(row["outcome"]))

    def note(self, outcome: object = None) -> list[Change]:
        return [stored.add(self._id, self._content, encode(outcome), self._node.clock.now())]


async def forget_old_requests(node: Node) -> None:
    await node.db.write(stored.forget(node.clock.now() - REMEMBERED_MS))
