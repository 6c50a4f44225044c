"""Imported once by the process that servers are forked from: all that a start would repeat."""

import gc
from functools import partial

import brotli
import redis.asyncio  # noqa: F401
from fastapi.routing import iter_route_contexts
from sqlalchemy.dialects.postgresql import asyncpg  # noqa: F401

import app.cli.main
import app.web.server  # noqa: F401
from app.games import GAMES
from app.web.application import routes
from app.web.assets import CODINGS

list(iter_route_contexts(routes()))  # FastAPI builds a route when it first looks at it.
for rules in GAMES.values():
    rules.house_pack  # noqa: B018
CODINGS["br"] = partial(brotli.compress, quality=1)  # Each server compresses every file afresh.
gc.freeze()
