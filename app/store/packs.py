"""Packs and catalogs, each stored once under its hash, and who uploaded each pack."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import RowMapping, Table, select, update

from app.store.database import Database
from app.store.schema import catalogs, pack_owners, packs
from app.store.writer import Change


def add(db: Database, time: int, **row: Any) -> list[Change]:
    return _in_use(db, packs, time, **row)


def give(db: Database, pack_id: str, guest_id: str) -> Change:
    return Change(db.insert_if_absent(pack_owners, pack_id=pack_id, guest_id=guest_id))


def add_catalog(db: Database, time: int, catalog_id: str, content: bytes) -> list[Change]:
    return _in_use(db, catalogs, time, id=catalog_id, content=content)


def _in_use(db: Database, table: Table, time: int, **row: Any) -> list[Change]:
    """In this order, the row is there afterwards even if `prune` is deleting it."""
    return [
        Change(update(table).filter_by(id=row["id"]).values(used_at=time)),
        Change(db.insert_if_absent(table, used_at=time, **row)),
    ]


async def content(db: Database, pack_id: str) -> tuple[bytes, int]:
    """A pack, and the state version of its game under which it was stored."""
    (row,) = await db.read(select(packs.c.content, packs.c.version).filter_by(id=pack_id))
    return bytes(row["content"]), row["version"]


async def catalog(db: Database, catalog_id: str) -> bytes:
    (row,) = await db.read(select(catalogs.c.content).filter_by(id=catalog_id))
    return bytes(row["content"])


async def owned(db: Database, guest_id: str) -> Sequence[RowMapping]:
    query = select(packs.c.id, packs.c.game, packs.c.name).join(pack_owners)
    return await db.read(query.filter_by(guest_id=guest_id).order_by(packs.c.name, packs.c.id))
