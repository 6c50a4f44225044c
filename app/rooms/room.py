"""One live table. Commit, then tell: nobody hears of a change before the database has it."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar

import msgspec
import structlog

from app.cluster import metrics
from app.cluster.alarms import Alarm
from app.cluster.node import Node
from app.engine.errors import AnswerError, StalePromptError
from app.engine.game import AnyGame, Game
from app.engine.saving import restore
from app.history.moves import Input, Move, read_moves
from app.rooms.audience import Audience, Watcher
from app.rooms.autopilot import Autopilot
from app.rooms.packs import Packs
from app.rooms.presence import Presence
from app.rooms.receipts import Receipts
from app.store import chat as stored_chat
from app.store import moves as stored_moves
from app.store import tables as stored_tables
from app.store.errors import ConflictError, UnavailableError
from app.store.writer import Change
from app.tables import chat, shapes
from app.tables.errors import RefusalError, conflict, no_such_table, too_many
from app.tables.record import Table
from app.tables.standing import Standing

T = TypeVar("T")
log = structlog.get_logger()

ATTEMPTS = 12
MOVES_IN_SNAPSHOT = 60
CHAT_IN_SNAPSHOT = 200
MOST_FREE_ACTIONS = 1000
MOST_CHAT = 10_000


class Room:
    """Holds what was last committed, and makes one change at a time.

    The database is the referee: a room that loses a race with another node, or cannot tell
    whether its commit was kept, reads back what is there and tries again.
    """

    def __init__(self, node: Node, packs: Packs, table: Table) -> None:
        self.packs = packs
        self.node = node
        self.table = table
        self.last: Move | None = None
        self.said = 0
        self.gone = False
        self.used_at = self.node.clock.now()
        self.audience = Audience(self.describe)
        self.presence = Presence(self)
        self.autopilot = Autopilot(self)
        self._receipts = Receipts(node.db, table.id)
        self._lock = asyncio.Lock()
        self._game: AnyGame | None = None
        self._unsure = False
        self._look_again = Alarm(node, self.refresh)

    @classmethod
    async def load(cls, node: Node, packs: Packs, table_id: str) -> "Room":
        if not (head := await stored_tables.head(node.db, table_id)):
            raise no_such_table()
        room = cls(node, packs, Table.read(head["record"]))
        room.said = head["said"] or 0
        if (seq := head["seq"]) is not None:
            first = max(0, seq - MOVES_IN_SNAPSHOT)
            await room._receipts.load(first - 1)
            for move in await read_moves(node.db, table_id, first, seq):
                room._advance(move)
        await room.presence.read()
        room.autopilot.review()
        return room

    @property
    def standing(self) -> Standing | None:
        return self.last.standing if self.last else None

    @property
    def position(self) -> tuple[int, int | None, int]:
        return self.table.rev, self.last.seq if self.last else None, self.said

    @property
    def busy(self) -> bool:
        return bool(self.audience.watchers) or self._lock.locked() or self.autopilot.busy

    def describe(self, origin: str) -> shapes.TableInfo:
        connected = self.presence.connected
        return shapes.describe(
            self.table, self.standing, connected, self.node.clock.now(), self.node.downtime, origin
        )

    async def current(self) -> Table:
        """The table, after catching up if this room may be behind the database."""
        if self._unsure or self.node.bus:
            async with self._lock:
                await self._catch_up()
        return self.table

    # Changes

    async def amend(self, edit: Callable[[Table], T], *also: Change) -> T:
        """Change the table by editing a draft of it. An edit that starts the game deals it."""

        async def attempt() -> T:
            draft = self.table.copy()
            outcome = edit(draft)
            if draft == self.table:
                return outcome
            if draft.started and not self.table.started:
                assert draft.seed is not None
                game = Game.deal(draft.ruleset, await self.packs.setup(draft), draft.seed)
                await self._commit_move(game, Input("deal"), draft)
            else:
                await self._commit(*self._revise(draft), *also)
                await self._publish(draft, [])
            return outcome

        return await self.exclusively(attempt, fresh=True)

    async def act(self, guest_id: str | None, action_id: str, prompt: str, answer: Any) -> int:
        """Make a player's move, once however often it is sent, and return its `seq`."""
        key = action_id.encode()

        async def attempt() -> int:
            if guest_id and (seq := await self._receipts.find(guest_id, key, prompt, answer)):
                return seq
            given = Input("player", self.table.require_seat(guest_id), prompt, answer)
            return await self.play(given, guest_id, key)

        return await self.exclusively(attempt)

    async def say(
        self, guest_id: str | None, text: str, to: int | None, channel: chat.Channel
    ) -> None:
        async def attempt() -> None:
            if self.node.policy.quotas and self.said >= MOST_CHAT:
                raise too_many("This table's chat is full.")
            where = {"number": self.said + 1, "seq": self.last.seq if self.last else None}
            said = {**chat.compose(self.table, guest_id, text, to, channel), **where}
            await self._commit(stored_chat.add(self.table.id, said))
            self.said += 1
            self.audience.send_chat(said)

        await self.exclusively(attempt, fresh=True)

    async def strike(self, guest_id: str, message_id: str) -> None:
        def edit(table: Table) -> None:
            table.require_seat(guest_id)
            table.chat_edition += 1

        await self.amend(edit, stored_chat.blank(self.table.id, id=message_id, channel="story"))

    async def exclusively(self, attempt: Callable[[], Awaitable[T]], *, fresh: bool = False) -> T:
        """Run a change alone, and again if another node turns out to have been there first."""
        async with self._lock:
            self.used_at = self.node.clock.now()
            if self._unsure or self.gone or (fresh and self.node.bus):
                await self._catch_up()
            for _ in range(ATTEMPTS):
                try:
                    return await attempt()
                except ConflictError:
                    await self._catch_up()
                except RefusalError:
                    if not (self.node.bus and await self._catch_up()):
                        raise
            raise UnavailableError("too many conflicts")

    async def play(
        self, given: Input, guest_id: str | None = None, action_id: bytes | None = None
    ) -> int:
        """Make one move. Only for use within `exclusively`."""
        if self.table.status != "playing":
            raise conflict(StalePromptError.code, "No game is being played at this table now.")
        game, self._game = self._game or await self._restore(), None
        try:
            free = given.apply(game)
        except AnswerError as error:
            self._game = game
            status = 409 if isinstance(error, StalePromptError) else 422
            raise RefusalError(status, error.code, str(error)) from None
        except Exception as error:
            raise self._rules_failed(error) from None
        spent = self._receipts.free_actions[guest_id] if guest_id and free else 0
        if self.node.policy.quotas and spent >= MOST_FREE_ACTIONS:
            raise too_many("You have used all your free actions in this game. Play on without.")
        await self._commit_move(game, given, None, guest_id, action_id, free)
        return game.progress.seq

    async def _restore(self) -> AnyGame:
        assert self.last
        assert self.table.seed is not None
        row = await stored_moves.at(self.node.db, self.table.id, self.last.seq, "state")
        setup = await self.packs.setup(self.table)
        return restore(self.table.ruleset, setup, self.table.seed, row["state"])

    def _rules_failed(self, error: Exception) -> RefusalError:
        metrics.RULE_FAULTS.labels(self.table.game).inc()
        log.error("rules_failed", game=self.table.game, exc_info=error)
        message = "That move ran into a fault in the game's rules and was not made. Try another."
        return conflict("rules_fault", message)

    async def _commit_move(
        self,
        game: AnyGame,
        given: Input,
        draft: Table | None,
        guest_id: str | None = None,
        action_id: bytes | None = None,
        free: bool = False,
    ) -> None:
        time = await self.node.trusted_time()
        try:
            move = Move.just_made(game, self.last, time)
            move.guest_id, move.action_id, move.free = guest_id, action_id, free
            row = move.row(given, game)
        except Exception as error:
            raise self._rules_failed(error) from None
        if game.result:
            draft = draft or self.table.copy()
            draft.end("finished", self.node.clock.now())
            draft.result = msgspec.to_builtins(game.result)
            for seat in game.result.winners:
                draft.seats[seat].wins += not draft.seed_is_preset
        changes = self._revise(draft) if draft else []
        table = draft or self.table
        await self._commit(*changes, stored_moves.add(table.id, table.rev, row))
        metrics.MOVES.labels(table.game).inc()
        self._game = None if game.result else game
        await self._publish(table, [move])

    def _revise(self, draft: Table) -> list[Change]:
        draft.rev += 1
        reseated = stored_tables.reseat(draft.id, self.table.players, draft.players)
        return [stored_tables.replace(draft.row()), *reseated]

    async def _commit(self, *changes: Change) -> None:
        self._unsure = (
            True  # Until we hear back: this task may be cancelled while the write goes on.
        )
        try:
            await self.node.db.write(*changes)
        except (UnavailableError, asyncio.CancelledError):
            self._look_again.set(0.5)
            raise
        self._unsure = False
        if self.node.bus:
            self.node.bus.announce(self.table.id)

    # Catching up, and telling

    def look_again(self) -> None:
        if not self._look_again.is_set:
            self._look_again.set(0)

    async def refresh(self) -> None:
        async with self._lock:
            try:
                await self._catch_up()
            except RefusalError:
                return

    async def _catch_up(self) -> bool:
        """Adopt whatever the database has that this room lacks, and say if there was any."""
        db, table_id, before = self.node.db, self.table.id, self.position
        if not (head := await stored_tables.head(db, table_id)):
            self.close()
            self.audience.dismiss(self.audience.watchers, no_such_table())
            raise no_such_table()
        seq, said, moves = self.last.seq if self.last else -1, head["said"] or 0, []
        if head["seq"] is not None and head["seq"] > seq:
            moves = await read_moves(db, table_id, seq + 1, head["seq"])
            self._game = None
        if moves or head["rev"] != self.table.rev:
            await self._publish(Table.read(head["record"]), moves)
        if said > self.said:
            for row in await stored_chat.between(db, table_id, self.said + 1, said):
                self.audience.send_chat(row)
            self.said = said
        await self.presence.read()
        self._unsure = False
        return self.position != before

    async def _publish(self, table: Table, moves: Sequence[Move]) -> None:
        before, timed = self.table, self._timed
        starting = bool(moves) and not self.last
        # The only waiting is done first, so that nobody can read a room that is half updated.
        afresh = [] if table is before else await self._reseated(table, everybody=starting)
        self.table = table
        if starting:
            self._advance(moves[0])
        for watcher, said in afresh:
            self._greet(watcher, said)
        for move in moves[starting:]:
            self._advance(move)
            self.audience.send_move(move)
        if table is not before:
            self.presence.review()
        elif timed or self._timed:
            self.audience.send_table()
        self.autopilot.review()

    @property
    def _timed(self) -> bool:
        return self.table.rules.clock_mode != "off" or bool(self.last and self.last.standing.window)

    def _advance(self, move: Move) -> None:
        self.last = move
        self.audience.remember(move)
        self._receipts.add(move.seq, move.guest_id, move.action_id, move.free)

    async def _reseated(
        self, table: Table, *, everybody: bool
    ) -> list[tuple[Watcher, Sequence[chat.Said]]]:
        """Those who need a new snapshot under a changed table, each with their chat."""
        everybody |= table.chat_edition != self.table.chat_edition
        was_unsure, self._unsure = self._unsure, True
        try:
            afresh = [
                (watcher, await self._chat_for(watcher))
                for watcher in list(self.audience.watchers)
                if everybody
                or watcher.seat != table.seat_of(watcher.guest_id)
                or not table.admits(watcher.guest_id)
            ]
        except BaseException:
            self._look_again.set(0.5)
            raise
        self._unsure = was_unsure
        return afresh

    async def _chat_for(self, watcher: Watcher) -> Sequence[chat.Said]:
        if not self.said:
            return []
        return await stored_chat.visible(
            self.node.db, self.table.id, watcher.guest_id, last=self.said, limit=CHAT_IN_SNAPSHOT
        )

    def _greet(self, watcher: Watcher, said: Sequence[chat.Said]) -> None:
        if watcher not in self.audience.watchers:
            return
        try:
            self.table.require_admitted(watcher.guest_id)
        except RefusalError as refusal:
            self.audience.dismiss([watcher], refusal)
        else:
            self.audience.send_snapshot(watcher, self.table, self.last, said)

    # Coming and going

    async def admit(self, watcher: Watcher) -> None:
        async def attempt() -> None:
            self.table.require_admitted(watcher.guest_id)
            said = await self._chat_for(watcher)
            self.audience.watchers.append(watcher)
            self._greet(watcher, said)
            self.presence.review(newcomer=watcher)

        await self.exclusively(attempt, fresh=True)

    def release(self, watcher: Watcher) -> None:
        self.used_at = self.node.clock.now()
        if watcher in self.audience.watchers:
            self.audience.watchers.remove(watcher)
        self.presence.review()

    def close(self) -> None:
        self.gone = True
        self._look_again.cancel()
        self.autopilot.stop()
        self.presence.stop()
