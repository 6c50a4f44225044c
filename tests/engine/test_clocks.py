"""What restarts a turn clock, and the search for a player who could stall a table."""

import pytest

from app.engine import Decision, Game, Prompt, Result
from app.testing import check_clocks
from tests.engine.test_steps import act
from tests.engine.toy import Toy


class Dither(Decision):
    seat: int = 0

    def waiting(self, game):
        return [self.seat]

    def ask(self, game, seat):
        return [Prompt(kind, kind) for kind in ("reconsider", "hand_over", "stop")]

    def allow(self, game, seat):
        return [Prompt("tidy", "Tidy")]

    def resolve(self, game, choice):
        if choice.kind == "stop":
            game.finish(Result([0], "ended", "It is over."))
        elif choice.kind == "tidy":
            game.replace_step()
        elif game.rules.careful:
            game.keep_clock()
        game.push(Dither((self.seat + (choice.kind == "hand_over")) % 3))


class Dithering(Toy):
    def __init__(self, careful):
        super().__init__()
        self.careful = careful

    def begin(self, game):
        game.push(Dither())


@pytest.mark.parametrize(
    ("careful", "kind", "restarts"),
    [
        (False, "tidy", False),
        (False, "reconsider", True),
        (True, "reconsider", False),
        (True, "hand_over", True),
    ],
)
def test_the_clock_runs_on_while_the_same_player_is_still_deciding(careful, kind, restarts):
    rules = Dithering(careful)
    game = Game.deal(rules, rules.house_setup(3), "seed")
    act(game, 0, kind)
    assert game.progress.since == restarts


def test_the_harness_finds_an_answer_that_stalls():
    check_clocks(Dithering(careful=True), Toy().house_setup(3), "seed")
    with pytest.raises(AssertionError, match=r"seat 0 keeps restarting the clock by: .*reconsider"):
        check_clocks(Dithering(careful=False), Toy().house_setup(3), "seed")
