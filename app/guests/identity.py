"""Who a guest is. A guest has no account, only a secret token for each device."""

import secrets
from hashlib import sha256
from typing import NamedTuple

from app.store import guests as stored
from app.store.database import Database
from app.tables.record import Guest


class Session(NamedTuple):
    guest: Guest
    token: str
    table_id: str | None = None


def digest_of(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


async def create(db: Database, name: str, time: int) -> Session:
    guest, token = Guest(secrets.token_hex(12), name), secrets.token_urlsafe(32)
    await db.write(
        stored.add(guest.id, name, time), stored.grant(guest.id, "token", digest_of(token))
    )
    return Session(guest, token)


async def identify(db: Database, token: str, time: int) -> Guest | None:
    row = await stored.holder_of(db, digest_of(token), time, "token")
    return Guest(row["id"], row["name"]) if row else None


async def rename(db: Database, guest: Guest, name: str) -> None:
    await db.write(stored.rename(guest.id, name))
