"""Whether to keep faith at the Moment of Truth."""

from typing import NamedTuple

from app.engine import Prompt, Reply
from app.games.no_honor.bot.appraisal import TREASURE, Appraisal
from app.games.no_honor.pack.effects import SchemeEffect
from app.games.no_honor.play.heists.shares import agreed
from app.games.no_honor.verbs.truth import Betray, Hedge

GOOD_NAME = 4.0
"""What a Betrayal must gain to be worth the grudges, while there are heists still to come."""
CONSCIENCE, GREED, SPITE = 4.0, 2.0, 5.0
"""How much more a Betrayal must gain for a loyal bot, and how much less for a greedy one, and for
a vengeful one among those who have betrayed it."""
URGES = (-CONSCIENCE, 0.0, GREED)
"""How a rival of unknown temper may lean."""


class Temptation(NamedTuple):
    """What one seat stands to gain by each card that it might lay."""

    haul: int
    besides: float
    """All that a Betrayal gains or gives up, apart from the Coins that it takes."""
    wary: bool
    """It expects a partner to betray."""
    last: bool

    def plus(self, coins: float) -> "Temptation":
        return self._replace(besides=self.besides + coins)

    def worth(self, card: SchemeEffect) -> float:
        if isinstance(card, Hedge):
            risk = 0.55 if self.wary or self.last else 0.25
            return card.amount * (risk if card.when == "betrayed" else 1 - risk)
        if not isinstance(card, Betray):
            return 0.0
        saved_for_later = 0 if self.last else GOOD_NAME + card.value / 10 - 2 * self.wary
        return min(card.value, self.haul) + self.besides - saved_for_later


def temptation(
    sight: Appraisal, seat: int, place: int | None, takes: dict[int, int], treasure_to: int
) -> Temptation:
    """As far as everybody can see it. `takes` has what each of the party is promised."""
    wary = any(sight.table.bosses[other].deeds.betrayals for other in takes if other != seat)
    prize = TREASURE * (sight.has_treasure(place) and treasure_to != seat)
    return Temptation(sight.haul(place), prize - takes[seat], wary, sight.stage(place) == 3)


def present_temptation(sight: Appraisal, seat: int) -> Temptation:
    heist = sight.table.heist
    assert heist
    takes = agreed(heist.haul, heist.leader, heist.shares)
    return temptation(sight, seat, heist.job, takes, heist.treasure_to)


def urge(sight: Appraisal) -> float:
    """What a temper adds to the gain from a Betrayal."""
    assert sight.table.heist
    leaning = GREED * (sight.temper == "greedy") - CONSCIENCE * (sight.temper == "loyal")
    return leaning + SPITE * sight.has_a_score_with(sight.table.heist.party)


def moment_of_truth(sight: Appraisal, prompt: Prompt, *, loyal: bool) -> Reply:
    """A `loyal` seat plays a Betrayal only if it holds nothing else."""
    heist, glimpse, cards = sight.table.heist, sight.view.private.glimpse, sight.pack.scheme
    assert heist
    lure = present_temptation(sight, sight.seat).plus(sight.agendas_after_betraying() + urge(sight))
    if glimpse and glimpse.seat in heist.party:
        armed = any(cards[key].effect.betrayal() for key in glimpse.hand)
        lure = lure._replace(wary=lure.wary or armed)

    def worth(place: str) -> float:
        card = cards[sight.hand[int(place)]].effect
        return -100.0 - card.betrayal() if loyal and card.betrayal() else lure.worth(card)

    return Reply(prompt, card=max(prompt.values("card"), key=worth))
