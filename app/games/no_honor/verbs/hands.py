"""Verbs that fill, empty or look into a hand of Schemes."""

from typing import Literal

from app.engine import Icon, Words, say
from app.games.no_honor.events.effects import (
    HandSeen,
    Lifted,
    Peeked,
    Recovered,
    SchemesDrawn,
    SchemesLost,
    SchemesTaken,
)
from app.games.no_honor.events.supply import Cause
from app.games.no_honor.pack.effects import Act, Effect
from app.games.no_honor.pack.targets import DiscardTarget, RivalTarget
from app.games.no_honor.play.supply import discard, draw_schemes, take_from_hand
from app.games.no_honor.state import Glimpse, Match
from app.games.no_honor.verbs.amounts import Counted


class Draw(Counted):
    """Draws Schemes from the deck."""

    verb: Literal["draw"]

    def describe(self) -> Words:
        return say("Draw {schemes}.", schemes=self.in_schemes())

    def gist(self) -> Words:
        return say("Draw {amount}", amount=self.briefly())

    def icons(self) -> list[Icon]:
        return self.counting("scheme", "+")

    def apply(self, game: Match, act: Act[None]) -> None:
        drawn = draw_schemes(game, act.seat, act.amount, Cause("card", act.card, act.seat))
        game.announce(SchemesDrawn(act.seat, act.card, drawn))


class OnHand(Effect):
    def targets(self, game: Match, seat: int) -> list[RivalTarget]:
        return [RivalTarget(rival) for rival in game.others(seat) if game.state.players[rival].hand]


def _places_at_random(game: Match, act: Act[RivalTarget]) -> list[int]:
    return game.rng.sample(range(len(game.state.players[act.target.seat].hand)), act.amount)


class Discard(OnHand, Counted):
    """Makes a rival discard Schemes at random."""

    verb: Literal["discard"]

    def describe(self) -> Words:
        return say("A rival discards {schemes}, at random.", schemes=self.in_schemes())

    def gist(self) -> Words:
        return say("Rival drops {amount}", amount=self.briefly())

    def icons(self) -> list[Icon]:
        return [Icon("rival"), *self.counting("scheme", "−")]

    def apply(self, game: Match, act: Act[RivalTarget]) -> None:
        victim, places = act.target.seat, _places_at_random(game, act)
        discard(game, victim, places, Cause("card", act.card, act.seat))
        game.announce(SchemesLost(act.seat, act.card, victim, len(places)))


class Pickpocket(OnHand, Counted):
    """Takes a rival's Schemes at random."""

    verb: Literal["pickpocket"]

    def describe(self) -> Words:
        return say("Take {schemes} from a rival's hand, at random.", schemes=self.in_schemes())

    def gist(self) -> Words:
        return say("Pickpocket {amount}", amount=self.briefly())

    def icons(self) -> list[Icon]:
        return [Icon("rival"), *self.counting("scheme", "+")]

    def apply(self, game: Match, act: Act[RivalTarget]) -> None:
        victim = act.target.seat
        cards = take_from_hand(game, victim, _places_at_random(game, act))
        game.state.players[act.seat].hand += cards
        game.tell([act.seat, victim], Lifted(act.seat, act.card, victim, cards))
        game.announce(SchemesTaken(act.seat, act.card, victim, len(cards)))


class Peek(OnHand):
    """Shows its player a rival's hand."""

    verb: Literal["peek"]

    def describe(self) -> Words:
        return say("Look at a rival's hand.")

    def gist(self) -> Words:
        return say("See a hand")

    def apply(self, game: Match, act: Act[RivalTarget]) -> None:
        players, victim = game.state.players, act.target.seat
        hand = list(players[victim].hand)
        players[act.seat].glimpse = Glimpse(victim, hand)
        game.tell([act.seat], HandSeen(act.seat, act.card, victim, hand))
        game.announce(Peeked(act.seat, act.card, victim))


class Recover(Effect):
    """Takes a Scheme back from the discard pile."""

    verb: Literal["recover"]

    def describe(self) -> Words:
        return say("Take a Scheme from the discard pile, except one that does this.")

    def gist(self) -> Words:
        return say("Take a discard")

    def icons(self) -> list[Icon]:
        return [Icon("discards"), Icon("scheme", 1, "+")]

    def targets(self, game: Match, seat: int) -> list[DiscardTarget]:
        def recovers(key: str) -> bool:
            card = game.pack.scheme[key]
            return isinstance(card.effect, Recover) or isinstance(card.no_honor, Recover)

        # Two such cards could fetch each other for ever.
        pile = sorted({*game.state.discards, *game.state.played})
        return [DiscardTarget(key) for key in pile if not recovers(key)]

    def apply(self, game: Match, act: Act[DiscardTarget]) -> None:
        state, key = game.state, act.target.card
        (state.played if key in state.played else state.discards).remove(key)
        state.players[act.seat].hand.append(key)
        game.announce(Recovered(act.seat, act.card, key))
