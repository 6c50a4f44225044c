"""Who a table's bots are, which of them may speak, and how long they let an outcome be read."""

from collections.abc import Iterable

from app.engine import Event, say
from app.engine.bots import Level, Temper
from app.tables.errors import conflict
from app.tables.record import Seat, Table

_TEMPERS: dict[Temper, tuple[str, ...]] = {
    "greedy": ("magpie", "raccoon", "cuckoo", "fox", "rat"),
    "vengeful": ("ferret", "weasel", "cat", "toad", "wolf"),
    "loyal": ("jackdaw", "stoat", "skua", "owl", "badger", "hare"),
}
_TEMPER_OF = {portrait: temper for temper, portraits in _TEMPERS.items() for portrait in portraits}


def temper_of(bot: Seat) -> Temper:
    """It goes with the portrait, so that people get to know the Magpie from table to table."""
    return _TEMPER_OF[bot.portrait]


def set_level(table: Table, number: int, level: Level) -> None:
    table.require_open()
    if (seat := table.seat_at(number)).guest is not None:
        raise conflict("not_a_bot", say("A person sits there. Only a bot has a level."))
    seat.level = level


def speakers(table: Table) -> dict[int, Temper]:
    """The bots that may say something now. A stand-in never does."""
    if table.rules.quiet_bots or table.stop:
        return {}
    seats = enumerate(table.seats)
    return {n: temper_of(seat) for n, seat in seats if seat.guest is None and not seat.muted}


def reading_ms(table: Table, events: Iterable[Event]) -> int:
    """How long bots leave people to take in a move. At a quicker pace, they leave less."""
    dwell: int = max((event.get("dwell", 0) for event in events), default=0)
    return min(dwell, 3 * table.rules.bot_delay_ms)
