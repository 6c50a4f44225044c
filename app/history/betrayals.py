"""How often a guest betrayed in person, not counting stand-ins or a seat's other holders."""

from collections import Counter
from collections.abc import Sequence

from app.store import moves as stored
from app.store.database import Database
from app.tables import holders
from app.tables.record import Table


async def betrayals_by(
    db: Database, guest_id: str | None, tables: Sequence[Table]
) -> dict[str, int]:
    """By the id of each table at which the guest played."""
    if not guest_id:
        return {}
    counts: dict[str, int] = {}
    suspect: Counter[tuple[str, int]] = Counter()
    for table in (table for table in tables if guest_id in table.participants):
        counts[table.id], result = 0, table.result or {}
        moves = dict(enumerate(result.get("betrayal_moves", [])))
        for seat, total in enumerate(result.get("betrayals", [])):
            listed, first = moves.get(seat, []), holders.at(table, seat, 0)
            if any(h.seat == seat and h.guest == guest_id for h in table.holders):
                suspect.update((table.id, seq) for seq in listed)
            # A game begun before their moves were recorded has betrayals that name none.
            if first and first.guest == guest_id:
                counts[table.id] += max(0, total - len(listed))
    for move in await stored.made_by(db, guest_id, list(suspect)) if suspect else ():
        counts[move[0]] += suspect[move]
    return counts
