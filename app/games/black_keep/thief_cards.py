"""The twelve Thief cards. They are the same in every pack: the rules are written round them."""

from typing import Literal, NamedTuple

from app.engine import CardFace
from app.engine.packs import key_of
from app.games.black_keep.hexes import COMPASS

EARSHOT = 3
"""How many hexes away a Run is heard."""

Action = Literal["step", "run", "rope", "hide", "pick_pocket", "rest"]


class ThiefCard(NamedTuple):
    name: str
    action: Action
    text: str
    sides: tuple[int, ...] = ()
    """The two hex sides that a direction card points between."""

    @property
    def moves(self) -> bool:
        return self.action in ("step", "run", "rope")


def _direction(corner: int, name: str) -> ThiefCard:
    sides = corner, (corner + 1) % 6
    text = f"Move one hex {COMPASS[sides[0]]} or {COMPASS[sides[1]]}. Worth one Gold Coin."
    return ThiefCard(name, "step", text, sides)


_POINTS = ("Nor-East", "East", "Sou-East", "Sou-West", "West", "Nor-West")
_HAND = [
    *(_direction(corner, name) for corner, name in enumerate(_POINTS)),
    ThiefCard(
        "Run", "run", f"Move one or two hexes. Guards within {EARSHOT} of where you stop hear it."
    ),
    ThiefCard("Rope Arrow", "rope", "Move into a Special Hex next to you."),
    ThiefCard("Hide", "hide", "Stay. Until your next card, only a guard next to you can spot you."),
    ThiefCard(
        "Pick Pocket",
        "pick_pocket",
        "Stay. If you are next to a guard who cannot see you, draw a Guard card.",
    ),
    ThiefCard("Rest", "rest", "Stay, and take back your spent cards. Your marker shows your hex."),
]

THIEF_CARDS = {key_of(card.name): card for card in _HAND}
COINS = [key for key, card in THIEF_CARDS.items() if card.action == "step"]
EXIT_CARD = "Exit"


def thief_faces() -> list[CardFace]:
    faces = [
        CardFace(
            key,
            card.name,
            "Thief cards",
            card.text,
            facts={"icon": card.action, "sides": card.sides, "moves": card.moves},
        )
        for key, card in THIEF_CARDS.items()
    ]
    text = "Lies by the tile that you must leave from. It is never in your hand."
    return [*faces, CardFace(key_of(EXIT_CARD), EXIT_CARD, "Thief cards", text)]
