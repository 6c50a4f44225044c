"""Guests, and the digests of the secrets that prove who they are."""

from collections.abc import Collection
from typing import Literal

from sqlalchemy import RowMapping, bindparam, delete, insert, select, update

from app.store.database import Database
from app.store.schema import USE_NOTED_EVERY_MS, credentials, guests, pack_owners
from app.store.writer import Change

Kind = Literal["token", "transfer", "recovery", "install", "arrival"]

_holders = (
    select(guests, credentials)
    .join_from(credentials, guests)
    .where(credentials.c.digest.in_(bindparam("keys")))
)
_note_use = update(credentials).filter_by(digest=bindparam("used")).values(used_at=bindparam("at"))


def add(guest_id: str, name: str, portrait: str | None, time: int) -> Change:
    return Change(insert(guests).values(id=guest_id, name=name, portrait=portrait, created_at=time))


def grant(
    guest_id: str,
    kind: Kind,
    digest: str,
    expires_at: int | None = None,
    table_id: str | None = None,
) -> Change:
    row = {"digest": digest, "guest_id": guest_id, "kind": kind}
    return Change(insert(credentials).values(**row, expires_at=expires_at, table_id=table_id))


def revoke(guest_id: str, kind: Kind) -> Change:
    return Change(delete(credentials).filter_by(guest_id=guest_id, kind=kind))


def revoke_all_but_latest(guest_id: str, kind: Kind, count: int) -> Change:
    own = credentials.c.guest_id == guest_id, credentials.c.kind == kind
    latest = select(credentials.c.digest).where(*own).order_by(credentials.c.expires_at.desc())
    kept = credentials.c.digest.in_(latest.limit(count).correlate(None))
    return Change(delete(credentials).where(*own, ~kept))


def forget_if_expired(digest: str, time: int) -> Change:
    expired = credentials.c.expires_at <= time
    return Change(delete(credentials).filter_by(digest=digest).where(expired))


def spend(digest: str) -> Change:
    return Change(delete(credentials).filter_by(digest=digest), must_match=True)


def reserve(digest: str, for_repeats: str) -> Change:
    """Spend a code, but leave it under another digest for whoever has just used it."""
    renamed = update(credentials).filter_by(digest=digest).values(digest=for_repeats)
    return Change(renamed, must_match=True)


def change(guest_id: str, **values: str | int | None) -> Change:
    return Change(update(guests).filter_by(id=guest_id).values(values))


def sign_out(guest_id: str, time: int, but_for: str | None = None) -> list[Change]:
    """Revoke every token and code of a guest, except the one with a given digest."""
    others = delete(credentials).filter_by(guest_id=guest_id).where(credentials.c.digest != but_for)
    return [Change(others), change(guest_id, signed_out_at=time)]


def erase(guest_id: str, name: str, time: int) -> list[Change]:
    return [
        change(guest_id, name=name, portrait=None),
        *sign_out(guest_id, time),
        Change(delete(pack_owners).filter_by(guest_id=guest_id)),
    ]


async def signed_out_since(db: Database, time: int) -> set[str]:
    rows = await db.read(select(guests.c.id).where(guests.c.signed_out_at >= time))
    return {row["id"] for row in rows}


async def tokens_of(db: Database, guest_ids: Collection[str]) -> set[str]:
    query = select(credentials.c.digest).where(credentials.c.guest_id.in_(guest_ids))
    return {row["digest"] for row in await db.read(query.filter_by(kind="token"))}


def note_use(db: Database, digest: str, holder: RowMapping, time: int) -> None:
    if time - (holder["used_at"] or holder["created_at"]) > USE_NOTED_EVERY_MS:
        db.jot(Change(_note_use, {"used": digest, "at": time}))


async def holder_of(db: Database, digest: str, time: int, *kinds: Kind) -> RowMapping | None:
    row = await db.look_up(_holders, "digest", digest)
    if not row or row["kind"] not in kinds:
        return None
    return row if row["expires_at"] is None or row["expires_at"] > time else None
