"""One seat's chance of winning, from what each seat has and how many jobs are left.

The weights are rounded from a regression of final scores in games between normal bots.
"""

from collections.abc import Iterable, Sequence
from math import exp, sqrt

from app.games.no_honor.pack.effects import SchemeEffect
from app.games.no_honor.pack.model import NoHonorPack
from app.games.no_honor.play.setup import UNUSED_OBJECTIVES
from app.games.no_honor.state import Member
from app.games.no_honor.view import MemberView

LUCK = 6.0
"""How many Coins of a lead multiply the odds by e, with one job left."""
ENVY = 0.2
"""How fast a lead melts with each further job, as rivals rob the leader and leave them at home."""
TO_MOVE = 2.5
TREASURE = 0.4
"""For each job that is left."""
BETRAYAL = 0.25
"""For each Coin that the best Betrayal in a hand can take. The next is worth half as much."""
PHOTO_FINISH = 0.7
"""The luck that is left at the end, in ties and in what a rough model overlooks."""


def jobs_left(pack: NoHonorPack, robbed: int) -> int:
    """As most games go: all that come before Stage 3, and then one."""
    early = sum(card.copies for card in pack.objectives if card.stage < 3)
    return max(1, early - sum(UNUSED_OBJECTIVES.values()) - robbed + 1)


def earning_power(pack: NoHonorPack, member: Member | MemberView) -> float:
    card = pack.character[member.card]
    return 1 + max(member.skills) + bool(card.ability or card.trait)


def assets(
    pack: NoHonorPack, crew: Iterable[Member | MemberView], treasures: int, left: int
) -> float:
    return sum(earning_power(pack, member) for member in crew) + TREASURE * left * treasures


def luck(left: int) -> float:
    return LUCK * sqrt(min(left, 3))


def betrayals_worth(cards: Iterable[SchemeEffect]) -> float:
    values = sorted((card.betrayal() for card in cards), reverse=True)
    return sum(BETRAYAL * value / 2**rank for rank, value in enumerate(values))


def chance(seat: int, fortunes: Sequence[float], assets: Sequence[float], left: int) -> float:
    """`assets` has the worth of crews and cards, which count only while a job is `left`.

    >>> [round(chance(0, [30, 24, 24], [0, 0, 0], left), 2) for left in (5, 1, 0)]
    [0.41, 0.58, 1.0]
    """
    if left:
        spread, kept = luck(left), 1 / (1 + ENVY * (left - 1))
        scores = [(kept * f + a) / spread for f, a in zip(fortunes, assets, strict=True)]
    else:
        scores = [fortune / PHOTO_FINISH for fortune in fortunes]
    top = max(scores)
    odds = [exp(score - top) for score in scores]
    return odds[seat] / sum(odds)
