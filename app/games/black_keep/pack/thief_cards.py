"""The twelve Thief cards. They are the same in every pack: the rules are written round them."""

from typing import Literal, NamedTuple

from app.engine import CardFace, Icon, Words, say, verbatim
from app.engine.packs import key_of
from app.games.black_keep.terms import COMPASS

EARSHOT = 3
"""How many hexes away a Run is heard."""

Action = Literal["step", "run", "rope", "hide", "pick_pocket", "rest"]


class ThiefCard(NamedTuple):
    name: Words
    action: Action
    text: Words
    sides: tuple[int, ...] = ()
    """The two hex sides that a direction card points between."""

    @property
    def moves(self) -> bool:
        return self.action in ("step", "run", "rope")


def _direction(corner: int, name: Words) -> ThiefCard:
    sides = corner, (corner + 1) % 6
    ways = {"left": COMPASS[sides[0]], "right": COMPASS[sides[1]]}
    text = say("Move one hex {left} or {right}. Worth one Gold Coin.", ways)
    return ThiefCard(name, "step", text, sides)


_POINTS = (
    say("Nor-East"),
    say("East"),
    say("Sou-East"),
    say("Sou-West"),
    say("West"),
    say("Nor-West"),
)
_HAND = [
    *(_direction(corner, name) for corner, name in enumerate(_POINTS)),
    ThiefCard(
        say("Run"),
        "run",
        say(
            "Move one or two hexes. Calm guards within {hexes} of where you stop hear it, "
            "and become Alert.",
            hexes=EARSHOT,
        ),
    ),
    ThiefCard(say("Rope Arrow"), "rope", say("Move into a Special Hex next to you.")),
    ThiefCard(
        say("Hide"),
        "hide",
        say(
            "Stay. Until your next card, only a guard who comes next to you can spot you. One who "
            "walks into your hex still catches you."
        ),
    ),
    ThiefCard(
        say("Pick Pocket"),
        "pick_pocket",
        say("Stay. If you are next to a guard who cannot see you, draw a Guard card."),
    ),
    ThiefCard(
        say("Rest"),
        "rest",
        say("Stay, and take back your spent cards. Your marker shows your hex."),
    ),
]

THIEF_CARDS = {key_of(card.name): card for card in _HAND}
COINS = [key for key, card in THIEF_CARDS.items() if card.action == "step"]
EXIT_CARD = say("Exit")

_ICONS: dict[Action, list[Icon]] = {
    "step": [Icon("step", 1)],
    "run": [Icon("run", 2), Icon("noise", EARSHOT)],
    "rope": [Icon("rope")],
    "hide": [Icon("hide")],
    "pick_pocket": [Icon("pocket")],
    "rest": [Icon("rest"), Icon("marker")],
}


def thief_faces() -> list[CardFace]:
    faces = [
        CardFace(
            key,
            card.name,
            say("Thief cards"),
            card.text,
            facts={"icon": verbatim(card.action), "sides": card.sides, "moves": card.moves}
            | ({"earshot": EARSHOT} if card.action == "run" else {}),
            picture="step" if card.action == "step" else key,
            icons=_ICONS[card.action],
        )
        for key, card in THIEF_CARDS.items()
    ]
    text = say("Lies by the tile that you must leave from. It is never in your hand.")
    key, group = key_of(EXIT_CARD), say("Thief cards")
    return [*faces, CardFace(key, EXIT_CARD, group, text, picture=key, icons=[Icon("exit")])]
