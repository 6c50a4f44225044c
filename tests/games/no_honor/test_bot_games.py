"""Random players seldom finish a heist, so bots take the shared checks through the later game."""

import pytest

from app.engine import Game, Rng
from app.engine.simulation import Report, play_out
from app.games import GAMES
from tests.games import harness

RULES = GAMES["no-honor"]


class BotPlay(harness.RandomPlay):
    def __init__(self, rules, setup, seed):
        self.seed, self.rng, self.choice = seed, Rng(f"{seed}/play"), None
        self.game = Game.deal(rules, setup, seed)
        self.eyes = [None, *self.game.seats]

    def __iter__(self):
        return play_out(self.game, ["bot"] * len(self.game.seats), self.seed)


@pytest.fixture
def by_bots(monkeypatch):
    monkeypatch.setattr(harness, "RandomPlay", BotPlay)


@pytest.mark.usefixtures("by_bots")
def test_a_game_with_a_betrayal_keeps_every_promise_and_every_secret():
    game = harness.check_rules(RULES, RULES.house_setup(4), "bots")
    assert (game.result.reason, game.state.honor) == ("stage_three", False)
    assert harness.check_secrecy(RULES, RULES.house_setup(4), "bots") > 0


def test_a_bot_beats_three_random_seats():
    report = Report(RULES, RULES.house_setup(4, rounds=6))
    for seed in range(8):
        report.play(["bot", "random", "random", "random"], str(seed))
    assert report.wins[0] >= 4
