"""The server answers a forced prompt for a player who has asked it to, at a pace like a person's.

If it always answered quickly, a window that stayed open would show that somebody holds a card.
So in some windows it lingers, for all such players at once, as a player with a choice would.
It does nothing at a slow table, where seconds against hours would give every hand away.
"""

from collections.abc import Iterable

from app.engine import Rng
from app.tables.record import HUMAN_PACE_MS, Table

USUAL_MS = 1000, 3000
LINGERING_MS = 3000, 9000
CHANCE_OF_LINGERING = 0.2


def switch(table: Table, guest_id: str, *, on: bool) -> None:
    table.require_seat(guest_id)
    if on and guest_id not in table.auto_passing:
        table.auto_passing.append(guest_id)
    elif not on and guest_id in table.auto_passing:
        table.auto_passing.remove(guest_id)


def seats(table: Table, waiting: Iterable[int]) -> list[int]:
    """Those of the seats whose forced prompts the server answers. A stand-in answers its own."""
    if table.slow:
        return []
    return [
        number
        for number in waiting
        if table.seats[number].guest in table.auto_passing and not table.seats[number].automated
    ]


def delay(table: Table, seat: int, prompt_id: str) -> int:
    """Milliseconds from the start of the wait. Every node draws the same, and no hand has a say."""
    opened = prompt_id.partition(".")[0]
    shared, own = Rng(f"{table.seed}/pass/{opened}"), Rng(f"{table.seed}/pass/{opened}/{seat}")
    if not table.solo and shared.chance(CHANCE_OF_LINGERING):
        return shared.between(*LINGERING_MS)
    return usual_delay(table, own)


def usual_delay(table: Table, luck: Rng) -> int:
    pace = min(table.rules.bot_delay_ms, HUMAN_PACE_MS) if table.solo else HUMAN_PACE_MS
    return luck.between(*USUAL_MS) * pace // HUMAN_PACE_MS
