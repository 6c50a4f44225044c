"""What the house puts in a thief's way, and what comes of it."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from app.engine import PackPart
from app.engine.packs import Name
from app.games.den_of_thieves.cards import Kind, Suit
from app.games.den_of_thieves.moves import Virtue
from app.games.den_of_thieves.pack.effects import Codes, Line, OptionalLine

Part = Literal["location", "person", "item"]
Cost = Literal["nothing", "harm", "curse", "lose_item"]

SCORE_PARTS: tuple[Part, ...] = ("location", "person", "item")


class Deed(PackPart):
    """One move against a trouble, as a thing that a thief does."""

    label: Name
    """On the button."""
    told: Line
    """In the story, before anybody knows whether it works."""


class Edge(PackPart):
    """Something learned or won in the street, which is worth one answer at the heist."""

    part: Part
    """The part of the heist that it helps with."""
    name: Name
    told: Line
    """When it is used. {card} is that part of the Big Score."""


class Trouble(PackPart):
    """What the house puts in a thief's way. {card} is the card that it comes from.

    In any of its lines, {keeper} and {prize} are those of the Big Score.
    """

    kind: Kind
    heist: bool = False
    """It guards the Big Score, and is not used elsewhere."""
    small: bool = False
    """It suits only a prize that one hand could lift."""
    rival: bool = False
    """It is for a person who has come for a contested prize, and is not used elsewhere."""
    cards: Codes = []
    """It is written for these cards, which meet it first. Empty: any card of its kind."""
    text: Line
    moves: Annotated[list[Virtue], Field(min_length=1, max_length=4)]
    """The moves that can overcome it."""
    deeds: Annotated[list[Deed], Field(max_length=4)] = []
    """One for each of `moves`, or none."""
    involves: Annotated[list[Suit], Field(max_length=4)] = []
    """The suits whose face cards and spells apply."""
    hard: bool = False
    """The house hinders every move against it."""
    help: OptionalLine = ""
    """How {helper}, who is another thief or an ally, helps {thief} with it."""
    slip: OptionalLine = ""
    """After a failure that does not yet lose it."""
    won: Line
    lost: Line
    hurt: OptionalLine = ""
    """How {thief} has come to harm here, whether the move came off or not."""
    price: OptionalLine = ""
    """What a success has cost, where it is nothing that the rules count."""
    costs: Cost = "nothing"
    """What losing it does to the thief, in place of the move's own consequence."""
    edge: Edge | None = None

    @model_validator(mode="after")
    def _a_deed_for_each_move(self) -> Self:
        if self.deeds and len(self.deeds) != len(self.moves):
            raise ValueError("give one of `deeds` for each of `moves`, in the same order")
        return self

    def deed(self, move: str) -> Deed | None:
        pairs = zip(self.moves, self.deeds, strict=False)
        return next((deed for its_move, deed in pairs if its_move == move), None)
