"""One node, serving until it is told to stop."""

import asyncio
import socket
import sys

import uvicorn

from app.store.database import Database
from app.web.application import create_app
from app.web.collector import collect_garbage
from app.web.limits import LARGEST_MESSAGE
from app.web.settings import Settings
from app.web.sockets.direct import Direct, ping_the_quiet

KEEP_ALIVE_SECONDS = 30
"""A proxy must let an idle connection go sooner, or it will send a request into a closing one."""
ACCEPTS_A_TURN = 1 if sys.platform == "win32" else 64
"""uvloop accepts one connection for each listener in each turn of the loop, so it is given copies.

With one, a busy server leaves a crowd in the kernel's queue, and meets each just as it gives up.
"""


async def serve(settings: Settings, db: Database, listener: socket.socket) -> None:
    app = create_app(settings, db)
    config = uvicorn.Config(
        app,
        ws=Direct,
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # `Direct` compresses and pings in its own way.
        ws_ping_interval=None,
        proxy_headers=False,  # The application reads them itself.
        timeout_graceful_shutdown=10,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        access_log=False,
        log_config=None,
        server_header=False,
    )
    sys.setswitchinterval(0.0005)  # The loop waits this long for an undo's trial, at each syscall.
    server = uvicorn.Server(config)
    connections, rooms = server.server_state.connections, app.state.site.lobby.rooms
    chores = (
        asyncio.create_task(collect_garbage(lambda: len(connections) + len(rooms))),
        asyncio.create_task(ping_the_quiet(connections)),
    )
    try:
        await server.serve([listener, *(listener.dup() for _ in range(ACCEPTS_A_TURN - 1))])
    finally:
        for chore in chores:
            chore.cancel()
