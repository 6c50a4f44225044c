"""The keyed requests that have taken effect, each with what came of it."""

from sqlalchemy import RowMapping, delete, insert, select

from app.store.database import Database
from app.store.schema import requests
from app.store.writer import Change


def add(request_id: str, content: str, outcome: bytes, time: int) -> Change:
    row = {"id": request_id, "content": content, "outcome": outcome, "made_at": time}
    return Change(insert(requests).values(row))


def forget(before: int) -> Change:
    return Change(delete(requests).where(requests.c.made_at < before))


async def find(db: Database, request_id: str) -> RowMapping | None:
    return await db.read_one(select(requests).filter_by(id=request_id))
