"""Verbs that move Coins."""

from typing import Literal

from app.engine import Icon, Words, say
from app.games.no_honor.events.effects import CoinsGained, CoinsStolen, Sweetened
from app.games.no_honor.pack.effects import Act
from app.games.no_honor.pack.model import CREW_LIMIT
from app.games.no_honor.pack.nouns import coins
from app.games.no_honor.pack.targets import JobTarget, RivalTarget, Target
from app.games.no_honor.play.supply import pay
from app.games.no_honor.state import Match
from app.games.no_honor.verbs.amounts import Counted

PLACES = {"crew": say("your crew"), "prisoner": say("Jail"), "grave": say("the Graveyard")}
PLACE_ICONS = {"crew": "character", "prisoner": "jail", "grave": "graveyard"}


class Gain(Counted):
    """Takes Coins from the bank."""

    verb: Literal["gain"]
    per: Literal["crew", "prisoner", "grave"] | None = None
    """Multiplies the amount by a count of Characters, of which four at most are counted."""

    def describe(self) -> Words:
        if not self.per:
            return say("Gain {coins}.", coins=self.in_coins())
        facts = {"coins": self.in_coins(), "place": PLACES[self.per]}
        return say("Gain {coins} for each Character in {place}, up to four.", facts)

    def gist(self) -> Words:
        facts = {"amount": self.briefly()}
        return {
            None: say("Gain {amount}", facts),
            "crew": say("{amount} per Character", facts),
            "prisoner": say("{amount} per prisoner", facts),
            "grave": say("{amount} per grave", facts),
        }[self.per]

    def icons(self) -> list[Icon]:
        each = [Icon("per"), Icon(PLACE_ICONS[self.per])] if self.per else []
        return self.counting("coin", "+") + each

    def _times(self, game: Match, seat: int) -> int:
        state = game.state
        counted = {
            "crew": state.players[seat].crew,
            "prisoner": state.jail,
            "grave": state.graveyard,
        }
        return min(CREW_LIMIT, len(counted[self.per])) if self.per else 1

    def foresee(self, game: Match, seat: int, target: None) -> Words | None:
        if not self.per or not isinstance(self.amount, int):
            return None
        return say("It brings you {coins} now.", coins=coins(self.amount * self._times(game, seat)))

    def apply(self, game: Match, act: Act[None]) -> None:
        amount = act.amount * self._times(game, act.seat)
        game.state.players[act.seat].coins += amount
        game.announce(CoinsGained(act.seat, act.card, amount))


class Steal(Counted):
    """Takes a rival's Coins, as far as they have them."""

    verb: Literal["steal"]

    def describe(self) -> Words:
        return say("Take {coins} from a rival.", coins=self.in_coins())

    def gist(self) -> Words:
        return say("Steal {amount}", amount=self.briefly())

    def icons(self) -> list[Icon]:
        return [Icon("rival"), *self.counting("coin", "+")]

    def targets(self, game: Match, seat: int) -> list[RivalTarget]:
        return [
            RivalTarget(rival) for rival in game.others(seat) if game.state.players[rival].coins
        ]

    def foresee(self, game: Match, seat: int, target: RivalTarget) -> Words:
        stash = game.state.players[target.seat].coins
        least, most = (min(stash, amount) for amount in self.reach(game, seat))
        if least == most:
            return say("You take {coins}.", coins=coins(most))
        return say("You take up to {coins}.", coins=coins(most))

    def debtor(self, seat: int, target: Target | None) -> int | None:
        return target.seat if isinstance(target, RivalTarget) else None

    def apply(self, game: Match, act: Act[RivalTarget]) -> None:
        taken = pay(game, act.target.seat, act.amount, act.seat)
        game.announce(CoinsStolen(act.seat, act.card, act.target.seat, taken))


class Sweeten(Counted):
    """Adds Coins from the bank to an Objective."""

    verb: Literal["sweeten"]

    def describe(self) -> Words:
        return say("Add {coins} from the bank to an Objective.", coins=self.in_coins())

    def gist(self) -> Words:
        return say("Haul +{amount}", amount=self.briefly())

    def icons(self) -> list[Icon]:
        return [Icon("objective"), *self.counting("coin", "+")]

    def targets(self, game: Match, seat: int) -> list[JobTarget]:
        return [JobTarget(place, job.card) for place, job in enumerate(game.state.jobs)]

    def apply(self, game: Match, act: Act[JobTarget]) -> None:
        game.state.jobs[act.target.job].coins += act.amount
        game.announce(Sweetened(act.seat, act.card, act.target.job, act.target.card, act.amount))
