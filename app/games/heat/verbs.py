"""The verbs that Heat's cards are made of."""

from itertools import takewhile
from typing import Annotated, Literal

from pydantic import Field

from app.engine import BANK, Icon, Words, named, place_of, say, say_n
from app.games.heat.events import Discarded, Drew
from app.games.heat.pack.effects import BOARD, DECK, DISCARDS, Claim, Effect, Flow
from app.games.heat.pack.readings import MARK, MARKED, RIVALS, STAGES, Look
from app.games.heat.state import Match, deeds_of


class FromBank(Effect):
    in_dollars = True

    def apply(self, game: Match, claim: Claim) -> None:
        game.state.players[claim.seat].money += claim.size

    def flow(self, claim: Claim) -> Flow:
        return Flow("money", BANK, place_of(claim.seat))


class Gain(FromBank):
    """Money from the bank."""

    verb: Literal["gain"]

    def action(self) -> Words:
        return say("gain ${amount}", amount=self.amount)

    def deed(self, claim: Claim) -> Words:
        return say("gains ${amount}", amount=claim.size)

    def icon(self) -> Icon:
        return Icon("coin", self.amount, "+")


class Copy(FromBank):
    """As much from the bank as the mark got from it this Stage, up to the amount. In phase C."""

    scales = False
    picture = "copycat"
    verb: Literal["copy"]
    phase: Literal["C"]

    @property
    def needs_target(self) -> bool:
        return True

    @property
    def reads_rivals(self) -> bool:
        return True

    def action(self) -> Words:
        return say("gain what your mark gained in A and B, up to ${amount}", amount=self.amount)

    def deed(self, claim: Claim) -> Words:
        return say("copies ${amount} of {mark}'s take", amount=claim.size, mark=named(claim.on))

    def lack(self) -> Words:
        return say("the mark gained nothing")

    def touches(self, look: Look) -> list[int]:
        return [] if look.target is None else [look.target]

    def possible(self, game: Match, claim: Claim, claims: list[Claim]) -> int:
        deeds = deeds_of(game, claim.on)
        return min(claim.size, sum(deed.amount for deed in deeds if deed.source == BANK))

    def victim_icons(self) -> list[Icon]:
        return [MARK]

    def icon(self) -> Icon:
        return Icon("copy", self.amount)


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

    def flow(self, claim: Claim) -> Flow:
        return Flow("heat", BOARD, place_of(claim.seat))

    def icon(self) -> Icon:
        return Icon("flame", self.amount, "+")


class ReturnHeat(Effect):
    """Heat back to the board, as much of it as the player holds."""

    picture = "lay-low"
    verb: Literal["return_heat"]

    def action(self) -> Words:
        return say("return {amount} Heat", amount=self.amount)

    def deed(self, claim: Claim) -> Words:
        return say("returns {amount} Heat", amount=claim.size)

    def lack(self) -> Words:
        return say("not enough Heat to return")

    def possible(self, game: Match, claim: Claim, claims: list[Claim]) -> int:
        return _share_of(game.state.players[claim.seat].heat, claim, claims)

    def apply(self, game: Match, claim: Claim) -> None:
        game.state.players[claim.seat].heat -= claim.size

    def flow(self, claim: Claim) -> Flow:
        return Flow("heat", place_of(claim.seat), BOARD)

    def icon(self) -> Icon:
        return Icon("flame", self.amount, "−")


def _share_of(stock: int, claim: Claim, claims: list[Claim]) -> int:
    """What a claim gets of one seat's stock, after the earlier claims of its verb on that seat."""
    earlier = takewhile(lambda other: other is not claim, claims)
    gone = sum(c.size for c in earlier if (c.effect.verb, c.on) == (claim.effect.verb, claim.on))
    return min(claim.size, max(0, stock - gone))


class Draw(Effect):
    """Cards from the deck into the hand, if there are enough for all who draw."""

    picture = "case-the-joint"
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

    def flow(self, claim: Claim) -> Flow:
        return Flow("cards", DECK, place_of(claim.seat))

    def icon(self) -> Icon:
        return Icon("card", self.amount, "+")


