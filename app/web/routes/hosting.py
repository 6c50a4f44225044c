"""What a table's host can do."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends
from msgspec import DecodeError
from msgspec.json import decode
from pydantic import Field, HttpUrl, model_validator

from app.engine.bots import Level
from app.groups import register
from app.tables import bots, hosting, seating, succession
from app.tables.record import Table
from app.tables.shapes import TableInfo
from app.web.access import Anyone, Caller, Changed
from app.web.inputs import Body, SeatNumber
from app.web.repeats import Repeatable
from app.web.routes.play import Switch
from app.web.routes.tables import Seated, TableRules

router = APIRouter(tags=["hosting"], prefix="/tables/{table_id}")

T = TypeVar("T")


class Hosted:
    """A table, as changed by a caller who must be its host."""

    def __init__(
        self, room: Changed, guest: Caller, visit: Anyone, once: Repeatable, rev: int | None = None
    ) -> None:
        self._room, self._guest, self._origin, self._rev = room, guest, visit.origin, rev
        self._once = once

    async def amend(self, edit: Callable[[Table], T]) -> T:
        def as_host(table: Table) -> T:
            table.require_host(self._guest.id)
            hosting.require_revision(table, self._rev)
            return edit(table)

        return await self._room.amend(as_host, once=self._once)

    async def change(self, edit: Callable[[Table], None]) -> TableInfo:
        await self.amend(edit)
        return self._room.describe(self._origin)


Host = Annotated[Hosted, Depends()]


class Order(Body):
    order: Annotated[list[SeatNumber], Field(max_length=99)] | None = Field(
        None, description="The present seats in their new order. Leave it out to shuffle."
    )


class NewBot(Body):
    level: Level = "normal"

    @model_validator(mode="before")
    @classmethod
    def _of_any_content_type(cls, body: object) -> object:
        """The first release read no body here, so programs may send any."""
        if not isinstance(body, bytes):
            return body if isinstance(body, dict) else {}
        try:
            return decode(body, type=dict)
        except DecodeError:
            return {}


class Strength(Body):
    level: Level


class Heir(Body):
    seat: SeatNumber


class Call(Body):
    url: HttpUrl | None = Field(description="Null takes the link down.")


@router.post("/bots")
async def add_bot(host: Host, body: NewBot | None = None) -> Seated:
    level = (body or NewBot()).level
    return Seated(seat=await host.amend(lambda table: seating.add_bot(table, level)))


@router.put("/seats/{seat}/level")
async def set_level(seat: int, body: Strength, host: Host) -> TableInfo:
    """Change how well a bot plays, before the start."""
    return await host.change(lambda table: bots.set_level(table, seat, body.level))


@router.post("/start")
async def start(host: Host) -> TableInfo:
    return await host.change(hosting.start)


@router.patch("")
async def configure(body: TableRules, host: Host, visit: Anyone, guest: Caller) -> TableInfo:
    """Change the fields given.

    In play, only `spectators`, `locked`, `bot_delay_ms`, `quiet_bots`, `window_factor` and
    `window_seconds` can change.
    """
    changes = {name: getattr(body, name) for name in body.model_fields_set}
    if "group" in changes:
        changes["group"] = await register.key_for_member(visit.site.db, body.group, guest.id)
    return await host.change(lambda table: hosting.configure(table, changes))


@router.put("/order")
async def reorder(body: Order, host: Host) -> TableInfo:
    return await host.change(lambda table: hosting.reorder(table, body.order))


@router.delete("/seats/{seat}")
async def remove(seat: int, host: Host) -> TableInfo:
    """Remove a player or a bot before the start. A removed player cannot come back."""
    return await host.change(lambda table: hosting.remove(table, seat))


@router.put("/seats/{seat}/muted")
async def mute(seat: int, body: Switch, host: Host) -> TableInfo:
    return await host.change(lambda table: hosting.mute(table, seat, body.on))


@router.put("/call", status_code=204)
async def pin_call(body: Call, host: Host) -> None:
    """Pin a link to the group's voice call. The sockets of those with a seat are told it."""
    await host.amend(lambda table: hosting.pin_call(table, str(body.url) if body.url else None))


@router.post("/host/claim")
async def claim_hosting(room: Changed, guest: Caller, visit: Anyone, once: Repeatable) -> TableInfo:
    """Any player's way to take over before the start, once the table shows `host_away`."""
    await room.amend(
        lambda table: succession.claim(table, guest.id, room.presence.connected), once=once
    )
    return room.describe(visit.origin)


@router.put("/host")
async def hand_over(body: Heir, host: Host) -> TableInfo:
    return await host.change(lambda table: hosting.hand_over(table, body.seat))
