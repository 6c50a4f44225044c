"""Becoming a guest, moving to another device, and being forgotten."""

from datetime import datetime

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from app.guests import devices, erasure, identity
from app.tables.shapes import moment
from app.web import limits
from app.web.access import COOKIE, Anyone, Caller, Visit, checked_table_id
from app.web.inputs import Body, GuestName, Word

router = APIRouter(tags=["guests"])


class Naming(Body):
    name: GuestName


class Code(Body):
    code: Word


class Destination(Body):
    table: Word | None = Field(None, description="The table that the other device should open.")


class GuestInfo(BaseModel):
    id: str
    name: str


class Session(GuestInfo):
    token: str
    table: str | None = None


class Whoami(BaseModel):
    guest: GuestInfo | None


class Transfer(BaseModel):
    code: str
    expires_at: datetime
    qr: str = Field(description="A data URI of an SVG that holds the code, for a camera.")


class Recovery(BaseModel):
    code: str


def _signed_in(visit: Visit, response: Response, session: identity.Session) -> Session:
    visit.set_cookie(response, session.token)
    guest = session.guest
    return Session(id=guest.id, name=guest.name, token=session.token, table=session.table_id)


@router.post("/guests", status_code=201, response_model_exclude_none=True)
async def create_guest(body: Naming, visit: Anyone, response: Response) -> Session:
    visit.spend_for_address(limits.GUESTS)
    return _signed_in(visit, response, await identity.create(visit.site.db, body.name, visit.now()))


@router.get("/guests/me")
async def whoami(visit: Anyone, request: Request, response: Response) -> Whoami:
    """Who the caller is, if anybody. This renews their cookie."""
    if not visit.guest:
        return Whoami(guest=None)
    if "authorization" not in request.headers:
        visit.set_cookie(response, request.cookies[COOKIE])
    return Whoami(guest=GuestInfo(id=visit.guest.id, name=visit.guest.name))


@router.patch("/guests/me")
async def rename(body: Naming, visit: Anyone, guest: Caller) -> GuestInfo:
    """The name for tables joined from now on."""
    visit.spend(limits.CHANGES)
    await identity.rename(visit.site.db, guest, body.name)
    return GuestInfo(id=guest.id, name=body.name)


@router.delete("/guests/me", status_code=204)
async def erase_guest(visit: Anyone, guest: Caller, response: Response) -> None:
    """Erase the caller's name and chat everywhere, and sign out every device."""
    await erasure.erase(visit.site.lobby, guest)
    response.delete_cookie(COOKIE)


@router.post("/guests/me/transfer", status_code=201)
async def create_transfer(
    visit: Anyone, guest: Caller, body: Destination | None = None
) -> Transfer:
    """A code for `POST /sessions` that works once, within five minutes."""
    visit.spend(limits.CHANGES)
    table_id = checked_table_id(body.table) if body and body.table else None
    code, expires_at = await devices.issue_transfer(visit.site.db, guest, table_id, visit.now())
    # In the fragment, which browsers keep to themselves, and only ever drawn, never shown as text.
    qr = segno.make_qr(f"{visit.origin}/me#{code}").svg_data_uri(light="white", omitsize=True)
    return Transfer(code=code, expires_at=moment(expires_at), qr=qr)


@router.post("/guests/me/recovery", status_code=201)
async def create_recovery(visit: Anyone, guest: Caller) -> Recovery:
    """A code for `POST /sessions` that works until the next one is made."""
    visit.spend(limits.CHANGES)
    return Recovery(code=await devices.issue_recovery(visit.site.db, guest))


@router.post("/sessions", status_code=201)
async def create_session(body: Code, visit: Anyone, response: Response) -> Session:
    """Trade a transfer or recovery code for a new token of the same guest."""
    visit.spend_for_address(limits.GUESSES)
    return _signed_in(visit, response, await devices.redeem(visit.site.db, body.code, visit.now()))
