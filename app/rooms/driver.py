"""The moves that nobody taps: bots, stand-ins, automatic passes and clocks that run out."""

import secrets
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, Literal

from msgspec.json import decode

from app.cluster.node import Node
from app.engine import Event, Reply, Rng, View
from app.engine.bots import AnyBot, RandomBot
from app.engine.events import Told, heard_by
from app.history.moves import Input, Move, events_by_move
from app.history.undone import lasting, undoes
from app.rooms.faults import FaultError, report, reported
from app.rooms.packs import Packs
from app.store import moves as stored
from app.tables import auto_pass, pace, turn_clock, undo
from app.tables.errors import RefusalError
from app.tables.record import Table
from app.tables.slow import orders
from app.tables.standing import Standing

Play = Callable[[Input], Awaitable[object]]
"""Commits a move, or refuses it."""

_jitter = secrets.SystemRandom().uniform


def bots_chance(seat: int) -> Rng:
    """A bot's own stream, which the table's seed does not give away."""
    return Rng(f"{secrets.token_hex(16)}/{seat}")


class Driver:
    """When a bot acts depends on public facts and chance, never on what it holds."""

    def __init__(self, node: Node, packs: Packs) -> None:
        self._node = node
        self._packs = packs
        self._bots: dict[int, tuple[AnyBot, int]] = {}
        """Each bot that has played, with the last move that it has heard of."""
        self._answer_at: dict[int, tuple[int, int]] = {}
        """For each awaited bot, the wait that it is thinking about and when it will answer."""
        self._volunteer_at: dict[int, int] = {}
        self._planned = -1
        self._patient_from: tuple[int, int] | None = None
        """The present wait, and when the bots' patience began to run in it."""
        self._held_until = 0
        """No bot answers before this, because a person has yet to have their say."""
        self._held_for_hours = False

    @property
    def busy(self) -> bool:
        """A slow table's bot that is only being patient can be planned again at its wake-up."""
        return bool(self._volunteer_at or (self._answer_at and not self._held_for_hours))

    def rest(self) -> None:
        self._answer_at, self._volunteer_at, self._patient_from = {}, {}, None

    def plan(self, table: Table, last: Move, *, deserted: bool) -> int | None:
        """The time of day at which the next move is due. Ask after any change."""
        self._plan_bots(table, last)
        times = [*self._volunteer_at.values(), *(time for time, _ in self._answers())]
        times += [time for time, _ in self._passes(table, last)]
        times = [max(time, undo.bots_wait_until(table)) for time in times]
        if (ends := _enforced_deadline(table, last.standing, deserted)) is not None:
            times.append(ends + self._node.downtime)
        return min(times, default=None)

    def _answers(self) -> list[tuple[int, int]]:
        """When each awaited bot answers, with its seat, the earliest first."""
        plans = self._answer_at.items()
        return sorted((max(time, self._held_until), seat) for seat, (_, time) in plans)

    def _passes(self, table: Table, last: Move) -> Iterator[tuple[int, Input]]:
        """The passes and forced answers that people have left to the server, each with its time."""
        began = last.standing.began + self._node.downtime
        for seat in auto_pass.seats(table, last.standing.waiting):
            if prompt := last.frame.forced(seat):
                given = Input("player", seat, prompt.id, prompt.only_answer())
                yield began + auto_pass.delay(table, seat, prompt.id), given
        delay, seats = orders.due(table, last.standing)
        if seats and (chance := last.standing.chance):
            prompt = last.frame.prompt(seats[0], chance.passing)
            assert prompt, "A step that can be passed must offer the prompt that it names."
            yield began + delay, Input("player", seats[0], prompt.id, {})

    def _plan_bots(self, table: Table, last: Move) -> None:
        automated = [number for number, seat in enumerate(table.seats) if seat.automated]
        moved, self._planned = last.seq != self._planned, last.seq
        planned, self._answer_at = self._answer_at, {}
        if not automated:
            self._volunteer_at.clear()
            return
        standing, delay, now = last.standing, table.rules.bot_delay_ms, self._node.clock.now()
        reading = max((told.event.get("dwell", 0) for told in last.told), default=0) if moved else 0
        start = now + min(reading, 3 * delay)
        bots = [seat for seat in automated if table.seats[seat].guest is None]
        self._volunteer_at = {s: at for s, at in self._volunteer_at.items() if s in bots}
        patience_ends = self._patience_ends(table, standing, start)
        self._held_until = patience_ends if set(standing.invited) - set(automated) else 0
        self._held_for_hours = table.slow and now < self._held_until
        if moved and now < patience_ends:
            planned = {}  # Others may want to reply, so the bots think again.
        for seat in automated:
            if any(offers := last.frame.offers(seat)):
                time = start + round(delay * standing.pace * _jitter(0.6, 1.4))
                if standing.window:
                    time = min(time, now + round(standing.window * 1000 * _jitter(0.3, 0.6)))
                earlier = planned.get(seat)
                same_wait = earlier and earlier[0] == standing.since
                self._answer_at[seat] = earlier if earlier and same_wait else (standing.since, time)
            at_leisure = standing.patience or not any(offers)
            if moved and offers and at_leisure and seat in bots:
                self._volunteer_at.setdefault(seat, start + round(delay * _jitter(0.4, 1.6)))

    def _patience_ends(self, table: Table, standing: Standing, start: int) -> int:
        if not (standing.patience and (delay := table.rules.bot_delay_ms)):
            return 0
        if table.slow:
            return standing.began + self._node.downtime + pace.time_to_react(table)
        if not self._patient_from or self._patient_from[0] != standing.since:
            self._patient_from = standing.since, start
        return self._patient_from[1] + round(delay * standing.patience)

    async def make_due_move(self, table: Table, last: Move, play: Play, *, deserted: bool) -> None:
        time = self._node.clock.now() + 1  # Timers may ring a fraction early.
        earliest = undo.bots_wait_until(table)
        for seat, due in list(self._volunteer_at.items()):
            if max(due, earliest) <= time:
                self._volunteer_at.pop(seat, None)
                if await self._move(table, last, seat, play, free=True):
                    return
        for due, seat in self._answers():
            if max(due, earliest) <= time:
                await self._move(table, last, seat, play)
                return
        for due, given in self._passes(table, last):
            if max(due, earliest) <= time:
                await play(given)
                return
        ends = _enforced_deadline(table, last.standing, deserted)
        if ends is not None and ends <= await self._node.trusted_time() + 1:
            if last.standing.window:
                await play(Input("timeout"))
            else:
                await self._move(table, last, last.standing.waiting[0], play)

    async def _move(
        self, table: Table, last: Move, seat: int, play: Play, *, free: bool = False
    ) -> bool:
        """Make the seat's bot move, or let it take a `free` action, and say whether it did."""

        async def submit(reply: Reply | None) -> bool:
            if not reply:
                if not free:
                    raise ValueError("Play waits for this bot, and it has no answer.")
                return False
            await play(Input("bot", seat, reply.prompt.id, reply.answer, _stand_in(table, seat)))
            self._answer_at.pop(seat, None)  # Its next move takes thought of its own.
            return True

        try:
            with reported(table.game, "bot"):
                return await submit(await self._think(table, last, seat, free))
        except FaultError as fault:
            if fault.task == "restore":
                raise
        except RefusalError as refusal:
            report(table.game, "bot", refusal)
        if free:
            return False
        # A faulty bot must not stall its table: any legal answer is better.
        view = decode(last.frame.view_json(seat), type=View[Any, Any])
        return await submit((await self._random_bot(table, seat)).move(view))

    async def _think(self, table: Table, last: Move, seat: int, free: bool) -> Reply | None:
        ruleset = table.ruleset
        view_type: Any = View[ruleset.public_type, ruleset.private_type]  # type: ignore[name-defined]
        view = decode(last.frame.view_json(seat), type=view_type)
        bot, unheard = await self._bot_for(table, last, seat)
        bot.standing_in = table.seats[seat].guest is not None

        def think() -> Reply | None:
            for event in unheard:
                bot.observe(event)
            return bot.volunteer(view) if free else bot.move(view)

        try:
            return await self._node.think(think)
        except TimeoutError:  # Its thread cannot be stopped, so it gets no other.
            self._bots[seat] = await self._random_bot(table, seat), last.seq
            raise

    async def _random_bot(self, table: Table, seat: int) -> AnyBot:
        return RandomBot(seat, await self._packs.setup(table), bots_chance(seat))

    async def _bot_for(self, table: Table, last: Move, seat: int) -> tuple[AnyBot, list[Event]]:
        """The seat's bot, and the seat's events that it has yet to hear."""
        if seat not in self._bots:
            setup = await self._packs.setup(table)
            self._bots[seat] = table.ruleset.bot(seat, setup, bots_chance(seat)), -1
        bot, heard = self._bots[seat]
        news = await self._events_after(heard, table, last)
        if undoes(news.get(heard + 1, [])) and not isinstance(bot, RandomBot):
            del self._bots[seat]  # It heard the move that was taken back, and cannot forget.
            return await self._bot_for(table, last, seat)
        self._bots[seat] = bot, last.seq
        return bot, heard_by(seat, (told for _, told in lasting(news)))

    async def _events_after(self, seq: int, table: Table, last: Move) -> dict[int, list[Told]]:
        if seq >= last.seq - 1:
            return {last.seq: last.told} if seq < last.seq else {}
        rows = await stored.between(self._node.db, table.id, seq + 1, last.seq, "events")
        return events_by_move(rows)


def _enforced_deadline(table: Table, standing: Standing, deserted: bool) -> int | None:
    if standing.window or (table.rules.clock_mode == "enforced" and not deserted):
        return turn_clock.deadline(table, standing)
    return None


def _stand_in(table: Table, number: int) -> Literal["absent", "clock"] | None:
    """Why a bot is moving for a person, if it is."""
    seat = table.seats[number]
    if seat.guest is None:
        return None
    return "absent" if seat.stand_in else "clock"
