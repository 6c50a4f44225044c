"""What a seat can tell at a glance of the cards that its rivals are about to play."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from app.engine import Happening, Rng
from app.games.heat.events import CardActed, Exchanged, HeistBegan, StageRevealed
from app.games.heat.hidden import unseen
from app.games.heat.pack.model import HeatPack
from app.games.heat.pack.readings import Kind, Played
from app.games.heat.pack.takings import Kinds
from app.games.heat.view import SeatView

GUESSES = 12

Odds = Mapping[str, float]
"""How likely each card is, in any unit."""
Habits = defaultdict[tuple[int, int], Counter[Kind]]
"""The kinds that each seat has played at each Stage."""


class Guess(NamedTuple):
    """One way in which the rivals might play a Stage."""

    cards: dict[int, Played]
    gains: dict[int, int]
    """What each would get from the bank."""
    marked_by: list[int]


def guesses_from(
    odds: dict[int, Odds],
    records: dict[int, Kinds],
    pack: HeatPack,
    price: int,
    count: int,
    rng: Rng,
) -> list[Guess]:
    """Guesses in which each rival plays each card about as often as the odds say."""
    guesses = [Guess({}, {}, []) for _ in range(count)]
    for rival, own in odds.items():
        aimed = rng.below(len(odds))
        for guess, key in zip(guesses, _spread(own, count, rng), strict=True):
            guess.cards[rival] = pack.played[key]
            guess.gains[rival] = pack.ledger[records[rival], key, price].banked
            if pack.card[key].needs_target and (aimed := aimed + 1) % len(odds) == 0:
                guess.marked_by.append(rival)
    return guesses


def _spread(odds: Odds, count: int, rng: Rng) -> list[str]:
    """Draws at even intervals, which leaves far less to luck than drawing each afresh."""
    drawn: list[str] = []
    reach, scale = rng.fraction(), count / sum(odds.values())
    for key, share in odds.items():
        reach += share * scale
        drawn += [key] * (int(reach) - len(drawn))
    first = rng.below(count)
    return (drawn * 3)[first : first + count]


class Reader:
    hears = (HeistBegan, Exchanged, StageRevealed, CardActed)

    def __init__(self, seat: int, pack: HeatPack) -> None:
        self._seat, self._pack = seat, pack
        self.habits: Habits = defaultdict(Counter)
        self._given: list[tuple[int, str]] = []
        """The cards passed in this Heist, and to whom."""
        self.grudge: int | None = None
        """The rival who last did this seat harm."""

    def hear(self, happening: Happening) -> None:
        match happening:
            case HeistBegan():
                self._given = []
            case Exchanged(to=taker, card=card):
                self._given.append((taker, card))
            case StageRevealed(stage, cards):
                for seat, card in enumerate(cards):
                    self.habits[seat, stage][self._pack.card[card].kind] += 1
            case CardActed() if self._seat in happening.victims(self._pack):
                self.grudge = happening.seat

    def guesses(self, view: SeatView, rng: Rng) -> list[Guess]:
        thieves, pack = view.public.thieves, self._pack
        cards = unseen(pack, view) or Counter(view.private.hand)
        records = {
            n: pack.kinds(play.card for play in t.record)
            for n, t in enumerate(thieves)
            if n != self._seat
        }
        odds: dict[int, Odds] = {}
        for rival, record in records.items():
            habit = self.habits[rival, len(record) + 1]
            odds[rival] = {
                key: (copies + 3 * self._given.count((rival, key)))
                * (1 + habit[pack.card[key].kind])
                for key, copies in cards.items()
            }
        return guesses_from(odds, records, pack, view.public.price, GUESSES, rng)
