"""One node, serving until it is told to stop."""

import asyncio
import socket
import sys

import uvicorn

from app.store.database import Database
from app.web.application import create_app
from app.web.collector import collect_garbage
from app.web.limits import LARGEST_MESSAGE
from app.web.outlet import Outlet
from app.web.settings import Settings

KEEP_ALIVE_SECONDS = 30
"""A proxy must let an idle connection go sooner, or it will send a request into a closing one."""


async def serve(settings: Settings, db: Database, listener: socket.socket) -> None:
    config = uvicorn.Config(
        create_app(settings, db),
        ws=Outlet,
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # It would double the memory of a connection.
        ws_ping_interval=5,
        ws_ping_timeout=5,
        proxy_headers=False,  # The application reads them itself.
        timeout_graceful_shutdown=10,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        access_log=False,
        log_config=None,
        server_header=False,
    )
    sys.setswitchinterval(0.0005)  # The loop waits this long for an undo's trial, at each syscall.
    collector = asyncio.create_task(collect_garbage())
    try:
        await uvicorn.Server(config).serve([listener])
    finally:
        collector.cancel()
