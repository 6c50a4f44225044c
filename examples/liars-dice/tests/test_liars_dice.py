import pytest

from app.testing import (
    RandomPlay,
    Sitting,
    check_bots,
    check_floor,
    check_rules,
    check_secrecy,
    check_words,
)
from liars_dice.rules import LiarsDice

RULES = LiarsDice()


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_it_passes_the_shared_checks(players):
    setup = RULES.house_setup(players)
    check_rules(RULES, setup, "any seed")
    check_secrecy(RULES, setup, "one", "two")
    check_words(RULES, RandomPlay(RULES, setup, "any seed"))


def test_the_bots_play_fair_and_beat_chance():
    setup = RULES.house_setup(3)
    check_bots(RULES, setup, "any seed")
    check_floor(RULES, setup, "normal", among="random", deals=8)


@pytest.mark.parametrize(("count", "dice_left"), [(3, [2, 1]), (4, [1, 2])])
def test_whoever_was_wrong_loses_a_die(count, dice_left):
    table = Sitting(RULES, players=2, dice=2)
    table.state.cups = [[5, 5], [2, 5]]
    table.act(0, "bid", "5", count=count)
    table.act(1, "call")
    assert table.game.view(0).public.dice == dice_left
    assert table.events("lifted")[0]["cups"] == [[5, 5], [2, 5]]
