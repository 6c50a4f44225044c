"""How long a table waits for people: minutes if they play together, and days if they do not."""

from typing import Any, NamedTuple

from app.tables.record import Pace, Rules, Table

MINUTE = 60_000
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Spans(NamedTuple):
    """In milliseconds."""

    seat_vote: int
    """A vote on a seat lapses."""
    undo_vote: int
    """Bots wait for the vote on an undo."""
    stop_needs_most: int
    """It takes most people to end a stop. After that, one is enough."""
    stop: int
    """A stop ends by itself."""


_SPANS: dict[Pace, Spans] = {
    "live": Spans(seat_vote=5 * MINUTE, undo_vote=30_000, stop_needs_most=MINUTE, stop=10 * MINUTE),
    "slow": Spans(seat_vote=3 * DAY, undo_vote=12 * HOUR, stop_needs_most=12 * HOUR, stop=DAY),
}
_CLOCKS: dict[Pace, dict[str, Any]] = {
    "live": {"clock_mode": Rules().clock_mode, "clock_seconds": Rules().clock_seconds},
    "slow": {"clock_mode": "enforced", "clock_seconds": DAY // 1000},
}


def spans(table: Table) -> Spans:
    return _SPANS[table.rules.pace]


def with_usual_clock(table: Table, changes: dict[str, Any]) -> dict[str, Any]:
    """A change of pace brings that pace's clock with it, unless the changes name another."""
    pace = changes.get("pace", table.rules.pace)
    return changes if pace == table.rules.pace else _CLOCKS[pace] | changes


def time_to_react(table: Table) -> int:
    """The milliseconds of a slow table's window, which are never more than those of a move."""
    rules = table.rules
    if rules.clock_mode == "off":
        return rules.window_seconds * 1000
    return min(rules.window_seconds, rules.clock_seconds) * 1000
