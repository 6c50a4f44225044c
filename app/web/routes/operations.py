"""For load balancers and monitoring."""

import asyncio

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel

from app.cluster import metrics
from app.web.access import Visit
from app.web.errors import DOCUMENTED

router = APIRouter(tags=["operations"])


class Health(BaseModel):
    status: str = "ok"


@router.get("/healthz")
async def alive() -> Health:
    return Health()


@router.get("/readyz", responses={503: DOCUMENTED[503]})
async def ready(request: Request) -> Health:
    """The database answers. Redis is not asked: without it, other nodes only hear later."""
    await Visit(request).site.db.ping()
    return Health()


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def prometheus(request: Request) -> Response:
    metrics.ROOMS.set(len(Visit(request).site.lobby.rooms))
    metrics.WAITING.set(len(Visit(request).site.line))
    metrics.TASKS.set(len(asyncio.all_tasks()))
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
