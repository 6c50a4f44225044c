"""Who played each seat from which move, so that the past keeps its names when seats change."""

from collections.abc import Mapping
from typing import Any

from app.engine import Words, say, verbatim
from app.tables.record import Holder, Table


def changed_seats(table: Table) -> list[int]:
    """The seats that are no longer played as their latest entries say."""
    latest = {holder.seat: (holder.guest, holder.stand_in) for holder in table.holders}
    return [n for n, seat in enumerate(table.seats) if latest.get(n) != (seat.guest, seat.stand_in)]


def record(table: Table, next_seq: int) -> bool:
    """Enter whoever plays a changed seat from the next move on, and say if any had changed."""
    if not (changed := changed_seats(table)):
        return False
    # An entry that covered no move gives way, and the one before it may then be true again.
    table.holders = [h for h in table.holders if h.seat not in changed or h.from_seq < next_seq]
    for number in changed_seats(table):
        seat = table.seats[number]
        holder = Holder(number, seat.name, seat.guest, next_seq, seat.stand_in, seat.portrait)
        table.holders.append(holder)
    table.holders.sort(key=lambda holder: (holder.from_seq, holder.seat))
    return True


def at(table: Table, seat: int, seq: int) -> Holder | None:
    held = (h for h in reversed(table.holders) if h.seat == seat and h.from_seq <= seq)
    return next(held, None)


def name_in(table: Table, event: Mapping[str, Any], seq: int, seat: int) -> Words | None:
    """Whom an event of move `seq` means by a seat. A sealed choice belongs to whoever made it."""
    if not (holder := at(table, seat, (event.get("chosen_at") or {}).get(str(seat), seq))):
        return None
    name = verbatim(holder.name)
    return say("{player}'s stand-in", player=name) if holder.stand_in else name
