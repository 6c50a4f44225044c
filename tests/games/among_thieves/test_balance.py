"""Neither always sharing nor always betraying is safe to settle on, and events hit somebody."""

import pytest

from tests.games.among_thieves.balance import (
    RULES,
    SIZES,
    betrays,
    betrays_twice,
    misses,
    shares,
    wins,
)
from tests.games.among_thieves.table import FIRST_PACK

GAMES = 120


@pytest.mark.parametrize("players", SIZES)
def test_well_timed_betrayal_beats_a_fair_share_among_sharers(players):
    assert wins(RULES.house_pack, players, GAMES, shares, betrays_twice) > 1


@pytest.mark.parametrize("players", SIZES)
def test_sharing_beats_a_fair_share_among_betrayers(players):
    assert wins(RULES.house_pack, players, GAMES, betrays, shares) > 1


@pytest.mark.parametrize("players", [3, 5, 8])
def test_no_event_usually_hits_nobody(players):
    assert max(misses(RULES.house_pack, players, 25).values()) < 0.5


def test_the_first_pack_misses_every_target():
    assert wins(FIRST_PACK, 5, GAMES, shares, betrays_twice) < 1
    assert wins(FIRST_PACK, 5, GAMES, betrays, shares) < 1
    missed = misses(FIRST_PACK, 5, 25)
    assert min(missed["leaked-recording"], missed["chargeback"]) > 0.5
