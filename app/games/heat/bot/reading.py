"""What a seat can tell of the cards that its rivals are about to play."""

from bisect import bisect
from collections import Counter, defaultdict
from itertools import accumulate
from typing import NamedTuple

from app.engine import Happening, Rng
from app.games.heat.events import Exchanged, HeistBegan, StageRevealed
from app.games.heat.pack.model import HeatPack
from app.games.heat.pack.readings import Kind, Look, Played
from app.games.heat.verbs import Gain
from app.games.heat.view import SeatView

GUESSES = 12


class Guess(NamedTuple):
    """One way in which the rivals might play a Stage."""

    cards: dict[int, Played]
    gains: dict[int, int]
    """What each would get from the bank."""
    marked_by: list[int]


class Reader:
    def __init__(self, seat: int, pack: HeatPack) -> None:
        self._seat, self._pack = seat, pack
        self._habits: defaultdict[tuple[int, int], Counter[Kind]] = defaultdict(Counter)
        """The kinds that each seat has played at each Stage."""
        self._given: list[tuple[int, str]] = []
        """The cards passed in this Heist, and to whom."""

    def hear(self, happening: Happening) -> None:
        match happening:
            case HeistBegan():
                self._given = []
            case Exchanged(to=taker, card=card):
                self._given.append((taker, card))
            case StageRevealed(stage, cards):
                for seat, card in enumerate(cards):
                    self._habits[seat, stage][self._pack.card[card].kind] += 1

    def guesses(self, view: SeatView, rng: Rng) -> list[Guess]:
        thieves, hand = view.public.thieves, view.private.hand
        seen = [*hand, *view.public.discards, *(p.card for t in thieves for p in t.record)]
        unseen = Counter(self._pack.deck(len(thieves))) - Counter(seen) or Counter(hand)
        guesses = [Guess({}, {}, []) for _ in range(GUESSES)]
        rivals = [seat for seat in range(len(thieves)) if seat != self._seat]
        for rival in rivals:
            gains = {key: self._gain(view, rival, key) for key in unseen}
            habit = self._habits[rival, len(thieves[rival].record) + 1]
            odds = [
                (copies + 3 * self._given.count((rival, key)))
                * (1 + habit[self._pack.card[key].kind])
                for key, copies in unseen.items()
            ]
            keys, bounds = list(unseen), list(accumulate(odds))
            for guess in guesses:
                key = keys[bisect(bounds, rng.below(bounds[-1]))]
                guess.cards[rival], guess.gains[rival] = self._pack.played[key], gains[key]
                if self._pack.card[key].needs_target and not rng.below(len(rivals)):
                    guess.marked_by.append(rival)
        return guesses

    def _gain(self, view: SeatView, rival: int, key: str) -> int:
        public = view.public
        keys = [*(play.card for play in public.thieves[rival].record), key]
        record, heat = [self._pack.played[k] for k in keys], [t.heat for t in public.thieves]
        look = Look(rival, record, {}, heat, public.price)
        effects = self._pack.card[key].effects
        return sum(e.size(look) for e in effects if e.phase != "C" and isinstance(e, Gain))
