"""For players who come and go: standing orders, and what has happened since they left."""

from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from msgspec.json import encode
from pydantic import BaseModel, Field

from app.engine import say
from app.history import recap
from app.rooms.audience import orders_of
from app.rooms.faults import reported
from app.store import bookmarks
from app.store.bookmarks import Bookmark
from app.store.errors import ConflictError
from app.tables.errors import conflict
from app.tables.record import Asking
from app.tables.shapes import NoticeInfo, moment
from app.tables.slow import orders
from app.web import limits
from app.web.access import Anyone, Caller, Changed, Watched
from app.web.inputs import Body
from app.web.openapi import Event, View
from app.web.routes.scrollback import LogEntry
from app.web.tagged import Tagged

router = APIRouter(tags=["slow play"], prefix="/tables/{table_id}")


class NewOrders(Body):
    until_my_turn: bool = Field(False, description="Pass until play waits for a move of mine.")
    ask: Asking = Field("always", description="Which chances to react wait for me otherwise.")


class OrdersInfo(BaseModel):
    until_my_turn: bool
    ask: Asking
    prompt: str | None = Field(description="The id of an open prompt that orders could answer.")
    passing: bool = Field(description="The server will answer it.")


class Recap(BaseModel):
    left_at: datetime | None = Field(description="When the caller last said what they had seen.")
    first: int = Field(description="The first move that the caller has not seen.")
    last: int | None = Field(description="The latest move.")
    entries: list[LogEntry] = Field(description="The oldest comes first.")
    whole: bool = Field(description="No earlier entries were left out for being too many.")
    chat: list[dict[str, Any]] = Field(description="What others have said, as on the socket.")
    notices: list[NoticeInfo]


class MissedMove(BaseModel):
    seq: int
    ops: list[dict[str, Any]] = Field(description="RFC 6902, against the view before.")
    events: list[Event]


class MissedMoves(BaseModel):
    seq: int
    view: View
    moves: list[MissedMove]


def _json(content: object) -> Response:
    return Response(encode(content), media_type="application/json")


@router.get("/orders")
async def get_orders(room: Watched, guest: Caller) -> OrdersInfo:
    room.table.require_seat(guest.id)
    return OrdersInfo(**orders_of(room.table, room.audience.shown, guest.id))


@router.patch("/orders")
async def give_orders(body: NewOrders, room: Changed, guest: Caller) -> OrdersInfo:
    """Change the caller's standing orders that are given. Nobody else is told."""
    changes = body.model_dump(exclude_unset=True)
    await room.amend(lambda table: orders.give(table, guest.id, **changes))
    return await get_orders(room, guest)


@router.put("/seen", status_code=204)
async def mark_seen(room: Watched, guest: Caller, visit: Anyone) -> None:
    """Note that the caller has seen all that has happened so far. Nobody else is told."""
    visit.spend(limits.MOVES)
    table, (_, seq, said) = room.table, room.journal.position
    table.require_seat(guest.id)
    mark = Bookmark(visit.now(), seq, said, table.notices[-1].id if table.notices else 0)
    with suppress(ConflictError):  # Another device has just done so, or the seat has gone.
        await visit.site.db.write(*bookmarks.place(table.id, guest.id, mark))


@router.get("/recap", response_model=Recap)
async def get_recap(room: Watched, guest: Caller, visit: Anyone) -> Response:
    """What the caller's seat has heard, and been told, since their last `PUT /seen`."""
    db, table, (_, last, said) = visit.site.db, room.table, room.journal.position
    seat = table.require_seat(guest.id)
    mark = await bookmarks.find(db, table.id, guest.id)
    first = recap.first_unseen(mark)
    told_from = max(first, (last or 0) - recap.MOST_MOVES + 1)
    events = [] if last is None else await recap.missed_events(db, table.id, seat, told_from, last)
    return _json(
        {
            "left_at": mark.at and moment(mark.at),
            "first": first,
            "last": last,
            "entries": [{"seq": seq, "event": event} for seq, event in events],
            "whole": told_from == first,
            "chat": await recap.missed_chat(db, table, guest.id, mark, said),
            "notices": [notice for notice in table.notices if notice.id > mark.notice],
        }
    )


@router.get("/recap/moves", response_model=MissedMoves)
async def get_missed_moves(
    room: Watched,
    guest: Caller,
    visit: Anyone,
    tagged: Tagged,
    first: Annotated[int, Query(ge=0)] = 0,
) -> Response:
    """The caller's view before move `first`, and the moves since then, or the latest of them."""
    visit.spend(limits.CHANGES)
    table, last = room.table, room.journal.seq
    seat = table.require_seat(guest.id)
    if last is None:
        raise conflict("not_started", say("The game has not started, so nobody has moved."))
    start = max(first - 1, last - recap.MOST_MOVES, recap.earliest_view(table, seat, guest.id))
    with reported(table.game, "upgrade"):
        return await tagged.made(
            lambda: recap.playback(visit.site.db, table, seat, min(start, last), last)
        )
