"""Verbs that change who may do what in a turn."""

from collections.abc import Sequence
from functools import reduce
from typing import Annotated, Literal

from pydantic import Field

from app.engine import Icon, Words, named, say
from app.games.no_honor.events.effects import ActionsGained, Silenced
from app.games.no_honor.pack.effects import UNAIMED, Act, Effect, Speed
from app.games.no_honor.pack.nouns import either
from app.games.no_honor.pack.targets import RivalTarget
from app.games.no_honor.state import Match
from app.games.no_honor.verbs.amounts import Counted

SPEEDS: dict[Speed, Words] = {
    "anytime": say("an Anytime"),
    "logistics": say("a Logistics card"),
    "modifier": say("a Modifier"),
    "ability": say("an ability"),
}


class Hurry(Counted):
    """Grants more actions, on its player's own turn."""

    verb: Literal["hurry"]

    def describe(self) -> Words:
        return say("On your turn, gain {actions}.", actions=self.in_actions())

    def gist(self) -> Words:
        return say("Actions +{amount}", amount=self.briefly())

    def icons(self) -> list[Icon]:
        return self.counting("action", "+")

    def targets(self, game: Match, seat: int) -> Sequence[None]:
        return UNAIMED if seat == game.state.turn.seat else ()

    def apply(self, game: Match, act: Act[None]) -> None:
        game.state.turn.actions += act.amount
        game.announce(ActionsGained(act.seat, act.card, act.amount))


class Silence(Effect):
    """Bars a rival's Anytimes for the rest of the turn."""

    verb: Literal["silence"]

    def describe(self) -> Words:
        return say("A rival can play no Anytimes for the rest of this turn.")

    def gist(self) -> Words:
        return say("Silence")

    def targets(self, game: Match, seat: int) -> list[RivalTarget]:
        silenced = game.state.turn.silenced
        return [RivalTarget(rival) for rival in game.others(seat) if rival not in silenced]

    def apply(self, game: Match, act: Act[RivalTarget]) -> None:
        game.state.turn.silenced.append(act.target.seat)
        game.announce(Silenced(act.seat, act.card, act.target.seat))


class Counter(Effect):
    """Cancels what has just been played. A No Honor half counts as an Anytime."""

    scheme_types = ("anytime",)
    is_reaction = True

    verb: Literal["counter"]
    stops: Annotated[list[Speed], Field(min_length=1, max_length=4)]

    def describe(self) -> Words:
        plays = reduce(either, (SPEEDS[speed] for speed in dict.fromkeys(self.stops)))
        return say("Counter {plays}.", plays=plays)

    def gist(self) -> Words:
        return say("Counter")

    def moment(self, speed: Speed) -> Words:
        return say("It answers a rival's play of a kind that it stops, just after that is made.")

    def foresee(self, game: Match, seat: int, target: None) -> Words:
        chain = game.state.chain
        whose, play = named(chain[-1].seat), chain[-1].words(game.pack)
        if len(chain) == 1:
            return say("It stops {seat} using {play}.", seat=whose, play=play)
        facts = {"seat": whose, "play": play, "first": chain[0].words(game.pack)}
        if len(chain) % 2:
            return say("It stops {seat} using {play}, so {first} is countered.", facts)
        return say("It stops {seat} using {play}, so {first} goes ahead.", facts)

    def counters(self, speed: Speed) -> bool:
        return speed in self.stops
