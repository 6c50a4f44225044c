"""Alerts that are to be sent, and those that have been: a row for each recipient, table and kind.

A row that has been sent has no `due_at`. It stays, so that its wait brings no second alert.
"""

from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Executable,
    bindparam,
    case,
    delete,
    func,
    or_,
    select,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite

from app.store.database import Database
from app.store.schema import group_members, outbox, recipients
from app.store.writer import Change


class Entry(NamedTuple):
    kind: str
    table_id: str | None
    mark: int
    """Names the wait. An entry replaces an earlier one only if their marks differ."""
    made_at: int
    due_at: int


class Letter(NamedTuple):
    """An entry that is due, with its recipient: a guest's device, or a group's webhook."""

    recipient_id: str
    topic: str
    kind: str
    table_id: str | None
    mark: int
    made_at: int
    due_at: int
    guest_id: str | None
    group_key: str | None
    site: str
    url: str
    host: str
    public_key: bytes | None
    secret: bytes | None
    kinds: str
    quiet_until: int
    failures: int
    language: str


in_use = recipients.c.outcome.is_distinct_from("gone")


def owned_by(owner: Any) -> ColumnElement[bool]:
    return or_(recipients.c.guest_id == owner, recipients.c.group_key == owner)


_whom = bindparam("whom", type_=recipients.c.id.type)
_members = select(group_members.c.guest_id).where(
    group_members.c.group_key == _whom, group_members.c.joined_at.is_not(None)
)
_AMONG = {
    "owner": owned_by(_whom),
    "members": recipients.c.guest_id.in_(_members),
    "one": recipients.c.id == _whom,
}


@cache
def _adding(dialect: str, among: str) -> Executable:
    """One object for each statement, by which the writer groups rows."""
    names = "topic", *Entry._fields
    given = (bindparam(f"new_{name}", type_=outbox.c[name].type) for name in names)
    rows = select(recipients.c.id, *given).where(_AMONG[among], in_use)
    insert: Any = (postgresql if dialect == "postgresql" else sqlite).insert(outbox)
    adding: Executable = insert.from_select(["recipient_id", *names], rows).on_conflict_do_update(
        index_elements=outbox.primary_key.columns,
        set_={name: insert.excluded[name] for name in ("mark", "made_at", "due_at")},
        where=outbox.c.mark != insert.excluded.mark,
    )
    return adding


def _add(db: Database, among: str, whom: str, entry: Entry) -> Change:
    values = {"topic": f"{entry.kind}/{entry.table_id or ''}", **entry._asdict()}
    row = {f"new_{name}": value for name, value in values.items()}
    return Change(_adding(db.engine.name, among), {"whom": whom, **row})


def add(db: Database, owner: str, entry: Entry) -> Change:
    """For each device of a guest, or for the webhook of a group."""
    return _add(db, "owner", owner, entry)


def add_for_members(db: Database, group_key: str, entry: Entry) -> Change:
    return _add(db, "members", group_key, entry)


def add_for_one(db: Database, recipient_id: str, entry: Entry) -> Change:
    return _add(db, "one", recipient_id, entry)


_sendable_at = case(
    (recipients.c.quiet_until > outbox.c.due_at, recipients.c.quiet_until), else_=outbox.c.due_at
)


async def due(
    db: Database, time: int, but_for: Collection[str], but_at: Collection[str], limit: int
) -> list[Letter]:
    """The oldest that can be sent, leaving out some recipients and some hosts."""
    columns = ((outbox if name in outbox.c else recipients).c[name] for name in Letter._fields)
    query = select(*columns).join_from(outbox, recipients)
    query = query.where(outbox.c.due_at <= time, recipients.c.quiet_until <= time)
    query = query.where(recipients.c.id.not_in(but_for), recipients.c.host.not_in(but_at))
    return [Letter(*row.values()) for row in await db.read(query.order_by("due_at").limit(limit))]


async def next_due(db: Database, after: int) -> int | None:
    query = select(func.min(_sendable_at).label("time")).join_from(outbox, recipients)
    # A range, where IS NOT NULL would have SQLite read every row.
    time = (await db.read(query.where(outbox.c.due_at >= 0, _sendable_at > after)))[0]["time"]
    return None if time is None else int(time)


def _same(letter: Letter) -> dict[str, Any]:
    """Matches nothing once a later wait has taken the letter's row."""
    return {"recipient_id": letter.recipient_id, "topic": letter.topic, "mark": letter.mark}


def reschedule(letter: Letter, due_at: int | None) -> Change:
    """A conflict if the letter has been sent or replaced since it was read."""
    unsent = update(outbox).filter_by(**_same(letter), due_at=letter.due_at)
    return Change(unsent.values(due_at=due_at), must_match=True)


def conclude(letter: Letter, due_at: int | None) -> Change:
    """After an attempt: it is due again, or with no time, it is done."""
    return Change(update(outbox).filter_by(**_same(letter)).values(due_at=due_at))


def drop(letter: Letter) -> Change:
    return Change(delete(outbox).filter_by(**_same(letter), due_at=letter.due_at))


def clear(recipient_id: str) -> Change:
    return Change(delete(outbox).filter_by(recipient_id=recipient_id))


def rearm(guest_id: str, table_id: str, kinds: Collection[str]) -> Change:
    """Forget that a guest has been sent these kinds of alert about a table."""
    devices = select(recipients.c.id).filter_by(guest_id=guest_id)
    sent = delete(outbox).filter_by(table_id=table_id, due_at=None)
    return Change(sent.where(outbox.c.kind.in_(kinds), outbox.c.recipient_id.in_(devices)))


def forget(made_before: int) -> Change:
    return Change(delete(outbox).where(outbox.c.made_at < made_before))
