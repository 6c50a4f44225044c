"""Deadlines, in service time, which stands still while no node runs."""

from app.engine import named
from app.tables.errors import conflict
from app.tables.record import Table
from app.tables.standing import Standing

MORE_TIME_MS = 60_000
MOST_EXTRA_MS = 10 * 60_000


def deadline(table: Table, standing: Standing | None) -> int | None:
    """When the present wait runs out; None if it never does, or the clock is paused."""
    if not standing or table.status != "playing" or table.paused_at is not None:
        return None
    if standing.window is None and table.rules.clock_mode == "off":
        return None
    seconds = standing.window or table.rules.clock_seconds
    return standing.began + round(seconds * 1000) + _extra(table, standing)


def _extra(table: Table, standing: Standing) -> int:
    since, extra = table.extra_time
    return extra if since == standing.since else 0


def pause(table: Table, standing: Standing, time: int, *, on: bool) -> None:
    """Stop or restart the clocks and the bots. Nobody is told, and nothing keeps, who asked."""
    if on and table.paused_at is None:
        table.paused_at = time
    elif not on and table.paused_at is not None:
        stopped_for = max(0, time - max(table.paused_at, standing.began))
        table.extra_time = standing.since, _extra(table, standing) + stopped_for
        table.paused_at = None


def give_more_time(table: Table, standing: Standing, time: int, seat: int) -> None:
    ends = deadline(table, standing)
    if ends is None or standing.window:
        raise conflict("no_clock", "No turn clock is running, so there is no hurry.")
    if ends - time > table.rules.clock_seconds * 1000 + MOST_EXTRA_MS:
        raise conflict("enough_time", "There is plenty of time left. Pause the game instead.")
    late = max(0, time - ends)
    table.extra_time = standing.since, _extra(table, standing) + late + MORE_TIME_MS
    table.notify(f"{named(seat)} put another minute on the clock.")
