"""Making, joining, reading and running groups."""

from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field

from app.groups import founding, register
from app.groups.record import Group
from app.web import limits
from app.web.access import Anyone, Caller, checked_table_id
from app.web.inputs import Body, GroupName, Word

router = APIRouter(tags=["groups"])


class GroupNaming(Body):
    name: GroupName


class NewGroup(GroupNaming):
    table: Word | None = Field(None, description="A finished table that the caller played at.")


class GroupLink(BaseModel):
    id: str
    name: str
    url: str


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


@router.post("/groups", status_code=201)
async def create_group(body: NewGroup, visit: Anyone, guest: Caller) -> GroupLink:
    visit.spend(limits.GROUPS)
    lobby = visit.site.lobby
    if body.table:
        group = await founding.found_on_table(lobby, guest, body.name, checked_table_id(body.table))
    else:
        group = await founding.found(lobby, guest, body.name)
    return GroupLink(id=group.id, name=group.name, url=group.url(visit.origin))


@router.get("/groups/{group_id}")
async def get_group(group: Joined, visit: Anyone) -> GroupLink:
    return GroupLink(id=group.id, name=group.name, url=group.url(visit.origin))


@router.post("/groups/{group_id}/members")
async def join_group(group_id: str, visit: Anyone, guest: Caller) -> GroupLink:
    visit.spend(limits.CHANGES)
    group = await register.amend(visit.site.db, group_id, lambda g: g.join(guest, visit.now()))
    return GroupLink(id=group.id, name=group.name, url=group.url(visit.origin))