class AgainstRivals(Effect):
    hostile = True
    whom: Literal["target", "rivals_playing", "rivals", "rivals_aiming"] = "target"
    """The mark chosen with the card, each rival who plays `kind`, every rival, or each whose mark
    is this player."""

    @property
    def speaks_of_kind(self) -> bool:
        return self.whom == "rivals_playing" or super().speaks_of_kind

    @property
    def needs_target(self) -> bool:
        return self.whom == "target" or super().needs_target

    @property
    def is_trap(self) -> bool:
        return self.whom == "rivals_playing" or self.foretells

    @property
    def victims(self) -> Words:
        if self.whom == "target":
            return say("them") if self.foretells else say("your mark")
        if self.whom == "rivals":
            return say("each rival")
        if self.whom == "rivals_aiming":
            return say("each rival aiming at you")
        return say("each rival playing {kind}", kind=self.kind_name)

    def miss(self) -> Words:
        if self.per or self.when:
            return super().miss()
        if self.whom == "rivals_aiming":
            return say("no rival aimed at them")
        return say("no rival played {kind}", kind=self.kind_name)

    def victim_icons(self) -> list[Icon]:
        if self.whom == "rivals_playing":
            return [RIVALS, Icon(self.kind or "job", sign="?")]
        return [{"target": MARK, "rivals": RIVALS, "rivals_aiming": MARKED}[self.whom]]

    def touches(self, look: Look) -> list[int]:
        if self.whom == "target":
            return [] if look.target is None else [look.target]
        if self.whom == "rivals_aiming":
            return list(look.marked_by)
        return list(look.rivals) if self.whom == "rivals" else look.rivals_playing(self.kind)


class Steal(AgainstRivals):
    """Money from rivals, as far as they have it."""

    in_dollars = True
    picture = "stick-up"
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

    def flow(self, claim: Claim) -> Flow:
        return Flow("money", place_of(claim.on), place_of(claim.seat))

    def icon(self) -> Icon:
        return Icon("steal", self.amount)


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
    picture = "tip-off"
    verb: Literal["frame"]
    phase: Literal["B"]

    def action(self) -> Words:
        return say("pin {amount} Heat on {victims}", amount=self.amount, victims=self.victims)

    def deed(self, claim: Claim) -> Words:
        return say("pins {amount} Heat on {victim}", amount=claim.size, victim=named(claim.on))

    def apply(self, game: Match, claim: Claim) -> None:
        game.state.players[claim.on].heat += claim.size

    def flow(self, claim: Claim) -> Flow:
        return Flow("heat", BOARD, place_of(claim.on))

    def icon(self) -> Icon:
        return Icon("flame", self.amount, "+")


class Cancel(AgainstRivals):
    """Rivals' cards do nothing in phases B and C. They stay in the Records. Always in phase A."""

    scales = False
    picture = "lookout"
    verb: Literal["cancel"]
    phase: Literal["A"]
    amount: Literal[1] = 1

    def action(self) -> Words:
        if self.whom == "target":
            return say("cancel your mark's card")
        return say("cancel the card of {victims}", victims=self.victims)

    def deed(self, claim: Claim) -> Words:
        return say("cancels the card of {victim}", victim=named(claim.on))

    def apply(self, game: Match, claim: Claim) -> None:
        game.state.players[claim.on].record[-1].cancelled = True

    def flow(self, claim: Claim) -> None:
        return None

    def icon(self) -> Icon:
        return Icon("cancel")


class Discard(AgainstRivals):
    """Rivals lose cards at random, face up, but keep one for each Stage to come."""

    picture = "pickpocket"
    verb: Literal["discard"]
    amount: Annotated[int, Field(ge=1, le=5)]

    def action(self) -> Words:
        return say_n(
            "make {victims} discard {count} card at random",
            "make {victims} discard {count} cards at random",
            count=self.amount,
            victims=self.victims,
        )

    def deed(self, claim: Claim) -> Words:
        return say_n(
            "makes {victim} discard {count} card",
            "makes {victim} discard {count} cards",
            count=claim.size,
            victim=named(claim.on),
        )

    def lack(self) -> Words:
        return say("no card to spare")

    def possible(self, game: Match, claim: Claim, claims: list[Claim]) -> int:
        victim = game.state.players[claim.on]
        return _share_of(len(victim.hand) + len(victim.record) - STAGES, claim, claims)

    def apply(self, game: Match, claim: Claim) -> Discarded:
        hand = game.state.players[claim.on].hand
        lost = [hand.pop(game.rng.below(len(hand))) for _ in range(claim.size)]
        game.state.discards += lost
        return Discarded(claim.on, lost, claim.seat)

    def flow(self, claim: Claim) -> Flow:
        return Flow("cards", place_of(claim.on), DISCARDS)

    def icon(self) -> Icon:
        return Icon("card", self.amount, "−")
