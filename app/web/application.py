"""The FastAPI application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from importlib.metadata import version

from fastapi import APIRouter, FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import BaseRoute

from app import bundled
from app.cluster.clock import Clock, SystemClock
from app.cluster.node import Node
from app.games import GAMES
from app.groups import counting
from app.rooms.lobby import Lobby
from app.store.database import Database
from app.web import errors, installing, openapi, pages
from app.web.access import Site
from app.web.assets import Assets
from app.web.connection import serve_socket
from app.web.forwarding import Forwarding
from app.web.guard import Guard
from app.web.limits import Limits
from app.web.routes import (
    alerts,
    connection,
    games,
    groups,
    guests,
    hosting,
    learning,
    operations,
    packs,
    play,
    replays,
    scrollback,
    slow,
    story,
    tables,
)
from app.web.settings import API, Settings


@cache
def routes() -> list[BaseRoute]:
    """They hold no state and are slow to build, so a process's applications share them."""
    router = APIRouter()
    router.add_websocket_route(f"{API}/tables/{{table_id}}/ws", serve_socket)
    # Routes are tried in order, and built when first tried. Probes and files should wait for none.
    for topic in (operations, pages, installing):
        router.include_router(topic.router)
    at_a_table = tables, hosting, play, slow, story, scrollback
    for topic in (games, guests, *at_a_table, replays, packs, groups, alerts, learning):
        router.include_router(topic.router, prefix=API, responses=errors.DOCUMENTED)
    router.include_router(connection.router, prefix=API, responses=errors.DOCUMENTED)
    return router.routes


def create_app(
    settings: Settings, db: Database, clock: Clock | None = None, *, migrate: bool = False
) -> FastAPI:
    """The application over a database, which it closes when it stops."""
    lobby = Lobby(Node(db, settings.policy, clock or SystemClock(), settings.redis_url))
    limits = Limits(enabled=settings.rate_limits)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        if migrate:
            await db.migrate()
        await lobby.start()
        lobby.node.every(60, limits.forget_full_buckets)
        lobby.node.every(counting.EVERY_SECONDS, partial(counting.catch_up, db))
        yield
        await lobby.stop()
        await db.close()

    app = FastAPI(
        title="Thieves' Table",
        version=version("thieves-table"),
        lifespan=lifespan,
        docs_url=None,  # Both would load their scripts from another host.
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.site = Site(settings, db, lobby, limits, Assets(bundled("static"), GAMES.values()))
    app.router.routes.extend(routes())
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=3)
    app.add_middleware(Guard)
    app.add_middleware(Forwarding, settings.trusted_proxies, settings.root, app.state.site.advice)
    errors.install(app)
    app.add_exception_handler(404, pages.nowhere)
    openapi.describe_games(app, GAMES.values())
    return app
