"""The moves that nobody taps: bots, stand-ins, automatic passes and clocks that run out."""

import secrets
from collections.abc import Awaitable, Callable, Iterator
from typing import Literal

from app.cluster.node import Node
from app.engine import Rng, say
from app.engine.events import heard_by
from app.history.moves import Input, Move
from app.rooms.bots.chatter import Chatter, Say
from app.rooms.bots.courier import Courier
from app.rooms.bots.minds import Character, Intent, WhatMove
from app.rooms.bots.thoughts import SEARCH_SECONDS, Cue, Thought, Thoughts
from app.rooms.faults import FaultError, report, reported
from app.rooms.packs import Packs
from app.tables import auto_pass, bots, pace, turn_clock, undo
from app.tables.errors import RefusalError, conflict
from app.tables.record import Table
from app.tables.slow import orders
from app.tables.standing import Standing

Play = Callable[[Input], Awaitable[object]]
"""Commits a move, or refuses it."""

FOLLOW_UP = 0.5
"""The share of its usual time that a bot takes over a move that follows its own."""

_jitter = secrets.SystemRandom().uniform


def bots_chance(seat: int) -> Rng:
    """A bot's own stream, which the table's seed does not give away."""
    return Rng(f"{secrets.token_hex(16)}/{seat}")


