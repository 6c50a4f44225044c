"""When each slow table next needs a node, though nobody is connected. Times are service time."""

from sqlalchemy import select, update

from app.store import moves
from app.store.database import Database
from app.store.schema import tables
from app.store.writer import Change

AT_ONCE = 0


def ask(table_id: str, time: int | None) -> Change:
    return Change(update(tables).filter_by(id=table_id).values(wake_at=time))


def postpone(table_id: str, time: int | None, rev: int, next_seq: int) -> list[Change]:
    """A conflict if the table has changed or moved, for then it may be needed sooner."""
    unchanged = update(tables).filter_by(id=table_id, rev=rev).values(wake_at=time)
    return [Change(unchanged, must_match=True), moves.require_absent(table_id, next_seq)]


async def due(db: Database, time: int, limit: int) -> list[str]:
    query = select(tables.c.id).where(tables.c.wake_at <= time).order_by(tables.c.wake_at)
    return [row["id"] for row in await db.read(query.limit(limit))]
