"""Who a guest is. A guest has no account, only a secret token for each device."""

import secrets
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from msgspec.structs import replace

from app.store import guests as stored
from app.store.database import Database
from app.store.errors import ConflictError, UnavailableError
from app.tables.record import Guest

SHORTEST_KEY = 16
KEY_LASTS_MS = 5 * 60_000


class Session(NamedTuple):
    guest: Guest
    token: str
    table_id: str | None = None


def digest_of(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def guest_in(row: Mapping[Any, Any]) -> Guest:
    return Guest(row["id"], row["name"], row["portrait"])


async def create(
    db: Database, name: str, portrait: str | None, time: int, key: str | None = None
) -> Session:
    """A repeat with the same `key` gets the same guest, and a new token, since none is stored.

    So the key is a secret like a code: it is kept as a digest, briefly, and only if it is long.
    """
    guest, token = Guest(secrets.token_hex(12), name, portrait), secrets.token_urlsafe(32)
    changes = [
        stored.add(guest.id, name, portrait, time),
        stored.grant(guest.id, "token", digest_of(token)),
    ]
    if not key or len(key) < SHORTEST_KEY:
        await db.write(*changes)
        return Session(guest, token)

    digest = digest_of(repr(("arrival", key, name, portrait)))
    note = stored.grant(guest.id, "arrival", digest, time + KEY_LASTS_MS)
    try:
        await db.write(stored.forget_if_expired(digest, time), *changes, note)
    except ConflictError:
        if not (first := await stored.holder_of(db, digest, time, "arrival")):
            raise UnavailableError("The first copy of the request has just been undone.") from None
        guest = guest_in(first)
        await db.write(stored.grant(guest.id, "token", digest_of(token)))
    return Session(guest, token)


async def identify(db: Database, token: str, time: int) -> Guest | None:
    digest = digest_of(token)
    if not (row := await stored.holder_of(db, digest, time, "token")):
        return None
    stored.note_use(db, digest, row, time)
    return guest_in(row)


async def change(db: Database, guest: Guest, **values: str | None) -> Guest:
    """Give a guest another name or portrait, for their groups and their later tables."""
    if values:
        await db.write(stored.change(guest.id, **values))
    return replace(guest, **values)
