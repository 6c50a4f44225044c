"""The facts that several kinds of event share, and what one effect of an event card came to."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from app.engine import (
    BANK,
    CardKey,
    CardsMoved,
    Change,
    CountChanged,
    MoneyMoved,
    Pack,
    Revealed,
    Seat,
    Words,
    place_of,
    printed,
    say,
)

PAYOUT = "payout"
"""The place where a heist's cards are turned up."""


def deck_of(corporation: str) -> str:
    """A corporation's deck, as a place and as a `ref`."""
    return f"deck:{corporation}"


class Payment(Struct):
    """ISK from the reserve, or a fine if it is below 0.

    A fine is given as printed, and moves nothing here: what the player could pay is their secret,
    which a `fine` event tells them alone.
    """

    seat: Seat
    amount: int

    def changes(self) -> Iterable[Change]:
        if self.amount > 0:
            yield MoneyMoved(BANK, place_of(self.seat), self.amount)


class HonorMove(Struct):
    """A marker's move along the honor track."""

    seat: Seat
    by: int
    """How far it really went, which is less than was due at an end of the track."""
    to: int

    def changes(self) -> Iterable[Change]:
        if self.by:
            yield CountChanged(place_of(self.seat), "honor", self.by)


class Stake(Struct):
    """ISK that the reserve puts on a corporation's deck."""

    corporation: str
    amount: int

    def changes(self) -> Iterable[Change]:
        yield MoneyMoved(BANK, deck_of(self.corporation), self.amount)


class PayoutCard(Struct):
    """A corporation card that is turned up for the payout."""

    card: CardKey
    corporation: str
    seat: Seat | None
    """The honorable player who turned it up, or nobody if an event added it."""
    isk: int
    draws_event: bool
    ends_game: bool

    def words(self, pack: Pack) -> Words:
        card = printed(pack.name_of(self.card))
        if self.ends_game:
            return say("{card} (Game End)", card=card)
        return say("{card} ({isk} ISK)", card=card, isk=self.isk)

    def changes(self) -> Iterable[Change]:
        yield CardsMoved(deck_of(self.corporation), PAYOUT, 1, [self.card])
        yield Revealed(PAYOUT, self.card)


class Outcome(Struct):
    """What one effect of an event card came to. What the effect leaves alone is empty."""

    verb: str
    seats: list[Seat] = []
    """Whom it hit."""
    payments: list[Payment] = []
    honor: list[HonorMove] = []
    adjustment: int = 0
    """How far the payout rose or fell."""
    added: list[PayoutCard] = []
    stakes: list[Stake] = []
    next_heistmaster: Seat | None = None
    next_terms: dict[str, int | bool] = {}
    """The terms of the next heist that were set, by their names in the view."""

    def changes(self) -> Iterable[Change]:
        yield from changes_of([*self.payments, *self.honor, *self.added, *self.stakes])
        if self.adjustment:
            yield CountChanged(PAYOUT, "adjustment", self.adjustment)


def changes_of(
    facts: Iterable[Payment | HonorMove | Stake | PayoutCard | Outcome],
) -> Iterator[Change]:
    for fact in facts:
        yield from fact.changes()
