"""Letting sockets in, and greeting them afresh when their place at the table changes."""

from typing import NamedTuple

from app.history.scrollback import ChatPage
from app.rooms.audience import Audience, Watcher
from app.rooms.talk import Talk
from app.tables.errors import RefusalError
from app.tables.record import Table

CHAT_IN_SNAPSHOT = 200, 32_768
"""The most messages, and the most bytes of their text."""


class Greeting(NamedTuple):
    """A snapshot that is due, with the part of it that had to be read from the database."""

    watcher: Watcher
    said: ChatPage


class Admission:
    def __init__(self, audience: Audience, talk: Talk) -> None:
        self._audience = audience
        self._talk = talk

    async def admit(self, watcher: Watcher, table: Table) -> None:
        table.require_admitted(watcher.caller_id)
        greeting = await self._prepare(watcher)
        self._audience.watchers.append(watcher)
        self.greet([greeting], table)

    def release(self, watcher: Watcher) -> None:
        if watcher in self._audience.watchers:
            self._audience.watchers.remove(watcher)

    async def greetings_due(self, before: Table, table: Table) -> list[Greeting]:
        """For those whose snapshot a change to the table has outdated."""
        if table.chat_edition != before.chat_edition or table.started != before.started:
            return await self.greetings_for_all()
        return [
            await self._prepare(watcher)
            for watcher in list(self._audience.watchers)
            if watcher.seat != table.seat_of(watcher.guest_id)
            or not table.admits(watcher.caller_id)
        ]

    async def greetings_for_all(self) -> list[Greeting]:
        return [await self._prepare(watcher) for watcher in list(self._audience.watchers)]

    def greet(self, greetings: list[Greeting], table: Table) -> None:
        """Send each snapshot, or dismiss a watcher whom the table no longer admits."""
        for watcher, said in greetings:
            if watcher not in self._audience.watchers:
                continue
            try:
                table.require_admitted(watcher.caller_id)
            except RefusalError as refusal:
                self._audience.dismiss([watcher], refusal)
            else:
                self._audience.send_snapshot(watcher, table, said)

    async def _prepare(self, watcher: Watcher) -> Greeting:
        return Greeting(watcher, await self._talk.page(watcher.guest_id, None, *CHAT_IN_SNAPSHOT))
