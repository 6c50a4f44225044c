"""Making, joining, reading and running groups."""

from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from pydantic import BaseModel, Field

from app.cluster.once import UNKEYED, Once
from app.groups import founding, games, register, standings
from app.groups.record import Group, no_such_group
from app.store import tables as stored_tables
from app.tables.shapes import moment
from app.web import limits
from app.web.access import Anyone, Caller, Visit, Watched, checked_table_id
from app.web.inputs import Body, GroupName, Word
from app.web.repeats import Repeatable
from app.web.routes.replays import Filtered
from app.web.routes.tables import SVG, qr_code

router = APIRouter(tags=["groups"])


class GroupNaming(Body):
    name: GroupName


class NewGroup(GroupNaming):
    table: Word | None = Field(None, description="A finished table that the caller played at.")


class Successor(Body):
    member: Word = Field(description="The id of the member who is to own the group.")


class GroupLink(BaseModel):
    id: str = Field(description="The invitation. Whoever has it can join.")
    name: str
    url: str


class Face(BaseModel):
    name: str
    portrait: str


class ListedGroup(GroupLink):
    members: list[Face]
    tables: int = Field(description="How many are open or in play.")


class GroupList(BaseModel):
    groups: list[ListedGroup]


class GroupDoor(BaseModel):
    name: str
    portraits: list[str] = Field(description="One for each member.")
    member: bool = Field(description="The caller is one.")
    barred: str | None = Field(description="Why the caller may not join, if they may not.")


class GroupInfo(standings.Standings, GroupLink):
    owner: str = Field(description="The id of the member who runs it.")
    created_at: datetime
    tables: list[games.GroupTable] = Field(description="Those that are open or in play.")
    by_game: dict[str, standings.Standings]


class GroupOfTable(BaseModel):
    group: GroupLink | None


async def _joined(group_id: str, visit: Anyone, guest: Caller) -> Group:
    group = await register.by_id(visit.site.db, group_id)
    group.require_member(guest.id)
    return group


async def _owned(group: Annotated[Group, Depends(_joined)], guest: Caller) -> Group:
    group.require_owner(guest.id)
    return group


Joined = Annotated[Group, Depends(_joined)]
"""A group of which the caller is a member."""
Owned = Annotated[Group, Depends(_owned)]
"""A group that the caller owns."""


def _link(group: Group, visit: Visit) -> GroupLink:
    return GroupLink(id=group.id, name=group.name, url=group.url(visit.origin))


async def _described(group: Group, visit: Visit) -> GroupInfo:
    db, guest = visit.site.db, visit.require_guest()
    overall, by_game = await standings.read(db, group)
    return GroupInfo(
        **dict(_link(group, visit)),
        **dict(overall),
        owner=group.owner,
        created_at=moment(group.created_at),
        tables=await games.ongoing(db, group, guest.id, visit.origin),
        by_game=by_game,
    )


async def _amend(group_id: str, visit: Visit, edit: register.Edit, once: Once = UNKEYED) -> Group:
    visit.spend(limits.CHANGES)
    return await register.amend(visit.site.db, group_id, edit, once)


async def _settled(visit: Visit, once: Once, act: Callable[[], Awaitable[Group]]) -> Group:
    """The group that a request makes or changes, or that an earlier copy of it did."""

    async def key() -> str:
        return (await act()).key

    if not (group := await register.by_key(visit.site.db, await once.settle(key))):
        raise no_such_group()
    group.require_member(visit.require_guest().id)
    return group


async def _as_owner(group_id: str, visit: Visit, once: Once, edit: register.Edit) -> GroupInfo:
    def checked(group: Group) -> None:
        group.require_owner(visit.require_guest().id)
        edit(group)

    group = await _settled(visit, once, lambda: _amend(group_id, visit, checked, once))
    return await _described(group, visit)


@router.post("/groups", status_code=201)
async def create_group(body: NewGroup, visit: Anyone, guest: Caller, once: Repeatable) -> GroupLink:
    """With `table`, its players become members, and its game and rematches are the group's."""
    visit.spend(limits.GROUPS)
    lobby = visit.site.lobby

    def found() -> Awaitable[Group]:
        if not body.table:
            return founding.found(lobby, guest, body.name, once)
        return founding.found_on_table(lobby, guest, body.name, checked_table_id(body.table), once)

    return _link(await _settled(visit, once, found), visit)


