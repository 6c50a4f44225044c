"""All that has happened and been said at a table, a page at a time."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from msgspec.json import encode
from pydantic import BaseModel, Field

from app.history import scrollback
from app.web.access import Anyone, Viewer, Watched
from app.web.openapi import Event

router = APIRouter(tags=["play"], prefix="/tables/{table_id}")

Limit = Annotated[int, Query(ge=1, le=500)]
USUAL_LIMIT = 100


class LogEntry(BaseModel):
    seq: int
    event: Event
    to: list[int] = Field([], description="With `seat=all`, who heard a private event.")


class LogPage(BaseModel):
    entries: list[LogEntry] = Field(description="The oldest comes first.")
    next: str | None = Field(description="The cursor of the page before this one.")


class ChatPage(BaseModel):
    chat: list[dict[str, Any]] = Field(description="Messages as on the socket, the oldest first.")
    next: str | None = Field(description="The cursor of the page before this one.")


@router.get("/log", response_model=LogPage)
async def get_log(
    room: Watched,
    visit: Anyone,
    viewer: Viewer,
    cursor: str | None = None,
    limit: Limit = USUAL_LIMIT,
) -> Response:
    """All that the caller's seat has heard. The first page is the latest."""
    seat, seq = room.table.seat_of(viewer), room.journal.seq
    last = -1 if seq is None else seq
    page = await scrollback.log_page(visit.site.db, room.table.id, last, seat, cursor, limit)
    return Response(encode(page), media_type="application/json")


@router.get("/chat", response_model=ChatPage)
async def get_chat(
    room: Watched, viewer: Viewer, cursor: str | None = None, limit: Limit = USUAL_LIMIT
) -> Response:
    """The talk, whispers and narration that reached the caller. The first page is the latest."""
    page = await room.talk.page(viewer, cursor, limit)
    return Response(encode(page), media_type="application/json")
