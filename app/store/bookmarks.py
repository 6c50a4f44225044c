"""How much of a table each of its players has seen, on whichever device."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, func, insert, or_, select

from app.store.database import Database
from app.store.schema import bookmarks, chat, players, tables
from app.store.writer import Change


class Bookmark(NamedTuple):
    """A time of day, and the last move, message and notice that there had been."""

    at: int | None = None
    seq: int | None = None
    chat: int = 0
    notice: int = 0


def place(table_id: str, guest_id: str, mark: Bookmark) -> list[Change]:
    key = {"table_id": table_id, "guest_id": guest_id}
    added = insert(bookmarks).values(**key, **mark._asdict())
    return [Change(delete(bookmarks).filter_by(**key)), Change(added)]


async def find(db: Database, table_id: str, guest_id: str) -> Bookmark:
    query = select(*(bookmarks.c[name] for name in Bookmark._fields))
    row = await db.read_one(query.filter_by(table_id=table_id, guest_id=guest_id))
    return Bookmark(*row.values()) if row else Bookmark()


async def unseen_endings(db: Database, guest_id: str) -> set[str]:
    """The tables that have ended since the guest's bookmark there."""
    query = select(tables.c.id).select_from(players).join(bookmarks).join(tables)
    query = query.where(players.c.guest_id == guest_id, bookmarks.c.at < tables.c.ended_at)
    return {row["id"] for row in await db.read(query)}


async def unread(db: Database, guest_id: str, table_ids: Collection[str]) -> dict[str, int]:
    """By table, how much that others have said to the guest lies beyond the bookmark."""
    own = (bookmarks.c.table_id == chat.c.table_id) & (bookmarks.c.guest_id == guest_id)
    query = select(chat.c.table_id, func.count().label("unread")).outerjoin(bookmarks, own)
    query = query.group_by(chat.c.table_id).where(
        chat.c.table_id.in_(table_ids),
        chat.c.number > func.coalesce(bookmarks.c.chat, 0),
        chat.c.channel == "talk",
        chat.c.text != "",
        chat.c.guest_id != guest_id,
        or_(chat.c.to_guest.is_(None), chat.c.to_guest == guest_id),
    )
    return {row["table_id"]: row["unread"] for row in await db.read(query)}
