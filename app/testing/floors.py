"""Quick, seeded floors under a bot's strength, set where luck would not reach them."""

from math import comb
from typing import Any

from app.engine import Budget, Setup
from app.engine.ruleset import AnyRuleset
from app.engine.simulation import FULL_EFFORT, Player
from app.engine.tournament import Entry

LUCK = 0.001
"""How often a player who is no better than the others may pass a floor."""


def check_floor(
    rules: AnyRuleset,
    setup: Setup[Any, Any],
    entrant: Player,
    *,
    among: Player,
    deals: int,
    budget: Budget = FULL_EFFORT,
) -> None:
    """The entrant plays each deal from every seat, and must win more often than luck would."""
    needed = wins_beyond_luck(deals * setup.players, 1 / setup.players)
    entry = Entry(rules, setup, entrant, among, budget)
    for deal in range(deals):
        entry.play(f"floor/{deal}")
    wins = round(entry.share * entry.games, 6)
    assert wins >= needed, (
        f"'{entrant}' won {wins:g} of {entry.games} games among '{among}', and needs {needed}"
    )


def wins_beyond_luck(games: int, chance: float) -> int:
    """The fewest wins that such a chance of each would reach no more often than `LUCK`.

    >>> wins_beyond_luck(8, 1 / 4), wins_beyond_luck(40, 1 / 4)
    (7, 20)
    """
    tail = 0.0
    for wins in range(games, -1, -1):
        tail += comb(games, wins) * chance**wins * (1 - chance) ** (games - wins)
        if tail > LUCK:
            break
    assert wins < games, f"luck alone could win all of {games} games: play more deals"
    return wins + 1
