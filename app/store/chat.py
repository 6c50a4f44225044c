"""Table talk. An erased or struck message keeps its number and loses its text."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, RowMapping, false, insert, or_, select, update

from app.store.database import Database
from app.store.schema import chat
from app.store.writer import Change

_add = insert(chat)


def add(table_id: str, row: Mapping[str, Any]) -> Change:
    return Change(_add, {"table_id": table_id, **row})


def blank(table_id: str, **matching: str) -> Change:
    messages = update(chat).filter_by(table_id=table_id, **matching)
    return Change(messages.values(name="", text=""))


def edit(table_id: str, number: int, text: str) -> Change:
    return Change(update(chat).filter_by(table_id=table_id, number=number).values(text=text))


async def find(db: Database, table_id: str, message_id: str) -> RowMapping | None:
    return await db.read_one(select(chat).filter_by(table_id=table_id, id=message_id))


async def between(db: Database, table_id: str, first: int, last: int) -> Sequence[RowMapping]:
    query = select(chat).where(chat.c.table_id == table_id, chat.c.number.between(first, last))
    return await db.read(query.order_by(chat.c.number))


def _readable(guest_id: str | None, afterwards: bool = False) -> ColumnElement[bool]:
    return or_(
        chat.c.to_guest.is_(None),
        chat.c.open_afterwards if afterwards else false(),
        or_(chat.c.guest_id == guest_id, chat.c.to_guest == guest_id) if guest_id else false(),
    )


async def number_of(
    db: Database, table_id: str, guest_id: str | None, message_id: str
) -> int | None:
    """The number of a message that reached a guest, even if it has since been struck."""
    query = select(chat.c.number).filter_by(table_id=table_id, id=message_id)
    row = await db.read_one(
        query.where(_readable(guest_id)).order_by(chat.c.number.desc()).limit(1)
    )
    return row["number"] if row else None


async def visible(
    db: Database,
    table_id: str,
    guest_id: str | None,
    *,
    last: int,
    limit: int | None = None,
    afterwards: bool = False,
) -> Sequence[RowMapping]:
    """The latest messages up to number `last` that a guest may read, oldest first.

    A reaction is for the moment, and is not read back.
    """
    query = select(chat).filter_by(table_id=table_id).where(chat.c.channel != "reaction")
    query = query.where(_readable(guest_id, afterwards), chat.c.text != "", chat.c.number <= last)
    return (await db.read(query.order_by(chat.c.number.desc()).limit(limit)))[::-1]


async def tables_spoken_at(db: Database, guest_id: str) -> list[str]:
    query = select(chat.c.table_id).filter_by(guest_id=guest_id).where(chat.c.text != "")
    rows = await db.read(query.distinct())
    return [row["table_id"] for row in rows]
