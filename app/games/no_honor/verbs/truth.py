"""Verbs for the Moment of Truth."""

from typing import Annotated, Literal

from pydantic import Field

from app.engine import Icon, Words, say
from app.games.no_honor.events.resolution import HedgePaid
from app.games.no_honor.events.supply import Cause
from app.games.no_honor.pack.effects import SchemeEffect, Small, Turned
from app.games.no_honor.pack.nouns import coins, schemes
from app.games.no_honor.play.crews import report
from app.games.no_honor.play.supply import draw_schemes, pay
from app.games.no_honor.state import Match


class Betray(SchemeEffect):
    """A Betrayal, for the Moment of Truth."""

    scheme_types = ("truth",)

    verb: Literal["betray"]
    value: Annotated[int, Field(ge=1, le=99)]

    def describe(self) -> Words:
        most = coins(self.value)
        return say("Betray: take up to {coins} of the haul, and its Treasure.", coins=most)

    def gist(self) -> Words:
        return say("Betray {value}", value=self.value)

    def icons(self) -> list[Icon]:
        return [Icon("betray"), Icon("coin", self.value)]

    def betrayal(self) -> int:
        return self.value

    def apply(self, game: Match, turned: Turned) -> None:
        """Betrayals act together, when the haul is divided by their values."""


class Hedge(SchemeEffect):
    """A Moment of Truth card that pays according to what the others did."""

    scheme_types = ("truth",)

    verb: Literal["hedge"]
    when: Literal["loyal", "betrayed"]
    """Whether nobody betrayed, or somebody did."""
    reward: Literal["coins", "schemes", "damages"]
    """Coins from the bank, Schemes from the deck, or Coins from each betrayer."""
    amount: Small

    def describe(self) -> Words:
        reward = {
            "coins": say("gain {coins}", coins=coins(self.amount)),
            "schemes": say("draw {schemes}", schemes=schemes(self.amount)),
            "damages": say("take {coins} from each betrayer", coins=coins(self.amount)),
        }[self.reward]
        if self.when == "loyal":
            return say("If nobody betrays, {reward}.", reward=reward)
        return say("If you are betrayed, {reward}.", reward=reward)

    def gist(self) -> Words:
        facts = {"amount": self.amount}
        if self.reward == "schemes":
            loyal, betrayed = (
                say("All loyal: draw"),
                say("Betrayed: draw {amount}", facts),
            )
        else:
            loyal, betrayed = (
                say("+{amount} if all loyal", facts),
                say("+{amount} if betrayed", facts),
            )
        return loyal if self.when == "loyal" else betrayed

    def icons(self) -> list[Icon]:
        return [
            Icon(self.when),
            Icon("scheme" if self.reward == "schemes" else "coin", self.amount, "+"),
        ]

    def apply(self, game: Match, turned: Turned) -> None:
        if (self.when == "betrayed") != bool(turned.traitors):
            return
        seat, amount, damages = turned.seat, self.amount, {}
        match self.reward:
            case "coins":
                game.state.players[seat].coins += amount
            case "schemes":
                amount = draw_schemes(game, seat, amount, Cause("card", turned.card, seat))
            case "damages":
                damages = {traitor: pay(game, traitor, amount, seat) for traitor in turned.traitors}
                amount = sum(damages.values())
        report(game, HedgePaid(seat, turned.card, self.reward, amount, damages))
