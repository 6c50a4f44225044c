"""Each seat's chance of winning, from how the table stands and which endings are near.

The constants were fitted to the winners of games between bots, with the house pack.
"""

from collections.abc import Callable, Sequence
from math import exp, sqrt, tanh
from typing import NamedTuple

from app.games.among_thieves.pack.eliminations import BIG_STASH, FAR_BEHIND, RULES, Elimination
from app.games.among_thieves.pack.model import EMPTY_DECK, Ending

Figures = Sequence[float]
"""One for each seat."""

NEGLIGIBLE = 0.01


class Pile(NamedTuple):
    """A corporation's deck, as far as its end goes."""

    ending: Ending
    size: int
    last_tier: int
    """How many cards tier 3 had. The Game End card was one of them."""
    live: float
    """The chance that the Game End card is still there, and not in a stash."""

    @property
    def distance(self) -> float:
        """How many more cards it is likely to give before it ends the game."""
        return self.size - self.live * (min(self.size, self.last_tier) - 1) / 2

    def after(self, stashed: int, drawn: int) -> tuple[float, "Pile"]:
        """The chance that a heist turns up the Game End card, and the pile if it does not."""
        hiding = min(self.size, self.last_tier)
        unstashed, left = (min(max(self.size - gone, 0), hiding) for gone in (stashed, drawn))
        ends = self.live * (unstashed - left) / hiding
        live = self.live * left / hiding / (1 - ends) if ends < 1 else 0
        return ends, Pile(self.ending, max(0, self.size - drawn), self.last_tier, live)


class Standings(NamedTuple):
    isk: Figures
    honor: Figures
    """With what the stashes are likely to add."""
    stash: Figures


def chances(standings: Standings, piles: Sequence[Pile], team_size: int) -> list[float]:
    """While the game goes on. The shortest deck is the likeliest to end it."""
    distances = [pile.distance for pile in piles]
    nearest = min(distances)
    odds = [exp((nearest - far) / (0.7 * team_size + 0.18 * nearest)) for far in distances]
    endings = [(pile.ending, weight * pile.live) for pile, weight in zip(piles, odds, strict=True)]
    endings.append((EMPTY_DECK, sum(odds) - sum(weight for _, weight in endings)))
    doubt = sqrt(2 + (2.5 * nearest + sum(distances) / len(piles)) / team_size)
    return _chances(standings, endings, doubt, team_size)


def final_chances(standings: Standings, ending: Ending, team_size: int) -> list[float]:
    """When the game has just ended, and the screens have yet to be lifted."""
    return _chances(standings, [(ending, 1)], 0, team_size)


def _chances(
    standings: Standings, endings: list[tuple[Ending, float]], doubt: float, team_size: int
) -> list[float]:
    """A seat wins if it survives, and no survivor is ahead. `doubt` grows with the time left."""
    swings = {
        "isk": (1 + 5 * doubt) * sqrt(team_size),
        "honor": 0.35 + 0.4 * doubt,
        "stash": 0.05 + 0.35 * doubt,
    }
    ahead: dict[str, list[list[float]]] = {}
    wins = [0.0] * len(standings.isk)
    for ending, weight in endings:
        if weight < NEGLIGIBLE:
            continue
        if (measure := ending.win.removeprefix("most_")) not in ahead:
            ahead[measure] = _ahead(getattr(standings, measure), swings[measure])
        survival = _survival(standings, ending, swings, doubt)
        shares = []
        for share, rivals in zip(survival, ahead[measure], strict=True):
            for survives, leads in zip(survival, rivals, strict=True):
                share *= 1 - survives * leads
            shares.append(share)
        scale = weight / sum(shares)
        wins = [won + scale * share for won, share in zip(wins, shares, strict=True)]
    total = sum(wins)
    return [won / total for won in wins]


def _ahead(figures: Figures, swing: float) -> list[list[float]]:
    """For each seat, the chance that each other one ends up ahead of it."""
    halves = [figure / swing / 2 for figure in figures]
    table = [[0.5 + 0.5 * tanh(theirs - own) for theirs in halves] for own in halves]
    for seat, row in enumerate(table):
        row[seat] = 0
    return table


def _survival(
    standings: Standings, ending: Ending, swings: dict[str, float], doubt: float
) -> list[float]:
    survival = [1.0] * len(standings.isk)
    for rule in ending.eliminate:
        if (measure := RULES[rule].measure) == "isk" and ending.win == "most_isk":
            continue  # It cannot catch the richest.
        time_to_mend = 0.2 * doubt * (measure == "honor")
        for seat, margin in enumerate(_MARGINS[rule](getattr(standings, measure))):
            for_good = rule == "big_stash" and margin < 0
            safe = 0 if for_good else logistic(margin / swings[measure] + time_to_mend)
            survival[seat] *= NEGLIGIBLE + (1 - 2 * NEGLIGIBLE) * safe
    return survival


def logistic(value: float) -> float:
    return 0.5 + 0.5 * tanh(value / 2)


def _behind_the_top(figures: Figures) -> list[float]:
    """How far each is behind the highest of the others.

    >>> _behind_the_top([7, 9, 6])
    [2, -2, 3]
    """
    second, first = sorted(figures)[-2:]
    return [(second if figure == first else first) - figure for figure in figures]


def _not_most(figures: Figures) -> list[float]:
    return [gap - 0.5 for gap in _behind_the_top(figures)]


def _not_least(figures: Figures) -> list[float]:
    return _not_most([-figure for figure in figures])


def _above_average(figures: Figures) -> list[float]:
    average = sum(figures) / len(figures)
    return [figure - average + 0.1 for figure in figures]


_MARGINS: dict[Elimination, Callable[[Figures], list[float]]] = {
    "least_honor": _not_least,
    "most_honor": _not_most,
    "below_average_honor": _above_average,
    "far_behind_in_honor": lambda honor: [FAR_BEHIND - 0.5 - gap for gap in _behind_the_top(honor)],
    "most_stash": _not_most,
    "big_stash": lambda stash: [BIG_STASH - 0.5 - cards for cards in stash],
    "least_isk": _not_least,
    "below_average_isk": _above_average,
}
"""For each rule, how far each seat is on the safe side of it."""
