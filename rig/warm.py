"""Imported once by the process that servers are forked from: all that a start would repeat."""

import gc

import redis.asyncio  # noqa: F401
from fastapi.routing import iter_route_contexts
from sqlalchemy.dialects.postgresql import asyncpg  # noqa: F401

import app.cli.main
import app.web.server  # noqa: F401
from app.games import GAMES
from app.web.application import routes

list(iter_route_contexts(routes()))  # FastAPI builds a route when it first looks at it.
for rules in GAMES.values():
    rules.house_pack  # noqa: B018
gc.freeze()
