"""Everybody who is connected to one table at this node, and what each of them is sent."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from msgspec import Raw
from msgspec.json import encode
from msgspec.structs import asdict

from app.engine.events import heard_by
from app.history.frames import ops_for
from app.history.log import Page, RecentLog
from app.history.moves import Move
from app.history.scrollback import ChatPage
from app.tables import chat
from app.tables.errors import RefusalError
from app.tables.record import Table
from app.tables.shapes import TableInfo
from app.tables.slow import orders

_PATCH = b'{"type":"patch","seq":%d,"ops":%b,"events":%b%b}'
_MAY_UNDO = b',"may_undo":true'


class Watcher(Protocol):
    """One socket. Sending never waits."""

    caller_id: str | None
    """The guest whom the table admitted."""
    credential: str | None
    """The digest of the caller's token."""
    guest_id: str | None
    """The guest for whom it sees and acts: the caller, or nobody if it only watches."""
    origin: str
    seat: int | None

    def send(self, message: bytes) -> None: ...

    def snapshot(self, content: dict[str, Any]) -> None: ...

    def dismiss(self, reason: RefusalError) -> None: ...


def orders_of(table: Table, last: Move | None, guest_id: str | None) -> dict[str, Any]:
    """A guest's standing orders, the prompt that orders could answer now, and whether they will."""
    seat, prompt, covered = table.seat_of(guest_id), None, False
    if table.slow and last and (chance := last.standing.chance) and seat is not None:
        prompt = last.frame.prompt(seat, chance.passing)
        covered = seat in orders.covered(table, last.standing)
    given = asdict(orders.of(table, guest_id))
    return {**given, "prompt": prompt.id if prompt else None, "passing": covered}


class Audience:
    def __init__(self, describe: Callable[[str], TableInfo]) -> None:
        self.watchers: list[Watcher] = []
        self.shown: Move | None = None
        """The latest move as they see it. It differs from the stored one after a change of code."""
        self.log: RecentLog | None = None
        self._describe = describe
        self._hidden: set[Watcher] = set()
        self._table_sent: dict[str, int] = {}
        self._orders_sent: dict[str, dict[str, Any]] = {}

    @property
    def guests(self) -> set[str]:
        return {watcher.guest_id for watcher in self.watchers if watcher.guest_id}

    @property
    def looking(self) -> set[str]:
        """The guests who have the table in sight. A socket does until it says otherwise."""
        return {w.guest_id for w in self.watchers if w.guest_id and w not in self._hidden}

    def set_looking(self, watcher: Watcher, *, on: bool) -> None:
        self._hidden = (self._hidden - {watcher} if on else self._hidden | {watcher}).intersection(
            self.watchers
        )

    def may_undo(self, table: Table, guest_id: str | None) -> bool:
        if table.over or not self.shown:
            return False
        return self.shown.may_be_undone_by(guest_id, table.seat_of(guest_id))

    def open_on(self, deal: Move, players: int) -> None:
        """Take in move 0, which watchers get in a snapshot and not as a patch."""
        self.shown, self.log = deal, RecentLog(players)
        self.log.add(deal.seq, deal.told)

    def send_snapshot(self, watcher: Watcher, table: Table, said: ChatPage) -> None:
        seat = watcher.seat = table.seat_of(watcher.guest_id)
        heard = self.log.page(seat) if self.log else Page([], None)
        own_orders = orders_of(table, self.shown, watcher.guest_id)
        if table.slow and watcher.guest_id and seat is not None:
            self._orders_sent[watcher.guest_id] = own_orders
        watcher.snapshot(
            {
                "seq": self.shown.seq if self.shown else None,
                "seat": seat,
                "table": Raw(self._describe(watcher.origin).model_dump_json()),
                "view": Raw(self.shown.frame.view_json(seat)) if self.shown else None,
                "log": [entry.event for entry in heard.entries],
                "log_seqs": [entry.seq for entry in heard.entries],
                "log_next": heard.next,
                "chat": said.chat,
                "chat_next": said.next,
                "lent_seat": table.seat_lent_by(watcher.guest_id),
                "removed": watcher.guest_id in table.removed,
                "may_undo": self.may_undo(table, watcher.guest_id),
                "auto_pass": watcher.guest_id in table.auto_passing and not table.slow,
                "orders": own_orders,
                "call": None if seat is None else table.call,
            }
        )

    def send_moves(self, moves: Sequence[Move], stored: Sequence[Move], before: Move) -> None:
        """Send moves, given the same ones as they are stored and the stored move before those."""
        assert self.shown
        assert self.log
        for move, as_stored in zip(moves, stored, strict=True):
            patches = move.patches
            if self.shown.frame is not before.frame or move.frame is not as_stored.frame:
                patches = self.shown.frame.patches_to(move.frame)
            self.shown, before = move, as_stored
            self.log.add(move.seq, move.told)
            all_public = all(told.to is None for told in move.told)
            common = encode(heard_by(None, move.told)) if all_public else None
            for watcher in self.watchers:
                events = common or encode(heard_by(watcher.seat, move.told))
                undo = _MAY_UNDO if move.may_be_undone_by(watcher.guest_id, watcher.seat) else b""
                watcher.send(_PATCH % (move.seq, ops_for(watcher.seat, patches), events, undo))

    def send_chat(self, table: Table, said: chat.Said) -> None:
        message = encode(chat.message(table, said))
        for watcher in self.watchers:
            if said["text"] and chat.reaches(said, watcher.guest_id):
                watcher.send(message)

    def send_orders(self, table: Table, last: Move | None) -> None:
        """Tell each player of their own standing orders, if those read differently now."""
        before = self._orders_sent
        self._orders_sent = {
            one: orders_of(table, last, one) for one in self.guests & table.players
        }
        for watcher in self.watchers:
            guest_id = watcher.guest_id or ""
            if (own := self._orders_sent.get(guest_id)) and own != before.get(guest_id):
                watcher.send(encode({"type": "orders", **own}))

    def send_call(self, table: Table) -> None:
        message = encode({"type": "call", "url": table.call})
        for watcher in self.watchers:
            if watcher.seat is not None:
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
