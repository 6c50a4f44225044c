"""A model of rivals: what each is likely to hold, and in which Stage they would play it.

A sound player leads with what loses by waiting, and keeps what grows with the Record. So a card
that has not come yet tells something, and so does each card that this seat has passed.
"""

from collections import Counter
from functools import cache, partial
from math import exp
from statistics import fmean

from app.engine import Rng
from app.games.heat.bot.plan import SPARE_CARD, USUAL_PLAY
from app.games.heat.bot.reading import Guess, Odds, guesses_from
from app.games.heat.hidden import Gift, unseen
from app.games.heat.pack.model import HAND, HeatPack
from app.games.heat.pack.readings import KINDS, STAGES
from app.games.heat.pack.takings import Kinds
from app.games.heat.view import SeatView

GUESSES = 20
SUREST = 0.95
"""No card is ever certain to be played."""

# These five were fitted to the normal bots' plays, by likelihood.
TIMING, MERIT, LAST_MERIT = 0.5, 0.25, 1.0
USUAL_PRICE, BEST_PLAY = 2.7, 7


class Urges(dict[tuple[Kinds, str, int], float]):
    """By a Record, a card and the Heat held: how likely it is played next, beside other cards."""

    def __init__(self, pack: HeatPack) -> None:
        self._pack = pack

    def __missing__(self, entry: tuple[Kinds, str, int]) -> float:
        record, key, heat = entry
        now = self.worth(record, key, heat)
        if waits := STAGES - 1 - len(record):
            last = fmean([self.worth(record + (kind,) * waits, key, heat + 1) for kind in KINDS])
            self[entry] = exp(TIMING * (now - last) + MERIT * now)
        else:
            self[entry] = exp(LAST_MERIT * now)
        return self[entry]

    def usual_worth(self, key: str) -> float:
        """What a card brings at the end of a Record of three kinds, to a player with some Heat."""
        return self.worth(("job", "muscle", "brains"), key, 2)

    def worth(self, record: Kinds, key: str, heat: int) -> float:
        """What a card seems to bring, at a glance."""
        takings = self._pack.ledger[record, key, round(USUAL_PRICE)]
        money = max(takings.money, takings.banked) + USUAL_PLAY * self._pack.card[key].preys
        cards = takings.cards * SPARE_CARD * (STAGES - len(takings.record))
        worth = money + cards + USUAL_PRICE * (heat - takings.heat_after(heat))
        return max(-BEST_PLAY, min(BEST_PLAY, worth))


class Forecast:
    """For one decision."""

    def __init__(
        self, pack: HeatPack, seat: int, view: SeatView, gifts: list[Gift], urges: Urges, rng: Rng
    ) -> None:
        self.guesses = cache(partial(self._guesses, rng))
        self.kinds = Counter(pack.kinds(pack.deck(len(view.public.thieves))))
        self._pack, self._public, self.urges = pack, view.public, urges
        # Sorted by kind, so that a few guesses share out the kinds evenly.
        self._unseen = dict(sorted(unseen(pack, view).items(), key=lambda c: pack.card[c[0]].kind))
        self.plays: dict[int, dict[int, Odds]] = {stage: {} for stage in range(1, STAGES + 1)}
        self._records: dict[int, Kinds] = {}
        self._held: dict[int, Odds] = {}
        for rival in range(len(view.public.thieves)):
            if rival != seat:
                self._follow(rival, self._dealt(rival, gifts))

    def _guesses(self, rng: Rng, stage: int) -> list[Guess]:
        records = {rival: record[: stage - 1] for rival, record in self._records.items()}
        return guesses_from(
            self.plays[stage], records, self._pack, self._public.price, GUESSES, rng
        )

    def holding(self, rival: int, key: str) -> float:
        """How likely a rival is to hold one copy of a card."""
        return self._held[rival][key] / self._unseen[key]

    def _dealt(self, rival: int, gifts: list[Gift]) -> dict[str, float]:
        """How many copies of each unseen card the rival should have had after the draft."""
        loose, given = dict[str, float](self._unseen), dict.fromkeys(self._unseen, 0.0)
        for card, holders in gifts:
            if loose.get(card):
                loose[card] -= 1
                given[card] += (rival in holders) / len(holders)
        played = len(self._public.thieves[rival].record)
        each = (HAND - sum(given.values())) / (sum(loose.values()) + played or 1)
        return {key: given[key] + loose[key] * each + 0.001 for key in loose}

    def _follow(self, rival: int, held: dict[str, float]) -> None:
        """Go through the Heist's Stages: those that are past, and then the likeliest to come."""
        thief = self._public.thieves[rival]
        record = self._pack.kinds(play.card for play in thief.record)
        for past in range(STAGES):
            rates = self._rates(held, record[:past], thief.heat)
            if past == len(thief.record):
                self._held[rival] = held
            if past >= len(thief.record):
                plays = self.plays[past + 1][rival] = {k: held[k] * rates[k] for k in held}
                record += (self._pack.card[max(plays, key=plays.__getitem__)].kind,)
            held = {key: held[key] * (1 - rates[key]) for key in held}
        self._records[rival] = record

    def _rates(self, held: dict[str, float], record: Kinds, heat: int) -> dict[str, float]:
        """How likely each card is to be played next, if it is in the hand."""
        urges = {key: self.urges[record, key, heat] for key in held}
        others, size = [(held[key], urges[key]) for key in held], HAND - len(record)
        rates = {
            key: sum([copies * urge / (urge + other) for copies, other in others]) ** (size - 1)
            for key, urge in urges.items()
        }
        scale = sum(held.values()) / size / sum(held[key] * rates[key] for key in held)
        return {key: min(SUREST, rate * scale) for key, rate in rates.items()}
