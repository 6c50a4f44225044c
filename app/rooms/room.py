"""One live table. Commit, then tell: nobody hears of a change before the database has it."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, Self, TypeVar, cast

from app.alerts.outbox import Outbox
from app.cluster.alarms import Alarm
from app.cluster.node import Node
from app.cluster.once import UNKEYED, Once
from app.cluster.weakly import weakly
from app.engine import Wording
from app.history import scrollback
from app.history.moves import Input, Move, Receipt
from app.rooms.admission import Admission
from app.rooms.audience import Audience, Watcher
from app.rooms.bots.minds import Intent
from app.rooms.driver import Driver
from app.rooms.faults import Backoff, FaultError, report, reported
from app.rooms.journal import ATTEMPTS, Journal, News
from app.rooms.packs import Packs
from app.rooms.presence import Presence
from app.rooms.referee import Referee, Ruling
from app.rooms.steward import Edit, Steward
from app.rooms.talk import Talk
from app.store import moves as stored_moves
from app.store.errors import ConflictError, UnavailableError
from app.store.writer import Change
from app.tables import chat, hosting, shapes, stops, undo, votes
from app.tables.attendance import Attendance
from app.tables.errors import RefusalError, no_such_table
from app.tables.record import Guest, Table
from app.tables.slow import absence
from app.tables.standing import Standing

T = TypeVar("T")


class Room:
    """Makes one change at a time, and hands each part of it to a collaborator.

    A room that loses a race with another node, or cannot tell whether its commit was kept, reads
    back what the database has and tries again.
    """

    def __init__(self, node: Node, packs: Packs, journal: Journal) -> None:
        self.node = node
        self.journal = journal
        self.audience = Audience(weakly(self.describe))
        self.presence = Presence(
            node, journal.table.id, self.audience, weakly(self._review_company)
        )
        self.talk = Talk(node, journal)
        self.gone = False
        self.unstopped = asyncio.Event()
        """Set except during a stop."""
        self.used_at = node.clock.now()
        self._admission = Admission(self.audience, self.talk)
        self._referee = Referee(node, packs)
        self._driver = Driver(node, packs, weakly(self._plan), weakly(self.say_for_bot))
        self._backoff = Backoff()
        self._lock = asyncio.Lock()
        self._catching_up = Alarm(node, self._refresh)
        self._driving = Alarm(node, self._drive)
        self._steward = Steward(node, weakly(self.amend_and_recount))

    @classmethod
    async def load(cls, node: Node, packs: Packs, outbox: Outbox, table_id: str) -> Self:
        room = cls(node, packs, await Journal.open(node, outbox, table_id))
        table, audience = room.table, room.audience
        if last := room.journal.last:
            (audience.shown,) = await room._referee.republish(table, [last])
            await room._read_log(last)
        await room.presence.read()
        room._plan()
        return room

    async def _read_log(self, last: Move) -> None:
        db, table = self.node.db, self.table
        self.audience.log = await scrollback.recent_log(db, table.id, last.seq, len(table.seats))

    def close(self) -> None:
        self.gone = True
        for alarm in (self._catching_up, self._driving):
            alarm.cancel()
        self._driver.close()
        self._steward.stop()
        self.presence.stop()

    # What can be read

    @property
    def table(self) -> Table:
        return self.journal.table

    @property
    def standing(self) -> Standing | None:
        return self.audience.shown.standing if self.audience.shown else None

    @property
    def attendance(self) -> Attendance:
        table, standing = self.table, self.standing
        here = self.presence.attendance(standing)
        return absence.attendance(table, standing, here, self.node.time()) if table.slow else here

    @property
    def troubled(self) -> bool:
        return self._backoff.stuck or not self.table.installed

    @property
    def busy(self) -> bool:
        driving = self._driver.busy and not self._backoff.stuck
        return bool(self.audience.watchers) or self._lock.locked() or driving

    def describe(self, origin: str) -> shapes.TableInfo:
        downtime, stuck = self.node.downtime, self._backoff.stuck
        return shapes.describe(
            self.table, self.standing, self.attendance, downtime, origin, stuck=stuck
        )

    async def current(self) -> Table:
        """The table, after catching up if this room may be behind the database."""
        if self.journal.unsure or self.node.bus:
            async with self._lock:
                await self._catch_up()
        return self.table

    # Changes

    async def amend(self, edit: Callable[[Table], T], *also: Change, once: Once = UNKEYED) -> T:
        """Change the table by editing a draft of it."""

        async def attempt() -> T:
            if done := await once.earlier():
                return cast(T, done.outcome)
            draft = self.table.copy()
            outcome = edit(draft)
            hosting.start_if_gathered(draft)
            await self._revise(draft, *also, *once.note(outcome))
            return outcome

        return await self._exclusively(attempt, fresh=True)

    async def _revise(self, draft: Table, *also: Change) -> None:
        """Commit a draft, with the move that it calls for: the deal, or an agreed undo."""
        if draft.started and not self.table.started:
            await self._commit(await self._referee.deal(draft), *also)
        elif agreed := undo.agreed(draft):
            given = Input("undo", draft.seat_of(agreed.mover.id))
            receipt = Receipt(agreed.mover.id, f"undo {agreed.id}".encode())
            ruling = await self._referee.apply(draft, self.journal.last, given, receipt)
            await self._commit(ruling, *also)
        elif draft != self.table:
            await self._publish(await self.journal.commit_table(draft, *also))

    async def ask_to_undo(self, guest: Guest, once: Once = UNKEYED) -> str:
        """Open the vote on taking back the guest's move, or second it, and return its id."""

        async def attempt() -> str:
            if done := await once.earlier():
                return str(done.outcome)
            draft, unmoved = self.table.copy(), []
            if not undo.open_vote(draft):
                last = await self._referee.require_undoable(draft, self.journal.last, guest.id)
                self._require_quota(guest.id)
                unmoved = [stored_moves.require_absent(draft.id, last.seq + 1)]
            vote = votes.propose(draft, self.attendance, guest, "undo", None)
            # An undo that is made at once is itself that next move.
            await self._revise(draft, *([] if undo.agreed(draft) else unmoved), *once.note(vote))
            return vote

        return await self._exclusively(attempt, fresh=True)

    async def amend_and_recount(self, edit: Edit, *also: Change) -> None:
        """Make a change that depends on who is here, and count the votes again after it."""

        def with_recount(table: Table) -> None:
            here = self.attendance
            edit(table, here)
            votes.recount(table, here)

        await self.amend(with_recount, *also)

    async def act(self, guest_id: str | None, action_id: str, prompt: str, answer: Any) -> int:
        """Make a player's move, once however often it is sent, and return its `seq`."""
        receipt = Receipt(guest_id or "", action_id.encode())

        async def attempt() -> int:
            if seq := await self.journal.receipts.find(receipt, prompt, answer):
                return seq
            seat, shown = self.table.require_seat(guest_id), self.audience.shown
            if self.table.stop and shown:
                stops.require_mending(shown.frame.view(seat)["prompts"], prompt)
            return await self._play(Input("player", seat, prompt, answer), receipt)

        try:
            return await self._exclusively(attempt)
        except FaultError:
            self._plan()  # If the game could not be restored, keep trying.
            raise

    async def play_scripted(self, find: Callable[[Table, Move], Input | None]) -> bool:
        """Make the move that a lesson's script has for the present position, if it has one."""

        async def attempt() -> bool:
            given = self.audience.shown and find(self.table, self.audience.shown)
            return bool(given and await self._play(given))

        return await self._exclusively(attempt, fresh=True)

    async def advise(self, guest_id: str) -> Intent:
        """What a bot would do in the guest's place, knowing only what they know."""
        table = await self.current()
        seat, shown = table.require_seat(guest_id), self.audience.shown
        table.require_playing()
        table.require_advice()
        assert shown
        return await self._driver.advise(table, shown, seat)

    async def say(
        self, guest_id: str | None, text: str, to: int | None, channel: chat.Kind
    ) -> None:
        await self.make(lambda: self.talk.say(guest_id, text, to, channel))

    async def say_for_bot(self, seat: int, line: Wording) -> None:
        await self.make(lambda: self.talk.say_for_bot(seat, line))

    async def make(self, commit: Callable[[], Awaitable[News]]) -> None:
        """Make one of the changes that `talk` commits, and tell of it."""

        async def attempt() -> None:
            await self._publish(await commit())

        await self._exclusively(attempt, fresh=True)

    async def _exclusively(self, attempt: Callable[[], Awaitable[T]], *, fresh: bool = False) -> T:
        """Run a change alone, and again if another node turns out to have been there first."""
        async with self._lock:
            try:
                if self.journal.unsure or self.gone or (fresh and self.node.bus):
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
            finally:
                if self.journal.unsure and not self.gone:
                    self._catching_up.set(0.5)

    async def _play(self, given: Input, receipt: Receipt | None = None) -> int:
        ruling = await self._referee.apply(self.table, self.journal.last, given, receipt)
        if receipt and ruling.move.free:
            self._require_quota(receipt.guest_id)
        await self._commit(ruling)
        return ruling.move.seq

    def _require_quota(self, guest_id: str) -> None:
        if self.node.policy.quotas:
            self.journal.receipts.require_quota(guest_id)

    async def _commit(self, ruling: Ruling, *also: Change) -> None:
        news = await self.journal.commit_move(ruling.move, ruling.row, ruling.draft, *also)
        self._referee.keep(ruling.game, ruling.move)
        await self._publish(news, news.moves)
        if not self.table.coached:
            self._driver.chatter.hear(self.table, ruling.move)

    # Catching up, and telling

    def look_again(self) -> None:
        if not self._catching_up.is_set:
            self._catching_up.set(0)

    async def _refresh(self) -> None:
        async with self._lock:
            with suppress(RefusalError):  # The table has been removed.
                await self._catch_up()

    async def _catch_up(self) -> bool:
        """Adopt whatever the database has that this room lacks, and say if there was any."""
        before = self.journal.position
        if not (news := await self.journal.read_news()):
            self.close()
            self.audience.dismiss(self.audience.watchers, no_such_table())
            raise no_such_table()
        shown: Sequence[Move] = ()
        if news.moves:
            self.journal.unsure = True  # The referee is about to be ahead of the journal.
            shown = await self._referee.republish(news.table, news.moves)
        await self._publish(news, shown)
        await self.presence.read()
        return self.journal.position != before

    async def _publish(self, news: News, shown: Sequence[Move] = ()) -> None:
        """Adopt news and tell it. `shown` is its moves as the audience is to see them."""
        table, stored, last = news.table, news.moves, self.journal.last
        changed, timed = table is not self.table, self._timed or self._backoff.stuck
        # The only waiting is done first, so that nobody can read a room that is half updated.
        greetings = await self._admission.greetings_due(self.table, table) if changed else []
        if last and table.log_edition != self.table.log_edition:
            await self._read_log(last)
        new_call = table.call != self.table.call
        self.journal.adopt(news)
        if stored:
            self._backoff.clear()
            if not last:
                self.audience.open_on(shown[0], len(table.seats))
                last, stored, shown = stored[0], stored[1:], shown[1:]
        self._admission.greet(greetings, table)
        if table.slow and (changed or shown):  # First, so that no page calls its player in vain.
            self.audience.send_orders(table, shown[-1] if shown else self.audience.shown)
        if last:
            self.audience.send_moves(shown, stored, last)
        if changed:
            self._review_company()
        elif news.moves and (timed or self._timed):
            self.audience.send_table()
        if new_call:
            self.audience.send_call(table)
        for said in news.chat:
            self.audience.send_chat(table, said)
        if changed or news.moves:
            self.used_at = self.node.clock.now()
            self._plan()

    @property
    def _timed(self) -> bool:
        clocked = self.table.slow or self.table.rules.clock_mode != "off"
        return clocked or bool(self.standing and self.standing.window)

    @property
    def _deserted(self) -> bool:
        """The turn clock waits for somebody to come back, which a slow table's never does."""
        return self.presence.deserted and not self.table.slow

    # What the room does by itself

    async def wake(self) -> int | None:
        """Catch up with nobody connected, and give the time of day when there is next work."""
        async with self._lock:
            await self._catch_up()
        now = self.node.clock.now()
        if (settled := votes.next_due(self.table, now)) is not None and settled <= now:
            await self.amend_and_recount(lambda *_: None)
        async with self._lock:
            times = self._plan(), votes.next_due(self.table, now)
        return min((time for time in times if time is not None), default=None)

    def _plan(self) -> int | None:
        """Set the alarm for the next move that nobody taps, or for the next try after a fault."""
        table, shown, due = self.table, self.audience.shown, None
        live = table.status == "playing" and table.installed and not self.gone
        (self.unstopped.clear if table.stop else self.unstopped.set)()
        if live and self._referee.locked_out:
            due = 0
        elif live and table.stop:
            self._driver.rest()
            due = stops.lapses_at(table, table.stop) + self.node.downtime
        elif live and shown and table.paused_at is None:
            try:
                due = self._driver.plan(table, shown, deserted=self._deserted)
            except Exception as error:
                report(table.game, "driver", error)
                self._note_failure()
                due = 0
        else:
            self._driver.rest()
        if due is None:
            self._driving.cancel()
        else:
            self._driving.set((max(due, self._backoff.retry_at) - self.node.clock.now()) / 1000)
        return due

    async def _drive(self) -> None:
        async def attempt() -> None:
            table, shown = self.table, self.audience.shown
            if table.status != "playing" or not shown:
                return
            time = await self.node.trusted_time() if table.stop else 0
            if table.stop and time >= stops.lapses_at(table, table.stop):
                draft = table.copy()
                stops.end(draft, shown.standing, time)
                await self._revise(draft)
                return
            with reported(table.game, "driver"):
                if self._referee.locked_out:
                    await self._reopen()
                elif table.paused_at is None:
                    deserted = self._deserted
                    await self._driver.make_due_move(table, shown, self._play, deserted=deserted)

        try:
            await self._exclusively(attempt)
        except RefusalError as refusal:
            if not isinstance(refusal, FaultError) and not self.gone:
                report(self.table.game, "driver", refusal)
            self._note_failure()
        self._plan()

    async def _reopen(self) -> None:
        """Try again to restore the game. No move is made, so everybody gets a new snapshot."""
        assert self.journal.last
        greetings = await self._admission.greetings_for_all()
        (shown,) = await self._referee.republish(self.table, [self.journal.last])
        if self._referee.locked_out:
            raise FaultError("restore")
        self.audience.shown = shown
        self._backoff.clear()
        self._admission.greet(greetings, self.table)
        self.audience.send_table()

    def _note_failure(self) -> None:
        self._backoff.failed(self.node.clock.now())
        self.audience.send_table()

    # Coming and going

    async def admit(self, watcher: Watcher) -> None:
        async def attempt() -> None:
            await self._admission.admit(watcher, self.table)
            self._review_company(newcomer=watcher)

        await self._exclusively(attempt, fresh=True)

    def release(self, watcher: Watcher) -> None:
        self.used_at = self.node.clock.now()
        self._admission.release(watcher)
        self._review_company()

    def _review_company(self, newcomer: Watcher | None = None) -> None:
        if self.gone:
            return
        self.audience.send_table(newcomer)
        self.presence.share()
        self._steward.review(self.table, self.attendance)
        self.note_visit(None)

    def note_visit(self, guest_id: str | None) -> None:
        """A player who calls over REST attends the table, as one with a socket does."""
        if self.presence.note_players(self.table.players, guest_id):
            self._plan()
