"""What any player can do once the game is under way."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from app.cluster.once import Once
from app.rooms.room import Room
from app.tables import auto_pass, seating, stops, turn_clock, votes
from app.tables.record import Motion, Table
from app.tables.shapes import TableInfo
from app.tables.standing import Standing
from app.web import limits
from app.web.access import Anyone, Caller, Changed, Viewer, Watched
from app.web.inputs import Action, Body, SeatNumber, Word
from app.web.openapi import View
from app.web.repeats import Repeatable

router = APIRouter(tags=["play"], prefix="/tables/{table_id}")


class Switch(Body):
    on: bool


class Proposal(Body):
    motion: Motion
    seat: SeatNumber | None = None
    returning: bool | None = Field(
        None,
        description="With `take_seat`: the caller is the seat's own player in a new browser. "
        "By default, whether they have that player's name.",
    )


class Ballot(Body):
    agree: bool


class NextGame(Body):
    game: Word | None = None


class SeatView(BaseModel):
    seq: int | None
    seat: int | None
    view: View | None
    may_undo: bool = Field(False, description="The caller may ask to take the latest move back.")


class Committed(BaseModel):
    seq: int


class Proposed(BaseModel):
    vote: str


@router.get("/view", response_model=SeatView, response_model_exclude_unset=True)
async def get_view(room: Watched, viewer: Viewer) -> dict[str, Any]:
    seat, last = room.table.seat_of(viewer), room.audience.shown
    seen = {"seq": last and last.seq, "seat": seat, "view": last and last.frame.view(seat)}
    return seen | {"may_undo": True} if room.audience.may_undo(room.table, viewer) else seen


@router.post("/actions")
async def act(table_id: str, body: Action, visit: Anyone, guest: Caller) -> Committed:
    """The same move as `act` on the socket. Sent again with the same id, it acts once."""
    visit.spend(limits.MOVES)
    room = await visit.room(table_id)
    return Committed(seq=await room.act(guest.id, body.id, body.prompt, body.answer))


@router.put("/stand-in")
async def set_stand_in(body: Switch, room: Changed, guest: Caller, visit: Anyone) -> TableInfo:
    await room.amend(lambda table: seating.set_stand_in(table, guest.id, body.on))
    return room.describe(visit.origin)


@router.put("/auto-pass", status_code=204)
async def set_auto_pass(body: Switch, room: Changed, guest: Caller) -> None:
    """Have the server answer the caller's `forced` prompts. Nobody else is told."""
    await room.amend(lambda table: auto_pass.switch(table, guest.id, on=body.on))


async def set_clock(
    room: Room, guest_id: str, once: Once, edit: Callable[[Table, Standing, int, int], None]
) -> None:
    def as_player(table: Table) -> None:
        seat = table.require_seat(guest_id)
        table.require_playing()
        assert room.standing
        edit(table, room.standing, room.node.time(), seat)

    await room.amend(as_player, once=once)


@router.put("/pause")
async def pause(
    body: Switch, room: Changed, guest: Caller, visit: Anyone, once: Repeatable
) -> TableInfo:
    """Stop or restart the clocks and the bots. Who asked is neither shown nor kept."""

    def edit(table: Table, standing: Standing, time: int, _: int) -> None:
        stops.set_pause(table, standing, time, guest.id, room.presence.connected, body.on)

    await set_clock(room, guest.id, once, edit)
    return room.describe(visit.origin)


@router.post("/more-time")
async def more_time(room: Changed, guest: Caller, visit: Anyone, once: Repeatable) -> TableInfo:
    await set_clock(room, guest.id, once, turn_clock.give_more_time)
    return room.describe(visit.origin)


@router.post("/votes")
async def propose(body: Proposal, room: Changed, guest: Caller, once: Repeatable) -> Proposed:
    """Move to abandon the game, to seat a stand-in, to be lent a seat, or to undo one's move."""
    if body.motion == "undo" and body.seat is None:
        return Proposed(vote=await room.ask_to_undo(guest, once))

    def edit(table: Table) -> str:
        return votes.propose(table, room.attendance, guest, body.motion, body.seat, body.returning)

    return Proposed(vote=await room.amend(edit, once=once))


@router.put("/votes/{vote}", status_code=204)
async def cast(vote: str, body: Ballot, room: Changed, guest: Caller, once: Repeatable) -> None:
    await room.amend(
        lambda table: votes.cast(table, room.attendance, guest.id, vote, agree=body.agree),
        once=once,
    )


@router.post("/rematch")
async def rematch(
    room: Changed, guest: Caller, visit: Anyone, body: NextGame | None = None
) -> TableInfo:
    """The table that the whole group moves on to, opened by whoever asks first."""
    visit.spend_on_a_table()
    following = await visit.site.lobby.rematch(room, guest, body.game if body else None)
    following.table.require_admitted(guest.id)
    return following.describe(visit.origin)