@router.get("/groups")
async def list_groups(visit: Anyone, guest: Caller) -> GroupList:
    """The caller's groups, the oldest first."""
    groups = await register.of_guest(visit.site.db, guest.id)
    tables = await stored_tables.count_ongoing(visit.site.db, [group.key for group in groups])
    return GroupList(
        groups=[
            ListedGroup(
                **dict(_link(group, visit)),
                members=[Face(name=one.name, portrait=one.portrait) for one in group.members],
                tables=tables.get(group.key, 0),
            )
            for group in groups
        ]
    )


@router.get("/groups/{group_id}")
async def get_group(group: Joined, visit: Anyone) -> GroupInfo:
    """For members: the group's tables, and its standings overall and by game."""
    return await _described(group, visit)


@router.get("/groups/{group_id}/door")
async def knock_at_group(group_id: str, visit: Anyone) -> GroupDoor:
    """What somebody who has the link sees before they join."""
    group = await register.by_id(visit.site.db, group_id)
    barred = group.bar_to(visit.guest_id)
    return GroupDoor(
        name=group.name,
        portraits=[member.portrait for member in group.members],
        member=group.member(visit.guest_id) is not None,
        barred=barred.message if barred else None,
    )


@router.get("/groups/{group_id}/games")
async def list_group_games(
    group: Joined,
    visit: Anyone,
    guest: Caller,
    filters: Filtered,
    cursor: str | None = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 30,
) -> games.PastGames:
    """The group's games that are over. The latest to end come first."""
    db, origin = visit.site.db, visit.origin
    return await games.past(db, group, guest.id, origin, **filters, cursor=cursor, limit=limit)


@router.get("/groups/{group_id}/qr", response_class=Response, responses=SVG)
async def group_qr(group: Joined, visit: Anyone) -> Response:
    """The group's link as a QR code."""
    return qr_code(group.url(visit.origin))


@router.get("/tables/{table_id}/group")
async def group_of_table(room: Watched, visit: Anyone) -> GroupOfTable:
    """A table's group, for its members. All others are told null, as at a table with none."""
    group = await founding.of_table(visit.site.db, room.table, visit.guest_id)
    return GroupOfTable(group=group and _link(group, visit))


@router.post("/groups/{group_id}/members")
async def join_group(group_id: str, visit: Anyone, guest: Caller) -> GroupInfo:
    """Joining again changes nothing."""
    group = await _amend(group_id, visit, lambda group: group.join(guest, visit.now()))
    return await _described(group, visit)


@router.delete("/groups/{group_id}/members/me", status_code=204)
async def leave_group(group_id: str, visit: Anyone, guest: Caller, once: Repeatable) -> None:
    """An owner's place goes to the member of longest standing. The last to leave ends the group."""

    def leave(group: Group) -> None:
        group.require_member(guest.id)
        group.leave(guest.id)

    await once.settle(lambda: _amend(group_id, visit, leave, once))


@router.delete("/groups/{group_id}/members/{member_id}")
async def remove_member(
    group_id: str, member_id: str, visit: Anyone, once: Repeatable
) -> GroupInfo:
    """For the owner. The group's present link does not let that guest back in."""
    return await _as_owner(group_id, visit, once, lambda group: group.remove(member_id))


@router.patch("/groups/{group_id}")
async def rename_group(
    group_id: str, body: GroupNaming, visit: Anyone, once: Repeatable
) -> GroupInfo:
    """For the owner."""
    return await _as_owner(group_id, visit, once, lambda group: group.rename(body.name))


@router.put("/groups/{group_id}/owner")
async def hand_over_group(
    group_id: str, body: Successor, visit: Anyone, once: Repeatable
) -> GroupInfo:
    """For the owner, who stays a member."""
    return await _as_owner(group_id, visit, once, lambda group: group.hand_over(body.member))


@router.post("/groups/{group_id}/link")
async def replace_link(group_id: str, visit: Anyone, once: Repeatable) -> GroupInfo:
    """For the owner. The group gets a new id, and the old one stops working for everybody."""
    return await _as_owner(group_id, visit, once, Group.replace_link)
