"""Guests have no account, only secrets: a token for each device, and codes that make new tokens."""

import secrets
from hashlib import sha256
from typing import NamedTuple

from app.store import guests as stored
from app.store.database import Database
from app.store.errors import ConflictError
from app.store.schema import now
from app.tables import codes
from app.tables.errors import missing
from app.tables.record import Guest

TRANSFER_LASTS_MS = 5 * 60_000


class Session(NamedTuple):
    guest: Guest
    token: str
    table_id: str | None = None


def _digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


async def create(db: Database, name: str) -> Session:
    guest, token = Guest(secrets.token_hex(12), name), secrets.token_urlsafe(32)
    await db.write(stored.add(guest.id, name), stored.grant(guest.id, "token", _digest(token)))
    return Session(guest, token)


async def identify(db: Database, token: str) -> Guest | None:
    row = await stored.holder_of(db, _digest(token), "token")
    return Guest(row["id"], row["name"]) if row else None


async def rename(db: Database, guest: Guest, name: str) -> None:
    await db.write(stored.rename(guest.id, name))


async def issue_transfer(db: Database, guest: Guest, table_id: str | None) -> tuple[str, int]:
    """A code that works once, for a few minutes, and when it expires."""
    code, expires_at = codes.new_code(12), now() + TRANSFER_LASTS_MS
    grant = stored.grant(guest.id, "transfer", _digest(code), expires_at, table_id)
    await db.write(stored.revoke(guest.id, "transfer"), grant)
    return codes.grouped(code), expires_at


async def issue_recovery(db: Database, guest: Guest) -> str:
    """A code that works until the guest makes another."""
    code = codes.new_code(24)
    await db.write(
        stored.revoke(guest.id, "recovery"), stored.grant(guest.id, "recovery", _digest(code))
    )
    return codes.grouped(code)


async def redeem(db: Database, code: str) -> Session:
    digest, token = _digest(codes.as_typed(code)), secrets.token_urlsafe(32)
    unknown = missing("That code is mistyped, used or expired. Check it, or make a new one.")
    if not (row := await stored.holder_of(db, digest, "transfer", "recovery")):
        raise unknown
    spent = [stored.spend(digest)] if row["kind"] == "transfer" else []
    try:
        await db.write(*spent, stored.grant(row["id"], "token", _digest(token)))
    except ConflictError:
        raise unknown from None
    return Session(Guest(row["id"], row["name"]), token, row["table_id"])
