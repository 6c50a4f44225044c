"""Reading groups and committing changes to them. Nodes race by compare-and-set on `rev`."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from copy import deepcopy
from itertools import groupby
from operator import itemgetter

from sqlalchemy import RowMapping

from app.cluster.once import UNKEYED, Once
from app.groups.record import Group, Member, no_such_group
from app.store import groups as stored
from app.store import standings as stored_standings
from app.store.database import Database
from app.store.errors import ConflictError, UnavailableError
from app.store.writer import Change
from app.tables import names, portraits

ATTEMPTS = 30
_ID = re.compile("[0-9a-f]{32}")

Edit = Callable[[Group], None]


async def by_id(db: Database, group_id: str) -> Group:
    """The group that an invitation leads to."""
    found = _ID.fullmatch(group_id) and _groups_in(await stored.with_id(db, group_id))
    if not found:
        raise no_such_group()
    return found[0]


async def by_key(db: Database, key: str | None) -> Group | None:
    """The group of a table's `rules.group`, unless everybody has left it."""
    return next(iter(_groups_in(await stored.with_key(db, key))), None) if key else None


async def of_guest(db: Database, guest_id: str) -> list[Group]:
    return [group for group in await _knowing(db, guest_id) if group.member(guest_id)]


async def key_for_member(db: Database, group_id: str | None, guest_id: str) -> str | None:
    """What a table's `rules.group` becomes when a guest asks for this group."""
    if group_id is None:
        return None
    group = await by_id(db, group_id)
    group.require_member(guest_id)
    return group.key


def insertion(group: Group) -> list[Change]:
    return [stored.add(_row(group)), *stored.enrol(group.key, _roll(group).values())]


async def amend(db: Database, group_id: str, edit: Edit, once: Once = UNKEYED) -> Group:
    """Change a group by editing a draft of it. It ends when its last member goes."""
    for _ in range(ATTEMPTS):
        with suppress(ConflictError):
            group = await by_id(db, group_id)
            return await _commit(db, group, edit, *once.note(group.key))
    raise UnavailableError("too many conflicts")


async def erase(db: Database, guest_id: str) -> None:
    """Take a guest out of every group, with their figures."""
    for _ in range(ATTEMPTS):
        with suppress(ConflictError):
            for group in await _knowing(db, guest_id):
                await _commit(db, group, lambda draft: draft.forget(guest_id))
            await db.write(stored_standings.forget(guest_id))
            return
    raise UnavailableError("too many conflicts")


async def _knowing(db: Database, guest_id: str) -> list[Group]:
    return _groups_in(await stored.knowing(db, guest_id))


async def _commit(db: Database, group: Group, edit: Edit, *also: Change) -> Group:
    draft = deepcopy(group)
    edit(draft)
    if not draft.members:
        await db.write(stored.remove(group.key, group.rev), *also)
    elif draft != group:
        draft.rev += 1
        before, after = _roll(group), _roll(draft)
        gone = [guest_id for guest_id, row in before.items() if after.get(guest_id) != row]
        come = [row for guest_id, row in after.items() if before.get(guest_id) != row]
        await db.write(
            stored.replace(_row(draft)),
            stored.strike_off(group.key, gone),
            *stored.enrol(group.key, come),
            *also,
        )
    return draft


def _row(group: Group) -> dict[str, object]:
    columns = "key", "id", "name", "owner", "created_at", "rev"
    return {column: getattr(group, column) for column in columns}


def _roll(group: Group) -> dict[str, stored.Place]:
    barred = {guest_id: stored.Place(guest_id) for guest_id in group.removed}
    return barred | {m.id: stored.Place(m.id, m.joined_at, m.portrait) for m in group.members}


def _groups_in(rows: Sequence[RowMapping]) -> list[Group]:
    return [_group_of(list(own)) for _, own in groupby(rows, itemgetter("key"))]


def _group_of(rows: Sequence[RowMapping]) -> Group:
    first = rows[0]
    return Group(
        key=first["key"],
        id=first["id"],
        name=first["name"],
        owner=first["owner"],
        created_at=first["created_at"],
        rev=first["rev"],
        members=_members([row for row in rows if row["joined_at"] is not None]),
        removed=[row["guest_id"] for row in rows if row["joined_at"] is None],
    )


def _members(rows: Sequence[RowMapping]) -> list[Member]:
    """As they call themselves today. Of two who look alike, the later one gives way."""
    called = names.told_apart(row["guest_name"] for row in rows)
    worn = _distinct_portraits(row["chosen_portrait"] or row["portrait"] for row in rows)
    return [
        Member(row["guest_id"], name, portrait, row["joined_at"])
        for row, name, portrait in zip(rows, called, worn, strict=True)
    ]


def _distinct_portraits(wishes: Iterable[str]) -> list[str]:
    worn: list[str] = []
    for wish in wishes:
        worn.append(portraits.pick(worn, wish))
    return worn
