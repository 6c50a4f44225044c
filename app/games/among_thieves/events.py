"""Everything that can happen in Among Thieves.

The bot also hears events that earlier releases stored, so a fact that is added to a kind that it
hears needs a default.
"""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from app.engine import (
    BANK,
    CardKey,
    CardsMoved,
    Change,
    Happening,
    MoneyMoved,
    Revealed,
    Seat,
    Words,
    all_of,
    named,
    place_of,
    printed,
    say,
    say_n,
    sentences,
)
from app.games.among_thieves.outcomes import (
    HonorMove,
    Outcome,
    Payment,
    PayoutCard,
    Stake,
    changes_of,
    deck_of,
)
from app.games.among_thieves.pack.eliminations import RULES, Elimination
from app.games.among_thieves.pack.model import AmongThievesPack, Victory

Deal = Literal["offer", "price"]


class PursesDealt(Happening, tag="setup"):
    isk: list[int]
    """What each seat starts with."""
    says = "The Heistmaster starts with 4 ISK, the next player 3, the rest 2."

    def changes(self, pack: AmongThievesPack) -> Iterable[Change]:
        return [MoneyMoved(BANK, place_of(seat), isk) for seat, isk in enumerate(self.isk)]


class HeistBegan(Happening, tag="round"):
    heist: int
    heistmaster: Seat
    team_size: int
    events: list[CardKey]
    """The event cards that changed this heist's terms."""
    says = "Heist {heist}: {heistmaster} is Heistmaster"


class OfferMade(Happening, tag="offer"):
    seat: Seat
    to: Seat
    amount: int
    says = "{seat} offers {to} {amount} ISK for a place."


class OfferWithdrawn(Happening, tag="offer_withdrawn"):
    seat: Seat
    says = "{seat} withdraws the offer."


class PriceAsked(Happening, tag="price"):
    seat: Seat
    amount: int
    says = "{seat} asks {amount} ISK for a place."


class PriceWithdrawn(Happening, tag="price_withdrawn"):
    seat: Seat
    says = "{seat} withdraws the asking price."


class Bribed(Happening, tag="bribe"):
    payer: Seat
    payee: Seat
    amount: int
    deal: Deal | None = None
    """How it came about, if it bought the promise of a place."""

    def words(self, pack: AmongThievesPack) -> Words:
        facts = self.facts(pack)
        if self.deal == "offer":
            return say("{payee} takes {amount} ISK from {payer}, and promises a place.", facts)
        if self.deal == "price":
            return say("{payer} pays {payee} the {amount} ISK asked for a place.", facts)
        return say("{payer} pays {payee} {amount} ISK.", facts)

    def changes(self, pack: AmongThievesPack) -> Iterable[Change]:
        yield MoneyMoved(place_of(self.payer), place_of(self.payee), self.amount)


class HonorPromised(Happening, tag="promise"):
    seat: Seat
    says = "{seat} promises: “I will be honorable.”"


class PlacePromised(Happening, tag="promise_place"):
    seat: Seat
    to: Seat
    says = "{seat} promises {to} a place on the team."


class PromiseJudged(Happening):
    seat: Seat
    promise: Literal["honor", "place"]
    to: Seat | None = None
    """Who was promised the place."""


class PromiseKept(PromiseJudged, tag="promise_kept"):
    def words(self, pack: AmongThievesPack) -> Words:
        if self.promise == "place":
            return say("{seat} kept the promise to take {to}.", self.facts(pack))
        return say("{seat} kept the promise to be honorable.", self.facts(pack))


class PromiseBroken(PromiseJudged, tag="promise_broken"):
    def words(self, pack: AmongThievesPack) -> Words:
        if self.promise == "place":
            return say("{seat} broke the promise to take {to}.", self.facts(pack))
        return say("{seat} broke the promise to be honorable.", self.facts(pack))


class TeamChosen(Happening, tag="team"):
    seat: Seat
    team: list[Seat]
    says = "{seat} sends {team} on the heist."


class TargetChosen(Happening, tag="target"):
    seat: Seat
    corporation: str
    amount: int
    """The ISK that lay on its deck."""
    stakes: list[Stake] = []

    def words(self, pack: AmongThievesPack) -> Words:
        target = {
            "seat": named(self.seat),
            "corporation": printed(pack.corporation[self.corporation].name),
        }
        if not self.amount:
            return say("{seat} targets {corporation}.", target)
        return say(
            "{seat} targets {corporation} and pockets the {amount} ISK on its deck.",
            target,
            amount=self.amount,
        )

    def changes(self, pack: AmongThievesPack) -> Iterable[Change]:
        if self.amount:
            yield MoneyMoved(deck_of(self.corporation), place_of(self.seat), self.amount)
        yield from changes_of(self.stakes)


class DiscsRevealed(Happening, tag="reveal"):
    """Each list of seats goes clockwise from the Heistmaster."""

    honorable: list[Seat]
    dishonorable: list[Seat]
    corporation: str = ""
    stashers: list[Seat] = []
    """The dishonorable who get a card, face down: all of them, unless the deck runs short."""

    def words(self, pack: AmongThievesPack) -> Words:
        facts = self.facts(pack)
        if not self.dishonorable:
            return say("The discs turn over: {honorable} were honorable.", facts)
        if not self.honorable:
            return say("The discs turn over: {dishonorable} were dishonorable.", facts)
        return say("The discs turn over: {dishonorable} betrayed {honorable}.", facts)

    def changes(self, pack: AmongThievesPack) -> Iterable[Change]:
        for seat in self.honorable:
            yield Revealed(place_of(seat), "honorable")
        for seat in self.dishonorable:
            yield Revealed(place_of(seat), "dishonorable")
        for seat in self.stashers:
            yield CardsMoved(deck_of(self.corporation), place_of(seat), 1)


