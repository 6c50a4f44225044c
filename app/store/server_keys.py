"""Secrets that the server makes for itself, which all its nodes share."""

from sqlalchemy import select

from app.store.database import Database
from app.store.schema import server_keys
from app.store.writer import Change


async def settle(db: Database, name: str, fresh: bytes) -> bytes:
    """The stored key of this name, which is `fresh` if there was none."""
    await db.write(Change(db.insert_if_absent(server_keys, name=name, secret=fresh)))
    return bytes((await db.read(select(server_keys).filter_by(name=name)))[0]["secret"])
