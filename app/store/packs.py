"""Packs, stored once under the hash of their content, and who uploaded each."""

from collections.abc import Sequence

from sqlalchemy import RowMapping, select

from app.store.database import Database
from app.store.schema import pack_owners, packs
from app.store.writer import Change


def add(db: Database, pack_id: str, game: str, name: str, content: bytes) -> Change:
    return Change(db.insert_if_absent(packs, id=pack_id, game=game, name=name, content=content))


def give(db: Database, pack_id: str, guest_id: str) -> Change:
    return Change(db.insert_if_absent(pack_owners, pack_id=pack_id, guest_id=guest_id))


async def content(db: Database, pack_id: str) -> bytes:
    (row,) = await db.read(select(packs.c.content).filter_by(id=pack_id))
    return bytes(row["content"])


async def owned(db: Database, guest_id: str) -> Sequence[RowMapping]:
    query = select(packs.c.id, packs.c.game, packs.c.name).join(pack_owners)
    return await db.read(query.filter_by(guest_id=guest_id).order_by(packs.c.name, packs.c.id))
