"""The dice under each cup, and the bid on the table."""

from msgspec import Struct
from pydantic import Field

from app.engine import Game, Options, Pack

FACES = range(1, 7)


class DiceOptions(Options):
    dice: int = Field(3, ge=1, le=5, title="Dice", description="How many each player starts with.")


class Bid(Struct):
    seat: int
    count: int
    face: int


class State(Struct):
    cups: list[list[int]]
    """Each seat's dice. A seat with none is out."""
    round: int = 0
    bid: Bid | None = None


Match = Game[State, Pack, DiceOptions]
