"""Opening, finding, joining and leaving tables."""

import io
from datetime import datetime
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from app.groups import register
from app.guests import identity
from app.rooms import listings
from app.rooms.lobby import ruleset_of
from app.tables import lending, seating, votes
from app.tables.attendance import Attendance
from app.tables.errors import RefusalError
from app.tables.portraits import Portrait
from app.tables.record import HUMAN_PACE_MS, ClockMode, Pace, Rules, Status, Table, Visibility
from app.tables.shapes import TableInfo, moment
from app.web import limits
from app.web.access import Anyone, Caller, Changed, Visit, Watched
from app.web.inputs import Body, Word
from app.web.repeats import Repeatable

router = APIRouter(tags=["tables"])

SVG: dict[int | str, dict[str, Any]] = {200: {"content": {"image/svg+xml": {}}}}


class TableRules(Body):
    visibility: Visibility = "private"
    spectators: bool = True
    locked: bool = False
    options: dict[str, Any] = {}
    bot_delay_ms: Annotated[int, Field(ge=0, le=3_600_000)] = HUMAN_PACE_MS
    quiet_bots: bool = Field(False, description="Bots say nothing in the table's talk.")
    advice: bool = Field(False, description="A player may ask what a bot would do in their place.")
    clock_mode: ClockMode = "off"
    clock_seconds: Annotated[int, Field(ge=1, le=7 * 86_400)] = 90
    reveal_whispers: bool = False
    window_factor: Annotated[int, Field(ge=1, le=10)] = 1
    group: Word | None = Field(None, description="The id of a group that the caller is in.")
    pace: Pace = Field("live", description="`slow` makes the clock an enforced day, by default.")
    window_seconds: Annotated[int, Field(ge=1, le=7 * 86_400)] = Rules().window_seconds
    starts_with: Annotated[int, Field(ge=1, le=99)] | None = None


class NewTable(TableRules):
    game: Word
    seed: Word | None = None
    pack: Word | None = None


class Invitation(Body):
    code: Annotated[str, Field(min_length=1, max_length=2000)]


class Likeness(Body):
    portrait: Portrait


class Seated(BaseModel):
    seat: int


class Joined(Seated):
    table: str


class CardIcon(BaseModel):
    name: str
    count: int | None
    sign: str


class Card(BaseModel):
    key: str
    name: str
    group: str
    text: str
    copies: int
    flavour: str
    facts: dict[str, Any]
    picture: str | None = Field(None, description="Which of the game's pictures it bears.")
    icons: list[CardIcon] | None = Field(None, description="What it does, as a short line.")
    message: dict[str, Any] | None = Field(None, description="What a translation needs.")


class CardList(BaseModel):
    cards: list[Card]


class Door(BaseModel):
    game: str
    status: Status
    seats: list[int] = Field(description="The seats that a newcomer could ask for.")
    bots: list[int] = Field(description="Which of those are bots'.")
    asking: bool = Field(description="The table is voting on the caller's request.")
    admitted: bool
    namesake: int | None = Field(description="The one of those whose player has the caller's name.")
    carries_at: datetime | None = Field(description="When the caller gets in, if nobody objects.")
    barred: str | None = Field(description="Why the caller may not ask, if they may not.")


@router.post("/tables", status_code=201)
async def create_table(body: NewTable, visit: Anyone, guest: Caller, once: Repeatable) -> TableInfo:
    visit.spend_on_a_table()
    lobby = visit.site.lobby
    pack = await lobby.packs.choose(ruleset_of(body.game), body.pack, guest.id)
    rules = body.model_dump(include=set(TableRules.model_fields), exclude_unset=True)
    rules["group"] = await register.key_for_member(visit.site.db, body.group, guest.id)
    room = await lobby.open_table(guest, body.game, rules, body.seed, pack, once)
    return room.describe(visit.origin)


@router.get("/tables")
async def list_tables(
    visit: Anyone,
    mine: bool = False,
    ongoing: Annotated[bool, Query(description="Leave out tables that have ended.")] = False,
    unseen: Annotated[
        bool, Query(description="Keep, and mark, slow games whose end the caller has not seen.")
    ] = False,
    cursor: str | None = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 50,
) -> listings.TablePage:
    """Public tables that have not ended, or all of the caller's. The newest come first."""
    if mine:
        visit.require_guest()
    return await listings.list_tables(
        visit.site.lobby,
        visit.guest_id,
        visit.origin,
        mine=mine,
        ongoing=ongoing,
        unseen=unseen,
        cursor=cursor,
        limit=limit,
    )


