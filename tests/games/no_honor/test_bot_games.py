"""Random players seldom finish a heist, so bots take the shared checks through the later game."""

from app.games import GAMES
from app.testing import check_floor, check_rules, check_secrecy
from app.testing.play import BotPlay

RULES = GAMES["no-honor"]


def test_a_game_with_a_betrayal_keeps_every_promise_and_every_secret():
    game = check_rules(RULES, RULES.house_setup(4), "bots", by=BotPlay)
    assert (game.result.reason, game.state.honor) == ("stage_three", False)
    check_secrecy(RULES, RULES.house_setup(4), "bots", by=BotPlay)


def test_a_bot_beats_three_random_seats():
    check_floor(RULES, RULES.house_setup(4, rounds=4), "normal", among="random", deals=4)
