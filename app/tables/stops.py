"""Stopping play, so that the table can drop a subject. Nothing keeps who asked.

So nobody can be rationed, and it is the table's stops that are kept short and few.
"""

from collections.abc import Collection
from typing import Any

from app.engine import say
from app.tables import pace, turn_clock
from app.tables.errors import RefusalError
from app.tables.record import Stop, Table
from app.tables.standing import Standing

MOST_STOPS, COUNTED_FOR_MS = 3, 10 * 60_000
MENDING = "redraw"
"""The one kind of prompt that can be answered during a stop."""


class StoppedError(RefusalError):
    """It has the code that programs already know to mean "send it again"."""

    def __init__(self) -> None:
        message = say(
            "Play has stopped so that a subject can be dropped. Send the move again later."
        )
        super().__init__(503, "unavailable", message, stopped=True)


def require_mending(prompts: list[dict[str, Any]], prompt_id: str) -> None:
    if not any(one["id"] == prompt_id and one["kind"] == MENDING for one in prompts):
        raise StoppedError


def ask(table: Table, standing: Standing, time: int) -> None:
    if table.stop:
        return
    table.stopped_at = [at for at in table.stopped_at if time - at < COUNTED_FOR_MS]
    if len(table.stopped_at) >= MOST_STOPS:
        table.notify(
            say(
                "Somebody asks to drop the subject. "
                "Play has stopped often, so this time it goes on."
            )
        )
        return
    table.stopped_at.append(time)
    table.stop = Stop(time, stay_paused=table.paused_at is not None)
    turn_clock.pause(table, standing, time, on=True)
    if table.slow:  # It may be over before some players look in, and they must hear of it too.
        table.notify(say("Somebody has asked to drop a subject."))


def tally(table: Table, stop: Stop, connected: Collection[str]) -> tuple[int, int]:
    """How many people are ready to go on, and how many must be: most of those who are there.

    At a slow table, everybody is there who plays their own seat.
    """
    if table.slow:
        connected = [seat.guest for seat in table.seats if seat.guest and not seat.stand_in]
    people = [seat.guest for seat in table.seats if seat.guest and not seat.left]
    there = [one for one in people if one in connected or one in stop.ready]
    return sum(one in stop.ready for one in there), len(there) // 2 + 1


def go_on(
    table: Table, standing: Standing, time: int, guest_id: str, connected: Collection[str]
) -> None:
    if not (stop := table.stop):
        return
    if guest_id not in stop.ready:
        stop.ready.append(guest_id)
    ready, needed = tally(table, stop, connected)
    if ready >= needed or time >= one_is_enough_at(table, stop):
        end(table, standing, time)


def set_pause(
    table: Table, standing: Standing, time: int, guest_id: str, connected: Collection[str], on: bool
) -> None:
    """A stop shows as a pause too, so resuming is how a program that knows no stops goes on."""
    if not table.stop:
        turn_clock.pause(table, standing, time, on=on)
        return
    table.stop.stay_paused = on
    if not on:
        go_on(table, standing, time, guest_id, connected)


def one_is_enough_at(table: Table, stop: Stop) -> int:
    return stop.since + pace.spans(table).stop_needs_most


def lapses_at(table: Table, stop: Stop) -> int:
    return stop.since + pace.spans(table).stop


def end(table: Table, standing: Standing, time: int) -> None:
    if table.stop:
        turn_clock.pause(table, standing, time, on=table.stop.stay_paused)
        table.stop = None
