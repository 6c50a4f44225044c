"""Packs: each game's own and its format, and the ones that guests upload."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from app.engine import say
from app.engine.pack_check import check_pack, schema_of
from app.engine.pack_reference import reference
from app.engine.pack_text import Fault, PackError
from app.games import GAMES
from app.rooms.packs import canonical
from app.store import packs as stored
from app.tables.errors import RefusalError, too_many
from app.web import limits
from app.web.access import Anyone, Caller
from app.web.routes.games import Rules

router = APIRouter(tags=["packs"])

MOST_PACKS = 200
RAW_BODY = {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}


class StoredPack(BaseModel):
    id: str
    game: str
    name: str


class UploadedPack(StoredPack):
    warnings: list[str] = Field([], description="What had to be assumed. Left out if nothing did.")


class PackList(BaseModel):
    packs: list[StoredPack]


def _text(media_type: str) -> dict[str, Any]:
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}


@router.get("/games/{game}/pack", **_text("application/toml"))
async def house_pack(rules: Rules) -> Response:
    return Response(rules.house_pack_source, media_type="application/toml")


@router.get("/games/{game}/pack/schema")
async def pack_schema(rules: Rules) -> dict[str, Any]:
    return schema_of(rules)


@router.get("/games/{game}/pack/reference", **_text("text/markdown"))
async def pack_reference(rules: Rules) -> Response:
    """Every key and effect verb of the game's packs."""
    return Response(reference(rules), media_type="text/markdown")


@router.post(
    "/packs",
    status_code=201,
    response_model_exclude_defaults=True,
    openapi_extra={"requestBody": RAW_BODY},
)
async def upload_pack(request: Request, visit: Anyone, guest: Caller) -> UploadedPack:
    """Keep a pack for the caller's own tables. A refusal lists its `faults`."""
    visit.spend(limits.UPLOADS)
    visit.spend_for_address(limits.UPLOADS)
    node = visit.site.lobby.node
    if node.policy.quotas and len(await stored.owned(node.db, guest.id)) >= MOST_PACKS:
        raise too_many(
            say("You have {most} packs, the most that one guest may keep.", most=MOST_PACKS)
        )

    async def checking() -> Callable[[], _Checked]:
        return partial(_check, await request.body())

    warnings, faults, game, name, content = await visit.have_done(node.pack_workshop, checking)
    if faults:
        message = "\n".join([*warnings, *map(str, faults)])
        raise RefusalError(422, "invalid_pack", message, faults=[f._asdict() for f in faults])
    kept = await visit.site.lobby.packs.keep_json(GAMES[game], name, content, owner=guest.id)
    return UploadedPack(id=kept.id, game=game, name=name, warnings=warnings)


class _Checked(NamedTuple):
    warnings: list[str]
    faults: Sequence[Fault]
    game: str = ""
    name: str = ""
    content: bytes = b""


def _check(source: bytes) -> _Checked:
    warnings: list[str] = []
    try:
        pack = check_pack(source, GAMES, warnings.append)
    except PackError as error:
        return _Checked(warnings, error.faults)
    return _Checked(warnings, (), pack.game, pack.name, canonical(pack))


@router.get("/packs")
async def list_packs(visit: Anyone, guest: Caller) -> PackList:
    """The caller's own packs."""
    return PackList(
        packs=[StoredPack(**row) for row in await stored.owned(visit.site.db, guest.id)]
    )
