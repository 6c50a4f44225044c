"""The house pack's targets, on a few seeded games. `balance.py` measures them in full."""

from tests.games.no_honor.balance import RULES, Balance
from tests.games.no_honor.table import FIRST_PACK


def missed_targets(games):
    met = {
        "the leader's chances": games.of_last_jobs("ahead wins") >= 0.4,
        "the last job's weight": games.last_jobs_weight <= 0.6,
        "Agendas": min(games.agendas_for_anybody.values()) >= 0.3,
        "betrayals": games.count["betrayals"] >= 2 * games.games,
    }
    return {target for target, is_met in met.items() if not is_met}


def test_the_house_pack_meets_its_targets():
    assert missed_targets(Balance(RULES.house_pack, 3, 10)) == set()


def test_the_first_pack_misses_them():
    assert missed_targets(Balance(FIRST_PACK, 3, 2)) >= {"the last job's weight", "Agendas"}
