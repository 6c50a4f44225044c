"""Everybody sees the same table. Nobody, the dealer included, sees the deck or a face-down card."""

from msgspec import Struct

from app.engine import View
from app.games.den_of_thieves.state import Scene, Story, Thief, last_round
from app.games.den_of_thieves.troubles import SETBACKS


class Public(Struct):
    round: int
    opens: int
    """The round from which the Big Score can be entered."""
    last_round: int
    most_setbacks: int
    turn: int | None
    cells: list[list[str]]
    face_down: list[int]
    targets: list[str]
    aces: list[str]
    deck: int
    discards: int
    lore: dict[str, list[str]]
    thieves: list[Thief]
    scene: Scene | None


class Private(Struct):
    """No seat knows anything that the others do not."""


SeatView = View[Public, Private]


def public(game: Story) -> Public:
    state = game.state
    return Public(
        round=state.round,
        opens=game.options.rounds_before_score + 1,
        last_round=last_round(game),
        most_setbacks=SETBACKS,
        turn=state.turn,
        cells=state.cells,
        face_down=sorted(state.face_down),
        targets=state.targets,
        aces=state.aces,
        deck=len(state.deck),
        discards=len(state.discards),
        lore=state.lore,
        thieves=state.thieves,
        scene=state.scene,
    )
