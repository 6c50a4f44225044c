"""What a player with a good memory knows of the others, and of the cards that are gone."""

from collections import Counter

from app.engine import Happening
from app.engine.bots import Listener
from app.games.among_thieves.events import (
    Bribed,
    CardsTurnedUp,
    DiscsRevealed,
    EventResolved,
    HeistBegan,
    OfferMade,
    PriceAsked,
    PromiseBroken,
    PursesDealt,
    Rewarded,
    TargetChosen,
)

BENEFIT_OF_DOUBT = 2.4, 3
"""A stranger is trusted as if they had shared so many times, out of so many."""


class Ledger(Listener):
    """It is kept from public events alone."""

    hears = (
        PursesDealt,
        HeistBegan,
        OfferMade,
        PriceAsked,
        Bribed,
        PromiseBroken,
        TargetChosen,
        DiscsRevealed,
        CardsTurnedUp,
        EventResolved,
        Rewarded,
    )

    def __init__(self, players: int) -> None:
        self.isk = [0] * players
        self.shared = [0] * players
        self.betrayed = [0] * players
        self.stashed: list[tuple[int, str]] = []
        """Who took each face-down card, and from which corporation, in order."""
        self.wrongs: Counter[tuple[int, int]] = Counter()
        """How often the first seat has betrayed the second, or cheated it of a place."""
        self.places_broken = [0] * players
        self.turned_up: list[str] = []
        self.events: list[str] = []
        self.bids: Counter[int] = Counter()
        """The offers and prices that each seat has named in this heist."""

    def hear(self, happening: Happening) -> None:
        match happening:
            case PursesDealt(isk=amounts):
                self.isk = list(amounts)
            case HeistBegan():
                self.bids.clear()
            case OfferMade(seat=seat) | PriceAsked(seat=seat):
                self.bids[seat] += 1
            case Bribed(payer, payee, amount):
                self.isk[payer] -= amount
                self.isk[payee] += amount
            case PromiseBroken(seat, "place", int(to)):
                self.places_broken[seat] += 1
                self.wrongs[seat, to] += 1
            case TargetChosen(seat=seat, amount=amount):
                self.isk[seat] += amount
            case DiscsRevealed():
                self._note_discs(happening)
            case CardsTurnedUp(cards=cards):
                self.turned_up += cards
            case EventResolved(card, amounts, outcomes):
                self.isk = [max(0, a + b) for a, b in zip(self.isk, amounts, strict=True)]
                self.events.append(card)
                self.turned_up += [added.card for outcome in outcomes for added in outcome.added]
            case Rewarded(seats, amount):
                for seat in seats:
                    self.isk[seat] += amount

    def _note_discs(self, discs: DiscsRevealed) -> None:
        for seat in discs.honorable:
            self.shared[seat] += 1
        for seat in discs.dishonorable:
            self.betrayed[seat] += 1
            self.wrongs.update((seat, victim) for victim in discs.honorable)
        # The first release did not tell who got a card, nor from which deck.
        stashers = discs.stashers if discs.corporation else discs.dishonorable
        self.stashed += [(seat, discs.corporation) for seat in stashers]

    def trust(self, seat: int) -> float:
        """The chance that a seat will share, going by its record."""
        shared, discs = BENEFIT_OF_DOUBT
        return (self.shared[seat] + shared) / (self.shared[seat] + self.betrayed[seat] + discs)

    def stash_of(self, seat: int) -> int:
        return sum(taker == seat for taker, _ in self.stashed)
