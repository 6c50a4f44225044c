"""The rulebook's words for guards, markers and directions."""

from typing import Literal

from app.engine import Words, say
from app.games.black_keep.geometry.keep import Kind

Calm = Literal["distracted", "bored", "interested", "alert"]
"""The statuses of a guard who is neither Pursuing nor Returning."""
Status = Literal["distracted", "bored", "interested", "alert", "pursuing", "returning"]
MarkerReason = Literal["seen", "resting", "decoy", "exposed"]

STATUSES: dict[Status, Words] = {
    "distracted": say("Distracted"),
    "bored": say("Bored"),
    "interested": say("Interested"),
    "alert": say("Alert"),
    "pursuing": say("Pursuing"),
    "returning": say("Returning"),
}

KINDS: dict[Kind, Words] = {
    "stationary": say("Stationary"),
    "patrolling": say("Patrolling"),
    "wandering": say("Wandering"),
}

COMPASS = (
    say("north"),
    say("north-east"),
    say("south-east"),
    say("south"),
    say("south-west"),
    say("north-west"),
)
"""The name of each facing, and of each place for a tile."""
