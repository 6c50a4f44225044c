"""What a card does for the thief who has it."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from app.engine import Words, commas, printed, say
from app.games.den_of_thieves.cards import INVOLVES, Suit
from app.games.den_of_thieves.moves import MOVES, OwnMove
from app.games.den_of_thieves.pack.effects import Conditional, OptionalLine
from app.games.den_of_thieves.wording import either

GAINS = {"card": say("+1 card"), "answer": say("+1 answer"), "healing": say("−1 harm")}


class Power(Conditional):
    """What a card does for the thief who has it."""

    gives: Literal["card", "answer", "healing"]
    """A card before the draw, an answer after it, or −1 harm."""
    cost: Literal["nothing", "flip", "sacrifice"] = "nothing"
    """A flip works once a scene. A sacrifice discards the card."""
    moves: Annotated[list[OwnMove], Field(max_length=8)] = []
    """Empty: any move."""
    needs: OptionalLine = ""
    """What must be true in the story. The player claims it, and the dealer may object."""
    suits: Annotated[list[Suit], Field(max_length=4)] = []
    """The house allows it against a trouble only if that involves one of these. Empty: any."""
    here: bool = False
    """It works for everybody in a scene on this card, and not for a holder."""
    earns_wage: bool = False
    """In the holder's next scene, they must give up an item or lose this card."""

    @property
    def condition(self) -> Words:
        return printed(self.needs)

    @cached_property
    def summary(self) -> Words:
        gain = GAINS[self.gives]
        if self.moves:
            moves = either(MOVES[move].name for move in self.moves)
            gain = say("{gain} on {moves}", gain=gain, moves=moves)
        if self.cost == "flip":
            gain = say("Flip for {gain}", gain=gain)
        elif self.cost == "sacrifice":
            gain = say("Sacrifice for {gain}", gain=gain)
        return commas([gain, self.condition]) if self.condition else gain


class NumberPower(Power):
    """The answer that a number card gives, unless its entry says otherwise."""

    @property
    def condition(self) -> Words:
        return say("if it is of use")


class FacePower(Power):
    """The answer that every face card gives, where its suit applies."""

    @property
    def condition(self) -> Words:
        theme = INVOLVES[self.suits[0]]
        return say("if it bears on the move and {theme} come into it", theme=theme)
