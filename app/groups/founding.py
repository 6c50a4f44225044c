"""Making a group: from nothing, or from a finished table with its people and its rematches."""

from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from app.cluster.once import UNKEYED, Once
from app.engine import say
from app.groups import register
from app.groups.record import Group, new_id
from app.rooms.lobby import Lobby
from app.store import groups as stored
from app.store import tables as stored_tables
from app.store.database import Database
from app.store.writer import Change
from app.tables.errors import RefusalError, conflict, forbidden, no_such_table, too_many
from app.tables.record import Guest, Table

MOST_OWNED = 20


async def found(lobby: Lobby, guest: Guest, name: str, once: Once = UNKEYED) -> Group:
    group = await _draft(lobby, guest, name)
    await lobby.node.db.write(*register.insertion(group), *once.note(group.key))
    return group


async def found_on_table(
    lobby: Lobby, guest: Guest, name: str, table_id: str, once: Once = UNKEYED
) -> Group:
    """The players who stayed become members, unless the table is another group's already."""
    db = lobby.node.db
    table = await _table_to_found_on(db, table_id, guest)
    group, evening = await _draft(lobby, guest, name), await _chain(db, table, guest.id)
    if await register.by_key(db, table.rules.group):
        games = [stored.enter_game(group.key, t.id) for t in evening if t.over and t.started]
        await db.write(*register.insertion(group), *games, *once.note(group.key))
        return group
    for seat in table.seats:
        if seat.guest and not (seat.left or seat.erased):
            group.join(Guest(seat.guest, seat.name, seat.portrait), group.created_at)
    # In one commit with the table's change, so that two who tap at once make one group.
    founding = *register.insertion(group), stored.enter_game(group.key, table.id)
    await _adopt(lobby, table, group, *founding, *once.note(group.key))
    for other in evening:
        if other is not table and not await register.by_key(db, other.rules.group):
            with suppress(RefusalError):  # It has been removed, or has just found a group.
                await _adopt(lobby, other, group)
    return group


async def of_table(db: Database, table: Table, guest_id: str | None) -> Group | None:
    """The group that a table belongs to, if the guest is one of its members."""
    keys = {table.rules.group, *await stored.keys_listing(db, table.id)}
    mine = await register.of_guest(db, guest_id) if guest_id else []
    return next((group for group in mine if group.key in keys), None)


async def _draft(lobby: Lobby, guest: Guest, name: str) -> Group:
    node = lobby.node
    owned = sum(group.owner == guest.id for group in await register.of_guest(node.db, guest.id))
    if node.policy.quotas and owned >= MOST_OWNED:
        raise too_many(say("You own too many groups. Leave one, or hand one over, first."))
    group = Group(key=new_id(), id=new_id(), name=name, owner=guest.id, created_at=node.clock.now())
    group.join(guest, group.created_at)
    return group


async def _table_to_found_on(db: Database, table_id: str, guest: Guest) -> Table:
    if not (table := await _read(db, table_id)):
        raise no_such_table()
    if guest.id not in table.participants:
        raise forbidden(
            "not_seated", say("Only somebody who played at a table can make it a group.")
        )
    if not (table.over and table.started):
        raise conflict("not_finished", say("Finish or abandon this game first."))
    if await of_table(db, table, guest.id):
        raise _already_grouped()
    return table


def _already_grouped() -> RefusalError:
    return conflict("already_grouped", say("This table has a group already. Find it in the lobby."))


async def _adopt(lobby: Lobby, table: Table, group: Group, *also: Change) -> None:
    def move_in(draft: Table, _: object) -> None:
        if draft.rules.group != table.rules.group:
            raise _already_grouped()
        draft.rules.group = group.key

    await lobby.amend(table.id, move_in, *also)


async def _read(db: Database, table_id: str | None) -> Table | None:
    head = await stored_tables.head(db, table_id) if table_id else None
    return Table.read(head["record"]) if head else None


async def _chain(db: Database, table: Table, guest_id: str) -> list[Table]:
    """A table, and the rematches before and after it, for as long as the guest was at them."""

    async def along(step: Callable[[Table], str | None]) -> AsyncIterator[Table]:
        at: Table | None = table
        while at and (at := await _read(db, step(at))) and guest_id in at.participants:
            yield at

    earlier = [other async for other in along(lambda at: at.follows)]
    return [table, *earlier, *[other async for other in along(lambda at: at.rematch)]]