class Driver:
    """When a bot acts depends on public facts and chance, never on what it holds."""

    def __init__(self, node: Node, packs: Packs, replan: Callable[[], object], say: Say) -> None:
        self._node = node
        self._courier = Courier(node, packs)
        self._thoughts = Thoughts(node, self._courier, bots_chance, replan)
        self.chatter = Chatter(node, self._courier, bots_chance(-1), say)
        self._answer_at: dict[int, tuple[int, int]] = {}
        """For each awaited bot, the wait that it is thinking about and when it will answer."""
        self._volunteer_at: dict[int, int] = {}
        self._planned = -1
        self._read_by = 0
        """When people will have taken in the latest outcome."""
        self._own_move = -1, -1
        """The `seq` and the seat of the latest move that a bot made here."""
        self._patient_from: tuple[int, int] | None = None
        """The present wait, and when the bots' patience began to run in it."""
        self._held_until = 0
        """No bot answers before this, because a person has yet to have their say."""
        self._held_for_hours = False

    @property
    def busy(self) -> bool:
        """A slow table's bot that is only being patient can be planned again at its wake-up."""
        return bool(self._volunteer_at or (self._answer_at and not self._held_for_hours))

    def close(self) -> None:
        self.chatter.stop()
        self._courier.close()

    def rest(self) -> None:
        self._answer_at, self._volunteer_at, self._patient_from = {}, {}, None
        self._thoughts.keep_only((), since=-1)

    async def advise(self, table: Table, last: Move, seat: int) -> Intent:
        adviser, view = (
            Character(seat, "normal", None, standing_in=False),
            last.frame.view_json(seat),
        )
        awaited = any(last.frame.offers(seat))
        question = WhatMove(adviser, last.seq, view, not awaited, SEARCH_SECONDS, bots_chance(seat))
        with reported(table.game, "bot"):
            intent = await self._courier.ask(table, last, question)
        if not intent:
            raise conflict("no_advice", say("A bot would do nothing now, and wait for the others."))
        return intent

    def plan(self, table: Table, last: Move, *, deserted: bool) -> int | None:
        """The time of day at which the next move is due. Ask after any change."""
        self._plan_bots(table, last)
        cues, earliest = self._cues(table, last, deserted), undo.bots_wait_until(table)
        self._thoughts.keep_only(cues, last.standing.since)
        times = [self._thoughts.due(table, cue) for cue in cues]
        times += [max(time, earliest) for time, _ in self._passes(table, last)]
        if last.standing.window and (ends := self._deadline(table, last, deserted)) is not None:
            times.append(ends)
        return min(times, default=None)

    def _cues(self, table: Table, last: Move, deserted: bool) -> list[Cue]:
        """Of those that are due together, the first goes first."""
        earliest = undo.bots_wait_until(table)
        cues = [Cue(max(at, earliest), seat, free=True) for seat, at in self._volunteer_at.items()]
        earliest = max(earliest, self._held_until)
        cues += sorted(Cue(max(at, earliest), seat) for seat, (_, at) in self._answer_at.items())
        if not last.standing.window and (ends := self._deadline(table, last, deserted)) is not None:
            cues.append(Cue(ends, last.standing.waiting[0]))
        return cues

    def _deadline(self, table: Table, last: Move, deserted: bool) -> int | None:
        ends = _enforced_deadline(table, last.standing, deserted)
        return None if ends is None else ends + self._node.downtime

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
        if moved and (reading := bots.reading_ms(table, heard_by(None, last.told))):
            self._read_by = now + reading
        start = max(now, self._read_by)
        own = [seat for seat in automated if table.seats[seat].guest is None]
        self._volunteer_at = {s: at for s, at in self._volunteer_at.items() if s in own}
        patience_ends = self._patience_ends(table, standing, start)
        self._held_until = patience_ends if set(standing.invited) - set(automated) else 0
        self._held_for_hours = table.slow and now < self._held_until
        if moved and now < patience_ends and (last.told or last.guest_id):
            planned = {}  # Others may want to reply, so the bots think again.

        def after(share: float) -> int:
            """Bots think while an outcome is shown, and move soon after it."""
            pause = delay * _jitter(0.6, 1.4)
            return round(max(now + pause * share, self._read_by + pause * min(share, FOLLOW_UP)))

        for seat in automated:
            if any(offers := last.frame.offers(seat)):
                follows = self._own_move == (last.seq, seat) and not standing.window
                follows &= not standing.patience
                time = after(standing.pace * (FOLLOW_UP if follows else 1))
                if standing.window:
                    time = min(time, now + round(standing.window * 1000 * _jitter(0.3, 0.6)))
                earlier = planned.get(seat)
                same_wait = earlier and earlier[0] == standing.since
                self._answer_at[seat] = earlier if earlier and same_wait else (standing.since, time)
            at_leisure = standing.patience or not any(offers)
            if moved and offers and at_leisure and seat in own:
                self._volunteer_at.setdefault(seat, after(1))

    def _patience_ends(self, table: Table, standing: Standing, start: int) -> int:
        if not (standing.patience and (delay := table.rules.bot_delay_ms)):
            return 0
        if table.slow:
            return standing.began + self._node.downtime + pace.time_to_react(table)
        if not self._patient_from or self._patient_from[0] != standing.since:
            self._patient_from = standing.since, start
        return self._patient_from[1] + round(delay * standing.patience)

    async def make_due_move(self, table: Table, last: Move, play: Play, *, deserted: bool) -> None:
        """Make a move that is ready, or set a bot thinking. This never waits for a bot."""
        await self._node.trusted_time()
        time = self._node.clock.now() + 1  # Timers may ring a fraction early.
        for cue in self._cues(table, last, deserted):
            if self._thoughts.due(table, cue) > time:
                continue
            if not (thought := self._thoughts.take(cue)):
                self._thoughts.begin(table, last, cue)
            elif await self._move(table, last, cue, thought, play):
                return
        for due, given in self._passes(table, last):
            if max(due, undo.bots_wait_until(table)) <= time:
                await play(given)
                return
        ends = self._deadline(table, last, deserted)
        if last.standing.window and ends is not None and ends <= time:
            await play(Input("timeout"))

    async def _move(self, table: Table, last: Move, cue: Cue, thought: Thought, play: Play) -> bool:
        """Act on a thought, and say whether that made a move.

        Like a person's, it may cross with another move, and counts if its prompt still stands.
        """
        seat, crossed = cue.seat, thought.about.seq != last.seq

        async def submit(intent: Intent) -> None:
            self._answer_at.pop(seat, None)  # Its next move takes thought of its own.
            self._own_move = last.seq + 1, seat
            await play(Input("bot", seat, intent.prompt, intent.answer, _stand_in(table, seat)))
            if intent.line and seat in bots.speakers(table):
                self.chatter.announce(seat, intent.line)

        if cue.free and (thought.intent or not crossed):
            self._volunteer_at.pop(seat, None)
        if not thought.intent:
            return False
        try:
            await submit(thought.intent)
        except RefusalError as refusal:
            if not isinstance(refusal, FaultError):
                if crossed:
                    return False
                report(table.game, "bot", refusal)
            elif refusal.task == "restore":
                raise
            if cue.free:
                return False
            await submit(self._thoughts.at_random(last, seat))
        return True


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
