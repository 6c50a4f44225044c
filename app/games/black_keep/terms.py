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

Futility = Literal[
    "forbidden",
    "no_target",
    "out_of_range",
    "unheard",
    "already_dark",
    "exposed",
    "no_penalty",
    "no_run",
    "no_locks",
]
"""Why a Guard card does nothing."""

FUTILITIES: dict[Futility, Words] = {
    "forbidden": say("The Treasure forbids it."),
    "no_target": say("There is no guard for it to work on."),
    "out_of_range": say("No guard is near enough and free to go."),
    "unheard": say("No guard within earshot pays it any heed."),
    "already_dark": say("That hex is dark already."),
    "exposed": say("The Treasure keeps the marker on its thief."),
    "no_penalty": say("There is no penalty for it to lift in the rest of this turn."),
    "no_run": say("Run cannot be played next."),
    "no_locks": say("There is no lock left to pick on this tile."),
}
