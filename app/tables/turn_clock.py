"""Deadlines, in service time, which stands still while no node runs."""

from app.engine import named, say
from app.tables import pace
from app.tables.errors import conflict
from app.tables.record import Table
from app.tables.standing import Standing

MORE_TIME_MS = 60_000
MOST_EXTRA_MS = 10 * 60_000
MOST_EXTRA_WHEN_SLOW_MS = 7 * pace.DAY


def deadline(table: Table, standing: Standing | None) -> int | None:
    """When the present wait runs out; None if it never does, or the clock is paused."""
    return _runs_out(table, standing) if standing and table.paused_at is None else None


def left_when_paused(table: Table, standing: Standing) -> int | None:
    if table.paused_at is None or (ends := _runs_out(table, standing)) is None:
        return None
    return max(0, ends - _stopped_at(table, standing))


def _runs_out(table: Table, standing: Standing) -> int | None:
    if table.status != "playing" or (standing.window is None and table.rules.clock_mode == "off"):
        return None
    return standing.began + _allowed(table, standing) + extra(table, standing)


def _allowed(table: Table, standing: Standing) -> int:
    if not standing.window:
        return 0 if standing.waiting == [table.late] else table.rules.clock_seconds * 1000
    if table.slow:
        return pace.time_to_react(table)
    return round(standing.window * table.rules.window_factor * 1000)


def _stopped_at(table: Table, standing: Standing) -> int:
    """People can move during a pause, and the wait that follows has not begun to run."""
    return max(table.paused_at or 0, standing.began)


def extra(table: Table, standing: Standing) -> int:
    since, added = table.extra_time
    return added if since == standing.since else 0


def pause(table: Table, standing: Standing, time: int, *, on: bool) -> None:
    """Stop or restart the clocks and the bots. Nobody is told, and nothing keeps, who asked."""
    if on and table.paused_at is None:
        table.paused_at = time
    elif not on and table.paused_at is not None:
        stopped_for = max(0, time - _stopped_at(table, standing))
        table.extra_time = standing.since, extra(table, standing) + stopped_for
        table.paused_at = None


def give_more_time(table: Table, standing: Standing, time: int, seat: int) -> None:
    ends = _runs_out(table, standing)
    time = time if table.paused_at is None else _stopped_at(table, standing)
    if ends is None or standing.window:
        raise conflict("no_clock", say("No turn clock is running, so there is no hurry."))
    whole = table.rules.clock_seconds * 1000
    more, most = (whole, MOST_EXTRA_WHEN_SLOW_MS) if table.slow else (MORE_TIME_MS, MOST_EXTRA_MS)
    if ends - time > whole + most:
        raise conflict("enough_time", say("There is plenty of time left. Pause the game instead."))
    late = max(0, time - ends)
    table.extra_time = standing.since, extra(table, standing) + late + more
    if table.slow:
        table.notify(say("{player} put more time on the clock.", player=named(seat)))
    else:
        table.notify(say("{player} put another minute on the clock.", player=named(seat)))
