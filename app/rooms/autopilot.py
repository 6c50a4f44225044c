"""The moves that nobody taps: bots, stand-ins and clocks that run out."""

from __future__ import annotations

import secrets
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import structlog
from msgspec.json import decode

from app.cluster import metrics
from app.cluster.alarms import Alarm
from app.engine import Event, Reply, Rng, View
from app.engine.bots import AnyBot, RandomBot
from app.engine.events import heard_by
from app.history.moves import Input, Move, read_events
from app.store import moves as stored
from app.tables import turn_clock
from app.tables.errors import RefusalError

if TYPE_CHECKING:
    from app.rooms.room import Room

log = structlog.get_logger()

RETRY_MS = 2000
_jitter = secrets.SystemRandom().uniform


def bots_chance(seat: int) -> Rng:
    """A bot's own stream, which the table's seed does not give away."""
    return Rng(f"{secrets.token_hex(16)}/{seat}")


class Autopilot:
    """When a bot acts depends on public facts and chance, never on what it holds."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._alarm = Alarm(room.node, self._ring)
        self._bots: dict[int, tuple[AnyBot, int]] = {}
        """Each bot that has played, with the last move that it has heard of."""
        self._answer_at: dict[int, tuple[int, int]] = {}
        """For each awaited bot, the wait that it is thinking about and when it will answer."""
        self._volunteer_at: dict[int, int] = {}
        self._reviewed = -1
        self._not_before = 0

    @property
    def busy(self) -> bool:
        return bool(self._answer_at or self._volunteer_at)

    def stop(self) -> None:
        self._alarm.cancel()
        self._answer_at, self._volunteer_at = {}, {}

    def review(self) -> None:
        """Plan the next wake-up, after any change to the table or the game."""
        table, last = self._room.table, self._room.last
        if not last or table.status != "playing" or table.paused_at is not None or self._room.gone:
            self.stop()
            return
        self._plan_bots(last)
        times = [*self._volunteer_at.values(), *(time for _, time in self._answer_at.values())]
        if (ends := self._enforced_deadline()) is not None:
            times.append(ends + self._room.node.downtime)
        if times:
            self._alarm.set(
                (max(min(times), self._not_before) - self._room.node.clock.now()) / 1000
            )
        else:
            self._alarm.cancel()

    def _plan_bots(self, last: Move) -> None:
        table, standing = self._room.table, last.standing
        automated = [number for number, seat in enumerate(table.seats) if seat.automated]
        delay, moved, self._reviewed = (
            table.rules.bot_delay_ms,
            last.seq != self._reviewed,
            last.seq,
        )
        planned, self._answer_at = self._answer_at, {}
        if not automated:
            self._volunteer_at.clear()
            return
        reading = max((told.event.get("dwell", 0) for told in last.told), default=0)
        start = self._room.node.clock.now() + min(reading, 3 * delay) * moved
        self._volunteer_at = {s: at for s, at in self._volunteer_at.items() if s in automated}
        for seat in automated:
            if any(offers := last.frame.offers(seat)):
                time = start + round(delay * standing.pace * _jitter(0.6, 1.4))
                if standing.window:
                    time = min(
                        time,
                        self._room.node.clock.now()
                        + round(standing.window * 1000 * _jitter(0.3, 0.6)),
                    )
                earlier = planned.get(seat)
                same_wait = earlier and earlier[0] == standing.since
                self._answer_at[seat] = earlier if earlier and same_wait else (standing.since, time)
            elif moved and offers and table.seats[seat].guest is None:
                self._volunteer_at.setdefault(seat, start + round(delay * _jitter(0.4, 1.6)))

    def _enforced_deadline(self) -> int | None:
        table, standing = self._room.table, self._room.standing
        if standing and (standing.window or table.rules.clock_mode == "enforced"):
            return turn_clock.deadline(table, standing)
        return None

    async def _ring(self) -> None:
        with suppress(RefusalError):  # The table has been removed.
            await self._room.exclusively(self._act)

    async def _act(self) -> None:
        try:
            await self._make_due_move()
        except RefusalError:
            self._not_before = self._room.node.clock.now() + RETRY_MS
        self.review()

    async def _make_due_move(self) -> None:
        room, time = (
            self._room,
            self._room.node.clock.now() + 1,
        )  # Timers may ring a fraction early.
        for seat, due in list(self._volunteer_at.items()):
            if due <= time:
                self._volunteer_at.pop(seat, None)
                if await self._play(seat):
                    return
        for seat, (_, due) in sorted(self._answer_at.items(), key=lambda plan: plan[1]):
            if due <= time:
                await self._play(seat)
                return
        ends = self._enforced_deadline()
        if room.standing and ends is not None and ends <= await room.node.trusted_time() + 1:
            if room.standing.window:
                await room.play(Input("timeout"))
            else:
                await self._play(room.standing.waiting[0])

    async def _play(self, seat: int) -> bool:
        """Let the seat's bot move if it wants to, and say whether it did."""
        room, ruleset = self._room, self._room.table.ruleset
        assert room.last
        bot, unheard = await self._bot_for(seat, room.last)
        bot.standing_in = room.table.seats[seat].guest is not None
        view_type: Any = View[ruleset.public_type, ruleset.private_type]  # type: ignore[name-defined]
        view = decode(room.last.frame.view_json(seat), type=view_type)

        def think() -> Reply | None:
            for event in unheard:
                bot.observe(event)
            return bot.move(view)

        try:
            reply = await room.node.think(think)
        except Exception:
            metrics.RULE_FAULTS.labels(room.table.game).inc()
            log.exception("bot_failed", game=room.table.game)
        else:
            with suppress(RefusalError):
                return await self._submit(seat, reply)
        # A faulty bot must not stall its table: any legal answer is better.
        fallback = RandomBot(seat, await room.packs.setup(room.table), bot.rng)
        return await self._submit(seat, fallback.move(view))

    async def _submit(self, seat: int, reply: Reply | None) -> bool:
        if reply:
            await self._room.play(Input("bot", seat, reply.prompt.id, reply.answer))
            self._answer_at.pop(seat, None)  # Its next move takes thought of its own.
        return reply is not None

    async def _bot_for(self, seat: int, last: Move) -> tuple[AnyBot, list[Event]]:
        """The seat's bot, and the seat's events that it has yet to hear."""
        node, table = self._room.node, self._room.table
        if seat not in self._bots:
            rng = bots_chance(seat)
            self._bots[seat] = table.ruleset.bot(seat, await self._room.packs.setup(table), rng), -1
        bot, heard = self._bots[seat]
        told = last.told if heard < last.seq else []
        if heard < last.seq - 1:
            rows = await stored.between(node.db, table.id, heard + 1, last.seq, "events")
            told = [item for row in rows for item in read_events(row["events"])]
        self._bots[seat] = bot, last.seq
        return bot, heard_by(seat, told)
