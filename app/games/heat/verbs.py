"""The verbs that Heat's cards are made of."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Annotated, Literal

from pydantic import Field

from app.engine import (
    BANK,
    CardsMoved,
    Change,
    CountChanged,
    MoneyMoved,
    Words,
    named,
    place_of,
    say,
    say_n,
)
from app.games.heat.events import Drew
from app.games.heat.pack.effects import Claim, Effect
from app.games.heat.pack.readings import Look
from app.games.heat.state import Match


class Gain(Effect):
    """Money from the bank."""

    in_dollars = True
    verb: Literal["gain"]

    def action(self) -> Words:
        return say("gain ${amount}", amount=self.amount)

    def deed(self, claim: Claim) -> Words:
        return say("gains ${amount}", amount=claim.size)

    def apply(self, game: Match, claim: Claim) -> None:
        game.state.players[claim.seat].money += claim.size

    def changes(self, claim: Claim) -> Iterable[Change]:
        yield MoneyMoved(BANK, place_of(claim.seat), claim.size)


class TakeHeat(Effect):
    """Heat from the board. Always in phase B, where shortages are settled."""

    draws_heat = True
    verb: Literal["take_heat"]
    phase: Literal["B"]

    def action(self) -> Words:
        return say("take {amount} Heat", amount=self.amount)

    def deed(self, claim: Claim) -> Words:
        return say("takes {amount} Heat", amount=claim.size)

    def apply(self, game: Match, claim: Claim) -> None:
        game.state.players[claim.seat].heat += claim.size

    def changes(self, claim: Claim) -> Iterable[Change]:
        yield CountChanged(place_of(claim.seat), "heat", claim.size)


class ReturnHeat(Effect):
    """Heat back to the board, as much of it as the player holds."""

    verb: Literal["return_heat"]

    def action(self) -> Words:
        return say("return {amount} Heat", amount=self.amount)

    def deed(self, claim: Claim) -> Words:
        return say("returns {amount} Heat", amount=claim.size)

    def lack(self) -> Words:
        return say("not enough Heat to return")

    def possible(self, game: Match, claim: Claim, claims: list[Claim]) -> int:
        earlier = takewhile(lambda other: other is not claim, claims)
        gone = sum(c.size for c in earlier if isinstance(c.effect, ReturnHeat) and c.on == claim.on)
        return min(claim.size, max(0, game.state.players[claim.seat].heat - gone))

    def apply(self, game: Match, claim: Claim) -> None:
        game.state.players[claim.seat].heat -= claim.size

    def changes(self, claim: Claim) -> Iterable[Change]:
        yield CountChanged(place_of(claim.seat), "heat", -claim.size)


class Draw(Effect):
    """Cards from the deck into the hand, if there are enough for all who draw."""

    verb: Literal["draw"]
    amount: Annotated[int, Field(ge=1, le=5)]

    def action(self) -> Words:
        return say_n("draw {count} card", "draw {count} cards", count=self.amount)

    def deed(self, claim: Claim) -> Words:
        return say_n("draws {count} card", "draws {count} cards", count=claim.size)

    def lack(self) -> Words:
        return say("not enough cards in the deck")

    def possible(self, game: Match, claim: Claim, claims: list[Claim]) -> int:
        wanted = sum(other.size for other in claims if isinstance(other.effect, Draw))
        return claim.size if wanted <= len(game.state.deck) else 0

    def apply(self, game: Match, claim: Claim) -> None:
        drawn = [game.state.deck.pop() for _ in range(claim.size)]
        game.state.players[claim.seat].hand += drawn
        game.tell([claim.seat], Drew(claim.seat, drawn))

    def changes(self, claim: Claim) -> Iterable[Change]:
        yield CardsMoved("deck", place_of(claim.seat), claim.size)


class AgainstRivals(Effect):
    hostile = True
    whom: Literal["target", "rivals_playing", "rivals"] = "target"
    """The mark chosen with the card, each rival who plays `kind`, or every rival."""

    @property
    def speaks_of_kind(self) -> bool:
        return self.whom == "rivals_playing" or super().speaks_of_kind

    @property
    def needs_target(self) -> bool:
        return self.whom == "target" or super().needs_target

    @property
    def victims(self) -> Words:
        if self.whom == "target":
            return say("them") if self.when in ("target_plays", "guessed") else say("your mark")
        if self.whom == "rivals":
            return say("each rival")
        return say("each rival playing {kind}", kind=self.kind_name)

    def touches(self, look: Look) -> list[int]:
        if self.whom == "target":
            return [] if look.target is None else [look.target]
        return list(look.rivals) if self.whom == "rivals" else look.rivals_playing(self.kind)


class Steal(AgainstRivals):
    """Money from rivals, as far as they have it."""

    in_dollars = True
    verb: Literal["steal"]

    def action(self) -> Words:
        return say("steal ${amount} from {victims}", amount=self.amount, victims=self.victims)

    def deed(self, claim: Claim) -> Words:
        return say("steals ${amount} from {victim}", amount=claim.size, victim=named(claim.on))

    def lack(self) -> Words:
        return say("not enough cash to steal")

    def possible(self, game: Match, claim: Claim, claims: list[Claim]) -> int:
        demands = [c.size for c in claims if isinstance(c.effect, Steal) and c.on == claim.on]
        return min(claim.size, _fair_share(max(0, game.state.players[claim.on].money), demands))

    def apply(self, game: Match, claim: Claim) -> None:
        game.state.players[claim.seat].money += claim.size
        game.state.players[claim.on].money -= claim.size

    def changes(self, claim: Claim) -> Iterable[Change]:
        yield MoneyMoved(place_of(claim.on), place_of(claim.seat), claim.size)


def _fair_share(cash: int, demands: list[int]) -> int:
    """The most that any one thief gets: an even split, after those who want less have had theirs.

    >>> _fair_share(7, [6, 6]), _fair_share(7, [2, 6]), _fair_share(20, [6, 6])
    (3, 5, 6)
    """
    shares = range(max(demands), -1, -1)
    return next(share for share in shares if sum(min(d, share) for d in demands) <= cash)


class PinHeat(AgainstRivals):
    """Rivals take Heat from the board. Always in phase B."""

    draws_heat = True
    verb: Literal["frame"]
    phase: Literal["B"]

    def action(self) -> Words:
        return say("pin {amount} Heat on {victims}", amount=self.amount, victims=self.victims)

    def deed(self, claim: Claim) -> Words:
        return say("pins {amount} Heat on {victim}", amount=claim.size, victim=named(claim.on))

    def apply(self, game: Match, claim: Claim) -> None:
        game.state.players[claim.on].heat += claim.size

    def changes(self, claim: Claim) -> Iterable[Change]:
        yield CountChanged(place_of(claim.on), "heat", claim.size)
