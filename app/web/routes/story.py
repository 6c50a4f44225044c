"""Writing a story together, and mending it. All but a stop can be done after the end too."""

from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import Field

from app.tables import corrections, stops
from app.tables.chat import ID_PATTERN
from app.tables.record import Table
from app.tables.shapes import TableInfo
from app.web import limits
from app.web.access import Anyone, Caller, Changed
from app.web.inputs import Body, ChatText, Phrase, Word
from app.web.repeats import Repeatable
from app.web.routes.play import set_clock

router = APIRouter(tags=["story"], prefix="/tables/{table_id}")


class Passage(Body):
    text: ChatText
    closing: bool = Field(False, description="A new passage is to come last in the book.")


class Corrections(Body):
    texts: Annotated[dict[Word, Phrase], Field(max_length=20)] = Field(
        description="New texts, by their keys in the public view's `correctable`."
    )


@router.put("/story/{message}", status_code=204)
async def write(
    message: Annotated[str, Path(pattern=f"^{ID_PATTERN}$")],
    body: Passage,
    room: Changed,
    guest: Caller,
    visit: Anyone,
) -> None:
    """Add a passage under a new id of the caller's choosing, or edit one that they wrote."""
    visit.spend(limits.CHAT)
    await room.make(lambda: room.talk.write(guest.id, message, body.text, closing=body.closing))


@router.delete("/story/{message}", status_code=204)
async def strike(message: Word, room: Changed, guest: Caller) -> None:
    """Strike any passage, or the house's line `SEQ.N`. Who asked is neither shown nor kept."""
    await room.make(lambda: room.talk.strike(guest.id, message))


@router.put("/corrections", status_code=204)
async def correct(body: Corrections, room: Changed, guest: Caller) -> None:
    """Correct words that the caller's seat typed into a move, such as a character's name."""

    def edit(table: Table) -> None:
        shown = room.audience.shown
        corrections.correct(table, guest.id, shown and shown.frame.view(None)["public"], body.texts)

    await room.amend(edit)


@router.post("/stop")
async def stop(room: Changed, guest: Caller, visit: Anyone, once: Repeatable) -> TableInfo:
    """Ask to drop a subject, which stops play for all. Who asked is neither shown nor kept."""
    await set_clock(room, guest.id, once, lambda table, wait, time, _: stops.ask(table, wait, time))
    return room.describe(visit.origin)


@router.post("/go-on")
async def go_on(room: Changed, guest: Caller, visit: Anyone, once: Repeatable) -> TableInfo:
    """Be counted among those who are ready for play to go on."""
    await set_clock(
        room,
        guest.id,
        once,
        lambda t, wait, time, _: stops.go_on(t, wait, time, guest.id, room.presence.connected),
    )
    return room.describe(visit.origin)
