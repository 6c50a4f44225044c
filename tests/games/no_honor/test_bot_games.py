"""Random players seldom finish a heist, so bots take the shared checks through the later game."""

import pytest

from app.engine import Budget, Game
from app.engine.simulation import play_out
from app.games import GAMES
from app.testing import check_floor, check_rules, check_secrecy
from app.testing.play import BotPlay

RULES = GAMES["no-honor"]


def test_a_game_with_a_betrayal_keeps_every_promise_and_every_secret():
    game = check_rules(RULES, RULES.house_setup(4), "bots", by=BotPlay)
    assert (game.result.reason, game.state.honor) == ("stage_three", False)
    check_secrecy(RULES, RULES.house_setup(4), "bots", by=BotPlay)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_beats_random_seats(level):
    setup, budget = RULES.house_setup(4, rounds=3), Budget(effort=0.2)
    check_floor(RULES, setup, level, among="random", deals=3, budget=budget)


@pytest.mark.parametrize("first", range(0, len(RULES.strategies), 3))
def test_the_fixed_strategies_finish_a_game(first):
    players = [*RULES.strategies, "easy", "easy"][first : first + 3]
    *_, game = play_out(Game.deal(RULES, RULES.house_setup(3, rounds=3), "fixed"), players, "fixed")
    assert game.result
