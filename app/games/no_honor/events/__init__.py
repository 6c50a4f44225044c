"""Everything that can happen in No Honor Among Thieves.

In every event, `member` is the id of one copy of a Character, and `character` is its card.
"""

from app.engine import happenings_in
from app.games.no_honor.events import (
    crews,
    effects,
    exchange,
    planning,
    resolution,
    schemes,
    setup,
    supply,
    turn,
)

KINDS = happenings_in(setup, turn, exchange, schemes, effects, planning, resolution, crews, supply)
