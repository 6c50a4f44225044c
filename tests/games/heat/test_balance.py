"""The house pack's targets, on a few seeded games. `balance.py` measures them in full."""

import pytest

from tests.games.heat.balance import RULES, Balance
from tests.games.heat.table import FIRST_PACK

GAMES = 40


def missed_targets(games):
    plain_job = games.a_play("jewel-heist")
    met = {
        "shortages": 0.25 <= games.shortages <= 0.6,
        "one price": games.commonest_price <= 0.5,
        "arrests": games.no_winner <= 1,
        "reading": games.a_play("stick-up", "inside-man") >= 2 / 3 * plain_job,
        "dead cards": min(map(games.played_when_held, games.earned)) >= 0.2,
    }
    return {target for target, is_met in met.items() if not is_met}


@pytest.mark.parametrize("players", [3, 4, 5])
def test_the_house_pack_meets_its_targets(players):
    assert missed_targets(Balance(RULES.house_pack, players, GAMES)) == set()


def test_the_first_pack_misses_them():
    assert missed_targets(Balance(FIRST_PACK, 4, GAMES)) == {"shortages", "one price", "reading"}
