"""A table as the database has it: committing changes, and reading what other nodes committed."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self

from app.alerts.occasions import Moment
from app.alerts.outbox import Outbox
from app.cluster import metrics
from app.cluster.node import Node
from app.history.moves import Move, read_moves
from app.rooms.receipts import Receipts
from app.store import chat as stored_chat
from app.store import groups as stored_groups
from app.store import moves as stored_moves
from app.store import tables as stored_tables
from app.store import wake_ups
from app.store.errors import ConflictError, UnavailableError
from app.store.writer import Change
from app.tables import holders
from app.tables.chat import Said
from app.tables.errors import no_such_table
from app.tables.record import Table

ATTEMPTS = 12


class News(NamedTuple):
    """What has been committed and not yet told. An unchanged table is the same object."""

    table: Table
    moves: Sequence[Move] = ()
    chat: Sequence[Said] = ()


class Journal:
    """Each commit or read gives `News`, which counts here only once it is passed to `adopt`.

    A commit that another node has forestalled raises `ConflictError`, and nothing of it is kept.
    """

    def __init__(self, node: Node, outbox: Outbox, table: Table, said: int) -> None:
        self._node = node
        self._outbox = outbox
        self.table = table
        self.last: Move | None = None
        self.said = said
        """How many chat messages there have been."""
        self.receipts = Receipts(node.db, table.id)
        self.unsure = False
        """A write has been sent and not adopted, so the database may be ahead."""

    @classmethod
    async def open(cls, node: Node, outbox: Outbox, table_id: str) -> Self:
        if not (head := await stored_tables.head(node.db, table_id)):
            raise no_such_table()
        journal = cls(node, outbox, Table.read(head["record"]), head["said"] or 0)
        if (seq := head["seq"]) is not None:
            await journal.receipts.load(seq)
            (journal.last,) = await read_moves(node.db, table_id, seq, seq)
        return journal

    @property
    def seq(self) -> int | None:
        return self.last.seq if self.last else None

    @property
    def position(self) -> tuple[int, int | None, int]:
        return self.table.rev, self.seq, self.said

    @property
    def _next_seq(self) -> int:
        return self.last.seq + 1 if self.last else 0

    @property
    def _moment(self) -> Moment:
        return Moment(self.table, self.last.standing if self.last else None)

    async def commit_table(self, draft: Table, *also: Change) -> News:
        alerts = self._outbox.for_change(self._moment, self._moment._replace(table=draft))
        await self._write(*_amendment(self.table, draft, self._next_seq), *also, alerts=alerts)
        return News(draft)

    async def commit_move(
        self, move: Move, row: dict[str, Any], draft: Table | None, *also: Change
    ) -> News:
        """Commit a move, with a draft of the table if the move changes that too."""
        if draft:
            holders.record(draft, move.seq)
        changes = _revision(self.table, draft) if draft else _wake_up(self.table)
        table = draft or self.table
        alerts = self._outbox.for_change(self._moment, Moment(table, move.standing))
        await self._write(
            *changes, stored_moves.add(table.id, table.rev, row), *also, alerts=alerts
        )
        metrics.MOVES.labels(table.game).inc()
        return News(table, [move])

    async def commit_chat(self, said: Said) -> News:
        said = {**said, "number": self.said + 1, "seq": self.seq}
        alerts = self._outbox.for_talk(self._moment, said)
        await self._write(stored_chat.add(self.table.id, said), alerts=alerts)
        return News(self.table, chat=[said])

    async def _write(self, *changes: Change, alerts: Sequence[Change] = ()) -> None:
        self.unsure = True  # The write goes on even if this task is cancelled.
        await self._node.db.write(*changes, *alerts)
        if alerts:
            self._outbox.committed()
        if self._node.bus:
            self._node.bus.announce(self.table.id)

    async def read_news(self) -> News | None:
        """Whatever the database has that this journal lacks; None if the table has been removed."""
        db, table = self._node.db, self.table
        if not (head := await stored_tables.head(db, table.id)):
            return None
        news = News(table if head["rev"] == table.rev else Table.read(head["record"]))
        if head["seq"] != self.seq:
            news = news._replace(moves=await read_moves(db, table.id, self._next_seq, head["seq"]))
        if (said := head["said"] or 0) > self.said:
            news = news._replace(chat=await stored_chat.between(db, table.id, self.said + 1, said))
        return news

    def adopt(self, news: News) -> None:
        self.table = news.table
        self.said += len(news.chat)
        for move in news.moves:
            self.last = move
            self.receipts.add(move.seq, move.guest_id, move.action_id, move.free)
        self.unsure = False


async def amend_unloaded(
    node: Node, table_id: str, edit: Callable[[Table], None], *also: Change
) -> Table:
    """Change a table's record without opening its game, so no rules run and no bot wakes."""
    for _ in range(ATTEMPTS):
        if not (head := await stored_tables.head(node.db, table_id)):
            raise no_such_table()
        table, draft = Table.read(head["record"]), Table.read(head["record"])
        edit(draft)
        if draft == table:
            return table
        with suppress(ConflictError):
            await node.db.write(*_amendment(table, draft, (head["seq"] or 0) + 1), *also)
            if node.bus:
                node.bus.announce(table_id)
            return draft
    raise UnavailableError("too many conflicts")


def _amendment(table: Table, draft: Table, next_seq: int) -> list[Change]:
    """A change to a table between two moves."""
    if table.status == "playing" and holders.record(draft, next_seq):
        return [*_revision(table, draft), stored_moves.require_absent(draft.id, next_seq)]
    return _revision(table, draft)


def _revision(table: Table, draft: Table) -> list[Change]:
    """Those who ask for a seat are listed with the players, so that erasure finds their names."""
    draft.secret_revs += table.slow and draft.differs_only_in_secret(table)
    draft.rev += 1
    before, after = table.participants, draft.participants
    come = (after - before) | (draft.askers - table.askers - after)
    gone = (before | table.askers) - (after | draft.askers)
    # An asker who is seated is listed afresh, because the first release listed no askers.
    relisted = stored_tables.reseat(draft.id, gone | (come & table.askers), come)
    follows = [*relisted, *_entry_in_group(table, draft), *_wake_up(draft)]
    return [stored_tables.replace(draft.row()), *follows]


def _entry_in_group(table: Table, draft: Table) -> list[Change]:
    """A game becomes one of a group's past games as it ends, or as its table joins the group."""
    key = draft.rules.group
    if key and draft.started and draft.over and (not table.over or key != table.rules.group):
        return [stored_groups.enter_game(key, draft.id)]
    return []


def _wake_up(table: Table) -> list[Change]:
    if not (table.slow and table.started):
        return []
    return [wake_ups.ask(table.id, None if table.over else wake_ups.AT_ONCE)]
