"""Codes that sign a guest in on another device, each by making a new token, and signing out."""

import secrets

from app.engine import say
from app.guests.identity import Session, digest_of, guest_in
from app.rooms.lobby import Lobby
from app.store import guests as stored
from app.store.database import Database
from app.store.errors import ConflictError
from app.tables import codes
from app.tables.errors import missing
from app.tables.record import Guest

TRANSFER_LASTS_MS = 5 * 60_000
INSTALL_LASTS_MS = 24 * 3_600_000
INSTALL_CODES_KEPT = 20


async def issue_transfer(
    db: Database, guest: Guest, table_id: str | None, time: int
) -> tuple[str, int]:
    """A code that works once, for a few minutes, and when it expires."""
    code, expires_at = codes.new_code(12), time + TRANSFER_LASTS_MS
    grant = stored.grant(guest.id, "transfer", digest_of(code), expires_at, table_id)
    await db.write(stored.revoke(guest.id, "transfer"), grant)
    return codes.grouped(code), expires_at


async def issue_install(db: Database, guest: Guest, time: int) -> str:
    """A code that works once, for a home screen's app. Each page that could be added has one."""
    code = codes.new_code(24)
    await db.write(
        stored.revoke_all_but_latest(guest.id, "install", INSTALL_CODES_KEPT - 1),
        stored.grant(guest.id, "install", digest_of(code), time + INSTALL_LASTS_MS),
    )
    return code


async def issue_recovery(db: Database, guest: Guest) -> str:
    """A code that works until the guest makes another."""
    code = codes.new_code(24)
    await db.write(
        stored.revoke(guest.id, "recovery"), stored.grant(guest.id, "recovery", digest_of(code))
    )
    return codes.grouped(code)


async def sign_out_others(lobby: Lobby, guest: Guest, credential: str | None) -> None:
    """Codes go too, since whoever had another device could have made one."""
    await lobby.node.db.write(*stored.sign_out(guest.id, lobby.node.clock.now(), credential))
    await lobby.sign_outs.announce()
    await lobby.outbox.roll.review(guest.id)


async def redeem(db: Database, code: str, time: int, key: str | None = None) -> Session:
    """With a `key`, a transfer code works again for the same key, in case the answer is lost."""
    code = code.rpartition("/me#")[2]  # A camera app may have copied the whole of a QR code.
    digest, token = digest_of(codes.as_typed(code)), secrets.token_urlsafe(32)
    unknown = missing(say("That code is mistyped, used or expired. Check it, or make a new one."))
    again, spent = digest_of(f"{digest} {key}") if key else None, []
    row = await stored.holder_of(db, digest, time, "transfer", "install", "recovery")
    if row and row["kind"] != "recovery":
        spent = [stored.reserve(digest, again) if again else stored.spend(digest)]
    elif again and not row:
        row = await stored.holder_of(db, again, time, "transfer", "install")
    if not row:
        raise unknown
    try:
        await db.write(*spent, stored.grant(row["id"], "token", digest_of(token)))
    except ConflictError:
        raise unknown from None
    return Session(guest_in(row), token, row["table_id"])