@router.get("/tables/{table_id}")
async def get_table(room: Watched, visit: Anyone) -> TableInfo:
    return room.describe(visit.origin)


@router.get("/tables/{table_id}/cards", response_model=CardList)
async def list_cards(room: Watched, visit: Anyone) -> Response:
    """Every different card of the table's pack. Views name cards by these keys."""
    return Response(await card_list(visit, room.table), media_type="application/json")


async def card_list(visit: Visit, table: Table) -> bytes:
    return b'{"cards":%b}' % await visit.site.lobby.packs.cards(table)


def qr_code(link: str) -> Response:
    image = io.BytesIO()
    segno.make_qr(link).save(image, "svg", light="white", omitsize=True, border=3)
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.get("/tables/{table_id}/qr", response_class=Response, responses=SVG)
async def invite_qr(room: Watched, visit: Anyone) -> Response:
    """The invite link as a QR code."""
    return qr_code(room.describe(visit.origin).url)


@router.get("/tables/{table_id}/door")
async def knock(table_id: str, visit: Anyone, guest: Caller) -> Door:
    """What a late friend needs in order to ask for a seat, even where nobody may watch."""
    room = await visit.room(table_id)
    table, connected = await room.current(), room.presence.connected
    numbers = range(len(table.seats)) if table.status == "playing" else ()
    free = [seat for seat in numbers if lending.can_be_asked_for(table, connected, seat)]
    asked = next((v for v in votes.open_votes(table, visit.now()) if v.mover.id == guest.id), None)
    barred = seating.bar_to(table, guest.id)
    return Door(
        game=table.game,
        status=table.status,
        seats=free,
        bots=[seat for seat in free if table.seats[seat].guest is None],
        asking=asked is not None,
        admitted=table.admits(guest.id),
        namesake=next((seat for seat in free if lending.namesake(table.seats[seat], guest)), None),
        carries_at=moment(asked.carries_at) if asked and asked.carries_at else None,
        barred=barred.message if barred else None,
    )


@router.post("/tables/{table_id}/seats")
async def take_seat(room: Changed, guest: Caller) -> Seated:
    return Seated(seat=await room.amend(lambda table: seating.join(table, guest)))


@router.post("/join")
async def join_by_code(body: Invitation, visit: Anyone, guest: Caller) -> Joined:
    """Take a seat at the table with this short code, in any case and spacing, or this link.

    If it is full or has started, the refusal has the table's id in `table`.
    """
    visit.spend_for_address(limits.GUESSES)
    room = await visit.site.lobby.room_for_code(body.code)
    try:
        return Joined(table=room.table.id, seat=(await take_seat(room, guest)).seat)
    except RefusalError as refusal:
        if guest.id not in room.table.players and (barred := seating.bar_to(room.table, guest.id)):
            raise barred from None
        refusal.details["table"] = room.table.id
        raise


@router.delete("/tables/{table_id}/seats/me", status_code=204)
async def leave(room: Changed, guest: Caller, visit: Anyone, once: Repeatable) -> None:
    """Leave an open table; in a started game, hand the seat to a stand-in."""

    def edit(table: Table, here: Attendance) -> None:
        seating.leave(table, guest.id, here)

    await once.settle(lambda: visit.site.lobby.amend(room.table.id, edit, *once.note()))


@router.put("/tables/{table_id}/seats/me/portrait")
async def set_portrait(body: Likeness, room: Changed, guest: Caller, visit: Anyone) -> TableInfo:
    """Change the caller's portrait at this table, and remember it for later ones."""
    await room.amend(lambda table: seating.set_portrait(table, guest.id, body.portrait))
    await identity.change(visit.site.db, guest, portrait=body.portrait)
    return room.describe(visit.origin)


@router.post("/tables/{table_id}/seats/me/reclaim")
async def reclaim(room: Changed, guest: Caller) -> Seated:
    """Take one's own seat back, from a stand-in or from whoever the table lent it to."""
    return Seated(seat=await room.amend(lambda table: lending.reclaim(table, guest.id)))