class CardStashed(Happening, tag="stash"):
    """Shows a stasher the card that all saw them take face down."""

    seat: Seat
    card: CardKey
    says = "You stash {card}."

    def changes(self, pack: AmongThievesPack) -> Iterable[Change]:
        yield Revealed(place_of(self.seat), self.card)


class CardsTurnedUp(Happening, tag="cards"):
    cards: list[CardKey]
    turned: list[PayoutCard]
    """The same cards, each with who turned it up and what it does."""

    def words(self, pack: AmongThievesPack) -> Words:
        return say("Turned up: {cards}.", cards=all_of(card.words(pack) for card in self.turned))

    def changes(self, pack: AmongThievesPack) -> Iterable[Change]:
        return changes_of(self.turned)


class EventResolved(Happening, tag="event"):
    card: CardKey
    isk: list[int]
    """For each seat, the sum of the outcomes' payments."""
    outcomes: list[Outcome] = []
    """One for each of the card's effects, in order."""
    drawn_by: CardKey | None = None
    """The payout card whose icon drew it."""
    seats: list[Seat] = []
    """All whom it hit."""

    def words(self, pack: AmongThievesPack) -> Words:
        told: list[Words | None] = [say("Event, {card}.", self.facts(pack))]
        for effect, outcome in zip(pack.event[self.card].effects, self.outcomes, strict=True):
            told += [effect.describe(), effect.account(outcome, pack)]
        return sentences(told)

    def changes(self, pack: AmongThievesPack) -> Iterable[Change]:
        yield Revealed("events", self.card)
        yield from changes_of(self.outcomes)


class Fined(Happening, tag="fine"):
    """Tells a player alone how much of a fine their purse could pay."""

    seat: Seat
    card: CardKey
    due: int
    amount: int

    def words(self, pack: AmongThievesPack) -> Words:
        if self.amount < self.due:
            return say("You can pay only {amount} of the {due} ISK for {card}.", self.facts(pack))
        return say("You pay {amount} ISK for {card}.", self.facts(pack))

    def changes(self, pack: AmongThievesPack) -> Iterable[Change]:
        if self.amount:
            yield MoneyMoved(place_of(self.seat), BANK, self.amount)


class PayoutSum(Struct):
    """How a reward comes about: cards and bonus together, times the multiplier, are the total."""

    cards: int
    bonus: int
    """All that event cards added or took away, as far as the payout could fall."""
    loyalty_bonus: int
    """The part of the bonus that this heist's terms give an honorable team."""
    multiplier: int
    """1 if nobody betrayed."""
    total: int


class Rewarded(Happening, tag="reward"):
    seats: list[Seat]
    amount: int
    """What each of them takes."""
    payout: PayoutSum | None = None
    """There is none if the whole team was dishonorable."""
    honor: list[HonorMove] = []
    """One for each of the team, if any of it was dishonorable."""
    terms: list[CardKey] = []
    """The event cards of the heist before that set this one's terms, such as its multiplier."""

    def words(self, pack: AmongThievesPack) -> Words:
        moves = [say("{seat} {by:+}", seat=named(m.seat), by=m.by) for m in self.honor if m.by]
        honor = say("Honor: {moves}.", moves=all_of(moves)) if moves else None
        if not self.payout:
            return sentences([say("Nobody turned up a card, so there is no payout."), honor])
        takings = say_n(
            "{seats} takes {amount} ISK.",
            "{seats} each take {amount} ISK.",
            self.facts(pack),
            count=len(self.seats),
        )
        return sentences(
            [
                say("The payout is {total}.", total=self.payout.cards + self.payout.bonus),
                takings,
                honor,
            ]
        )

    def changes(self, pack: AmongThievesPack) -> Iterable[Change]:
        return changes_of([*(Payment(seat, self.amount) for seat in self.seats), *self.honor])


class FinalCount(Struct):
    """What lay behind one seat's screen, and how the stash moved its honor."""

    seat: Seat
    isk: int
    stash: list[CardKey]
    icons: int
    """The honor icons in the stash."""
    honor: HonorMove


class ScreensLifted(Happening, tag="ending"):
    """The game ends, so nothing in this event is a secret any longer."""

    card: CardKey | None
    """The Game End card, or none if a deck ran out."""
    eliminate: list[Elimination]
    win: Victory
    counts: list[FinalCount]

    def words(self, pack: AmongThievesPack) -> Words:
        return sentences([say("The game ends."), pack.ending_by(self.card).title_and_text()])

    def changes(self, pack: AmongThievesPack) -> Iterable[Change]:
        for count in self.counts:
            yield from (Revealed(place_of(count.seat), card) for card in count.stash)
            yield from count.honor.changes()


class Eliminated(Happening, tag="eliminated"):
    seats: list[Seat]
    rule: Elimination
    average: float | None = None
    """Of those who were still in, to four figures, if the rule goes by one."""

    def words(self, pack: AmongThievesPack) -> Words:
        return say("Out with {why}: {seats}.", self.facts(pack), why=self.why())

    def why(self) -> Words:
        if self.average is None:
            return RULES[self.rule].name
        average = int(self.average) if self.average.is_integer() else self.average
        if self.rule == "below_average_isk":
            return say("less ISK than the average of {average}", average=average)
        return say("less honor than the average of {average}", average=average)
