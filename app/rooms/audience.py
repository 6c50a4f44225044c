"""Everybody who is connected to one table at this node, and what each of them is sent."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from msgspec import Raw
from msgspec.json import encode

from app.engine.events import heard_by
from app.history.frames import ops_for
from app.history.moves import Move
from app.tables import chat
from app.tables.errors import RefusalError
from app.tables.record import Table
from app.tables.shapes import TableInfo

EVENTS_IN_SNAPSHOT = 120

_PATCH = b'{"type":"patch","seq":%d,"ops":%b,"events":%b}'


class Watcher(Protocol):
    """One socket. Sending never waits."""

    guest_id: str | None
    origin: str
    seat: int | None

    def send(self, message: bytes) -> None: ...

    def snapshot(self, content: dict[str, Any]) -> None: ...

    def dismiss(self, reason: RefusalError) -> None: ...


class Audience:
    def __init__(self, describe: Callable[[str], TableInfo]) -> None:
        self.watchers: list[Watcher] = []
        self._describe = describe
        self._log: deque[tuple[int, list[int] | None, bytes]] = deque(maxlen=EVENTS_IN_SNAPSHOT)
        self._table_sent: dict[str, int] = {}

    @property
    def guests(self) -> set[str]:
        return {watcher.guest_id for watcher in self.watchers if watcher.guest_id}

    def remember(self, move: Move) -> None:
        self._log.extend((move.seq, told.to, encode(told.event)) for told in move.told)

    def send_snapshot(
        self, watcher: Watcher, table: Table, last: Move | None, said: Sequence[chat.Said]
    ) -> None:
        seat = watcher.seat = table.seat_of(watcher.guest_id)
        log = [(seq, event) for seq, to, event in self._log if to is None or seat in to]
        watcher.snapshot(
            {
                "seq": last.seq if last else None,
                "seat": seat,
                "table": Raw(self._describe(watcher.origin).model_dump_json()),
                "view": Raw(last.frame.view_json(seat)) if last else None,
                "log": [Raw(event) for _, event in log],
                "log_seqs": [seq for seq, _ in log],
                "chat": [chat.message(row) for row in said],
                "lent_seat": table.seat_lent_by(watcher.guest_id),
            }
        )

    def send_move(self, move: Move) -> None:
        all_public = all(told.to is None for told in move.told)
        common = encode(heard_by(None, move.told)) if all_public else None
        for watcher in self.watchers:
            ops = ops_for(watcher.seat, move.patches)
            events = common or encode(heard_by(watcher.seat, move.told))
            watcher.send(_PATCH % (move.seq, ops, events))

    def send_chat(self, said: chat.Said) -> None:
        message = encode(chat.message(said))
        for watcher in self.watchers:
            if said["text"] and chat.reaches(said, watcher.guest_id):
                watcher.send(message)

    def send_table(self, newcomer: Watcher | None = None) -> None:
        """Tell everybody of the table, if it reads differently than when they last heard."""
        sent = {}
        for origin in {watcher.origin for watcher in self.watchers}:
            table = self._describe(origin).model_dump_json().encode()
            sent[origin] = hash(table)
            if sent[origin] != self._table_sent.get(origin):
                for watcher in self.watchers:
                    if watcher.origin == origin and watcher is not newcomer:
                        watcher.send(b'{"type":"table","table":%b}' % table)
        self._table_sent = sent

    def dismiss(self, watchers: list[Watcher], reason: RefusalError) -> None:
        for watcher in list(watchers):
            self.watchers.remove(watcher)
            watcher.dismiss(reason)
