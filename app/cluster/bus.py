"""Redis or Valkey pub/sub between nodes. A message only says "look at this table again"."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import structlog

log = structlog.get_logger()

CHANNEL = "thieves-table"


class Bus:
    def __init__(self, url: str, node_id: str) -> None:
        from redis.asyncio import Redis  # Slow to import, and a lone node needs none of it.
        from redis.exceptions import RedisError

        self._failures = RedisError, OSError
        self._redis = Redis.from_url(
            url, decode_responses=True, socket_connect_timeout=2, health_check_interval=5
        )
        self._node_id = node_id
        self._changed: set[str] = set()
        self._pending = asyncio.Event()

    def announce(self, table_id: str) -> None:
        self._changed.add(table_id)
        self._pending.set()

    async def publish(self) -> None:
        """One task sends every announcement. A lost one is made good by the lobby's sweep."""
        while await self._pending.wait():
            self._pending.clear()
            changed, self._changed = self._changed, set()
            with suppress(*self._failures):
                async with asyncio.timeout(2):
                    await self._redis.publish(CHANNEL, " ".join([self._node_id, *changed]))

    async def listen(self, look_again: Callable[[str], None]) -> None:
        while True:
            try:
                async with self._redis.pubsub(ignore_subscribe_messages=True) as subscription:
                    await subscription.subscribe(CHANNEL)
                    while True:
                        if message := await subscription.get_message(timeout=5):
                            sender, _, table_ids = message["data"].partition(" ")
                            for table_id in table_ids.split() if sender != self._node_id else ():
                                look_again(table_id)
            except self._failures as error:
                log.warning("redis_unavailable", cause=type(error).__name__)
                await asyncio.sleep(1)

    async def close(self) -> None:
        await self._redis.aclose()
