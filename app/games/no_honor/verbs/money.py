"""Verbs that move Coins."""

from typing import Literal

from app.engine import Words, say
from app.games.no_honor.events.effects import (
    CoinsGained,
    CoinsStolen,
    Sweetened,
)
from app.games.no_honor.pack.effects import Act
from app.games.no_honor.pack.model import CREW_LIMIT
from app.games.no_honor.pack.targets import JobTarget, RivalTarget, Target
from app.games.no_honor.play.supply import pay
from app.games.no_honor.state import (
    Match,
)
from app.games.no_honor.verbs.amounts import Counted

PLACES = {"crew": say("your crew"), "prisoner": say("Jail"), "grave": say("the Graveyard")}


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

    def apply(self, game: Match, act: Act[None]) -> None:
        state, player = game.state, game.state.players[act.seat]
        counted = {"crew": player.crew, "prisoner": state.jail, "grave": state.graveyard}
        amount = act.amount * (min(CREW_LIMIT, len(counted[self.per])) if self.per else 1)
        player.coins += amount
        game.announce(CoinsGained(act.seat, act.card, amount))


class Steal(Counted):
    """Takes a rival's Coins, as far as they have them."""

    verb: Literal["steal"]

    def describe(self) -> Words:
        return say("Take {coins} from a rival.", coins=self.in_coins())

    def targets(self, game: Match, seat: int) -> list[RivalTarget]:
        return [
            RivalTarget(rival) for rival in game.others(seat) if game.state.players[rival].coins
        ]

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

    def targets(self, game: Match, seat: int) -> list[JobTarget]:
        return [JobTarget(place, job.card) for place, job in enumerate(game.state.jobs)]

    def apply(self, game: Match, act: Act[JobTarget]) -> None:
        game.state.jobs[act.target.job].coins += act.amount
        game.announce(Sweetened(act.seat, act.card, act.target.job, act.target.card, act.amount))
