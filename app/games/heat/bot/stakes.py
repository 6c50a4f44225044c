"""What Heat and a rival's losses are worth to one seat, in dollars of its own."""

from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

from app.games.heat.pack.model import HeatPack
from app.games.heat.pack.readings import STAGES
from app.games.heat.state import HEISTS
from app.games.heat.view import Public

USUAL_END = 0.7
"""How much of the board's Heat is out at the end of a usual game."""
SWING = 3.0
"""About how many dollars one Stage puts between two players."""
LAST_STAGE_SWAY, EARLIER_SWAY = 0.5, 0.8
"""How much of a change in the price lasts through the last Stage, and through each before it.
Shortages and cards that return Heat undo the rest."""
SHORTAGE_SURCHARGE = 0.4
"""What the fines add to the usual cost of a token."""
FIRST_TOKEN = 1.0


class Stakes(NamedTuple):
    heat: float
    """What a token costs."""
    harm: list[float]
    """For each seat, what a dollar that it loses is worth."""
    loot: float = 1.0
    """What a stolen dollar is worth, besides that."""
    first_token: float = 0.0
    """How much less it costs to end a Heist with one token, which a later card may return."""


def stages_to_come(public: Public) -> int:
    """After the one that is being chosen."""
    return (HEISTS - public.heist + 1) * STAGES - len(public.thieves[0].record) - 1


def price_near(pack: HeatPack, taken: float) -> float:
    return sum(pack.price(round(taken) + off) for off in (-1, 0, 1, 2)) / 4


def chances(standings: Sequence[float], stages: float) -> list[float]:
    """Each seat's chance of winning, from what it would have after the bill, with stages to go.

    >>> [round(chance, 2) for chance in chances([20, 10, 10], stages=9)]
    [0.6, 0.2, 0.2]
    """
    best = max(standings)
    odds = [exp((standing - best) / (SWING * sqrt(stages))) for standing in standings]
    return [one / sum(odds) for one in odds]


def plain_stakes(pack: HeatPack, public: Public) -> Stakes:
    """Every rival counts alike. The earlier it is, the less today's price says about the last."""
    players, early = len(public.thieves), min(1, stages_to_come(public) / (2 * STAGES))
    taken = public.taken + (USUAL_END * pack.tokens - public.taken) * early
    return Stakes(price_near(pack, taken) + SHORTAGE_SURCHARGE, [1 / (players - 1)] * players)


def keen_stakes(pack: HeatPack, public: Public, seat: int) -> Stakes:
    """Rivals count by how likely they are to win, and a token raises their bills too."""
    to_come = stages_to_come(public)
    sway = LAST_STAGE_SWAY * EARLIER_SWAY**to_come
    usual = price_near(pack, USUAL_END * pack.tokens) + SHORTAGE_SURCHARGE
    price = usual + (price_near(pack, public.taken) - usual) * sway
    rivals = [thief for other, thief in enumerate(public.thieves) if other != seat]
    harm = chances([rival.money - price * rival.heat for rival in rivals], to_come + 1)
    their_heat = sum(share * rival.heat for share, rival in zip(harm, rivals, strict=True))
    rise = sway * pack.price(pack.tokens) / pack.tokens
    cost = max(0, price - rise * (their_heat - public.thieves[seat].heat))
    harm.insert(seat, 0)
    return Stakes(cost, harm, first_token=min(cost, FIRST_TOKEN) * (public.heist < HEISTS))
