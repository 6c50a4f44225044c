"""Guests, and the digests of the secrets that prove who they are."""

from typing import Literal

from sqlalchemy import RowMapping, delete, insert, or_, select, update

from app.store.database import Database
from app.store.schema import credentials, guests, pack_owners
from app.store.writer import Change

Kind = Literal["token", "transfer", "recovery"]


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


def spend(digest: str) -> Change:
    return Change(delete(credentials).filter_by(digest=digest), must_match=True)


def change(guest_id: str, **values: str | None) -> Change:
    return Change(update(guests).filter_by(id=guest_id).values(values))


def erase(guest_id: str, name: str) -> list[Change]:
    return [
        change(guest_id, name=name, portrait=None),
        Change(delete(credentials).filter_by(guest_id=guest_id)),
        Change(delete(pack_owners).filter_by(guest_id=guest_id)),
    ]


async def holder_of(db: Database, digest: str, time: int, *kinds: Kind) -> RowMapping | None:
    unexpired = or_(credentials.c.expires_at.is_(None), credentials.c.expires_at > time)
    return await db.read_one(
        select(guests, credentials.c.kind, credentials.c.table_id)
        .join_from(credentials, guests)
        .where(credentials.c.digest == digest, credentials.c.kind.in_(kinds), unexpired)
    )
