"""The libraries, keys and connections that sending needs, each fetched when it is first used.

A server at which nobody has turned alerts on never imports those libraries.
"""

import asyncio
from importlib import import_module
from typing import TYPE_CHECKING

from app.alerts.hosts import Hosts
from app.alerts.parcels import Answer, Parcel
from app.cluster.node import Node
from app.store import server_keys

if TYPE_CHECKING:
    from app.alerts.https import Line
    from app.alerts.push import Pusher

ANSWER_SECONDS = 20


class Postage:
    def __init__(self, node: Node) -> None:
        self._node = node
        self.hosts = Hosts(node.policy.alert_hosts)
        self._pusher: Pusher | None = None
        self._line: Line | None = None
        self._loading = asyncio.Lock()

    async def pusher(self) -> "Pusher":
        """All nodes sign with the key that the first of them stored."""
        async with self._loading:
            if not self._pusher:
                push = await asyncio.to_thread(import_module, "app.alerts.push")
                key = await server_keys.settle(self._node.db, "vapid", push.new_private_key())
                self._pusher = push.Pusher(key)
            assert self._pusher
            return self._pusher

    async def post(self, parcel: Parcel) -> Answer:
        assert self.hosts.admit(parcel.url)
        posting = asyncio.create_task((await self._opened_line()).post(parcel))
        patience = self._node.clock.call_later(ANSWER_SECONDS, posting.cancel)
        try:
            await asyncio.wait([posting])
        finally:
            patience.cancel()
            posting.cancel()
        return Answer(None, {}) if posting.cancelled() else posting.result()

    async def _opened_line(self) -> "Line":
        async with self._loading:
            if not self._line:  # In a thread, because reading certificates would stall play.
                https = await asyncio.to_thread(import_module, "app.alerts.https")
                self._line = await asyncio.to_thread(https.Line, self._node.policy.alert_ca_file)
            assert self._line
            return self._line

    async def close(self) -> None:
        if self._line:
            await self._line.close()
