"""Becoming a guest, moving to another device, and being forgotten."""

from datetime import datetime

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from app.guests import devices, erasure, identity
from app.tables.portraits import Portrait
from app.tables.record import Guest
from app.tables.shapes import moment
from app.web import limits
from app.web.access import Anyone, Caller, Visit, checked_table_id
from app.web.inputs import Body, GuestName, Word
from app.web.repeats import Key

router = APIRouter(tags=["guests"])


class Naming(Body):
    name: GuestName
    portrait: Portrait | None = None


class Renaming(Naming):
    """Only the fields that are given change. A null `portrait` forgets the choice."""

    name: GuestName = Field(default_factory=str)


class Code(Body):
    code: Word


class Destination(Body):
    table: Word | None = Field(None, description="The table that the other device should open.")


class GuestInfo(BaseModel):
    id: str
    name: str
    portrait: str | None = Field(description="The one that the guest has picked, if any.")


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


def _described(guest: Guest) -> GuestInfo:
    return GuestInfo.model_validate(guest, from_attributes=True)


def _signed_in(visit: Visit, response: Response, session: identity.Session) -> Session:
    visit.set_cookie(response, session.token)
    return Session(**dict(_described(session.guest)), token=session.token, table=session.table_id)


@router.post("/guests", status_code=201, response_model_exclude={"table"})
async def create_guest(body: Naming, visit: Anyone, response: Response, key: Key = None) -> Session:
    visit.spend_for_address(limits.GUESTS)
    session = await identity.create(visit.site.db, body.name, body.portrait, visit.now(), key)
    return _signed_in(visit, response, session)


@router.post("/guests/nameless", status_code=201, response_model_exclude={"table"})
async def create_nameless_guest(visit: Anyone, response: Response, key: Key = None) -> Session:
    """For a lesson or a practice game. The guest's name is empty until they give one."""
    visit.spend_for_address(limits.GUESTS)
    session = await identity.create(visit.site.db, "", None, visit.now(), key)
    return _signed_in(visit, response, session)


@router.get("/guests/me")
async def whoami(visit: Anyone, request: Request, response: Response) -> Whoami:
    """Who the caller is, if anybody. This renews their cookie."""
    visit.renew_cookie(request, response)
    return who_is(visit)


def who_is(visit: Visit) -> Whoami:
    return Whoami(guest=visit.guest and _described(visit.guest))


@router.patch("/guests/me")
async def rename(body: Renaming, visit: Anyone, guest: Caller) -> GuestInfo:
    """The name and the portrait in groups, and for tables joined from now on."""
    visit.spend(limits.CHANGES)
    changes = body.model_dump(exclude_unset=True)
    return _described(await identity.change(visit.site.db, guest, **changes))


@router.delete("/guests/me", status_code=204)
async def erase_guest(visit: Anyone, guest: Caller, response: Response) -> None:
    """Erase the caller's name and chat everywhere, and sign out every device."""
    await erasure.erase(visit.site.lobby, guest)
    visit.delete_cookie(response)


@router.delete("/guests/me/sessions", status_code=204)
async def sign_out_other_devices(visit: Anyone, guest: Caller) -> None:
    """Revoke every other token of the caller, and their transfer and recovery codes."""
    visit.spend(limits.CHANGES)
    await devices.sign_out_others(visit.site.lobby, guest, visit.credential)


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
async def create_session(body: Code, visit: Anyone, response: Response, key: Key = None) -> Session:
    """Trade a transfer or recovery code for a new token of the same guest."""
    visit.spend_for_address(limits.GUESSES)
    session = await devices.redeem(visit.site.db, body.code, visit.now(), key)
    return _signed_in(visit, response, session)
