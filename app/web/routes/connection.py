"""How a request looks once it has come through whatever stands in front of the server."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from app.web.access import Anyone
from app.web.forwarding import FORWARDED, Forwarded

router = APIRouter(tags=["operations"])


class Arrival(BaseModel):
    address: str = Field(description="The caller's, as rate limits count it.")
    forwarded: Forwarded = Field(description="What became of the X-Forwarded-For header.")
    url: str = Field(description="What the links that the server makes begin with.")


@router.get("/connection")
async def describe_connection(visit: Anyone, request: Request) -> Arrival:
    """What `thieves-table doctor` compares with what it sent."""
    assert request.client
    return Arrival(
        address=request.client.host, forwarded=request.scope[FORWARDED], url=visit.origin
    )


@router.get("/tables/{table_id}/ws", include_in_schema=False)
async def socket_without_upgrade(visit: Anyone) -> None:
    visit.site.advice.give("proxy_drops_websockets")
    raise HTTPException(426, headers={"Upgrade": "websocket"})
