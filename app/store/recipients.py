"""Where alerts go: guests' subscribed devices, and groups' webhooks."""

from typing import Any

from sqlalchemy import RowMapping, delete, func, select, update

from app.store.database import Database
from app.store.outbox import Letter, in_use, owned_by
from app.store.schema import recipients
from app.store.writer import Change


async def find(db: Database, **matching: str) -> RowMapping | None:
    return await db.read_one(select(recipients).filter_by(**matching))


async def owners(db: Database, *, since: int | None = None, only: str | None = None) -> set[str]:
    """The ids of the guests and the keys of the groups that can be alerted."""
    owner = func.coalesce(recipients.c.guest_id, recipients.c.group_key).label("owner")
    query = select(owner).where(in_use)
    if since is not None:
        query = query.where(recipients.c.changed_at >= since)
    if only is not None:
        query = query.where(owned_by(only))
    return {row["owner"] for row in await db.read(query)}


def put(db: Database, row: dict[str, Any]) -> list[Change]:
    """Add a recipient, or change it and keep its letters and its rest."""
    return [Change(db.insert_if_absent(recipients, **row)), change(row["id"], **row)]


def change(recipient_id: str, /, **values: Any) -> Change:
    return Change(update(recipients).filter_by(id=recipient_id).values(values))


def remove(recipient_id: str) -> Change:
    return Change(delete(recipients).filter_by(id=recipient_id))


def retire(recipient_id: str) -> Change:
    """It is never called again, and is kept only so that its owner can be told."""
    return change(recipient_id, outcome="gone", quiet_until=0, failures=0)


def keep_latest(guest_id: str, count: int, but_for: str) -> Change:
    others = recipients.c.guest_id == guest_id, recipients.c.id != but_for
    latest = select(recipients.c.id).where(*others).order_by(recipients.c.changed_at.desc())
    kept = recipients.c.id.in_(latest.limit(count).correlate(None))
    return Change(delete(recipients).where(*others, ~kept))


def claim(letter: Letter, until: int) -> Change:
    """Compare and set, so that one node alone sends to a recipient at a time."""
    unclaimed = update(recipients).filter_by(id=letter.recipient_id, quiet_until=letter.quiet_until)
    return Change(unclaimed.values(quiet_until=until), must_match=True)


def release(recipient_id: str, until: int, failures: int, outcome: str) -> Change:
    return change(recipient_id, quiet_until=until, failures=failures, outcome=outcome)


def hush(host: str, until: int) -> Change:
    sooner = update(recipients).filter_by(host=host).where(recipients.c.quiet_until < until)
    return Change(sooner.values(quiet_until=until))
