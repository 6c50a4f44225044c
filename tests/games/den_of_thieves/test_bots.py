"""The bots' levels, tempers and talk."""

import pytest

from app.engine import Rng
from app.engine.banter import pick_line
from app.engine.events import heard_by
from app.engine.simulation import Report
from app.games import GAMES
from app.games.den_of_thieves.state import Bond
from tests.games.den_of_thieves.table import BLANKS, in_a_scene

RULES = GAMES["den-of-thieves"]


def replies(den, seat, **character):
    for seed in range(12):
        bot = RULES.new_bot(seat, den.game.setup, Rng(str(seed)), **character)
        for event in heard_by(seat, den.told):
            bot.observe(event)
        yield bot.choose(den.game.view(seat))


def sides(den, seat, temper):
    return {reply.prompt.kind for reply in replies(den, seat, temper=temper)}


def hindered():
    """Wren has hindered a move of Moth's."""
    den = in_a_scene(company=1).quieten().stack(" ".join(BLANKS))
    den.do("move", move="manipulate").act(1, "hinder")
    return den


def test_a_loyal_bot_helps_even_a_thief_that_it_distrusts():
    den = in_a_scene(company=1)
    den.state.thieves[1].trust[0] = 1
    den.do("move", move="manipulate")
    assert sides(den, 1, "loyal") == {"help"}
    assert sides(den, 1, None) == {"hinder", "stand_by"}


def test_a_vengeful_bot_hinders_whoever_hindered_it():
    den = hindered()
    den.act(1, "move", move="manipulate")
    assert (sides(den, 0, "vengeful"), sides(den, 0, "greedy")) == ({"hinder"}, {"help"})


def test_a_hindered_bot_names_its_rival():
    den = hindered()
    remarks = RULES.banter(den.game.setup).observe(heard_by(None, den.told))
    lines = {pick_line(remarks, {0: "vengeful"}, Rng(str(seed))) for seed in range(9)}
    assert (0, "Your turn will come, {seat:1}.") in lines


@pytest.mark.parametrize(("level", "ally"), [("easy", []), ("normal", []), ("hard", ["Tam"])])
def test_only_a_hard_bot_calls_on_a_friend_before_it_has_failed(level, ally):
    den = in_a_scene(calm=False)
    den.moth.bonds = [Bond("Pip", 1), Bond("Tam", 3)]
    den.do("move", move="manipulate")
    assert all(reply.answer["ally"] == ally for reply in replies(den, 0, level=level))


def test_easy_bots_fail_far_more_of_a_heists_moves_than_hard_ones():
    def failed(level):
        report = Report(RULES, RULES.house_setup(2))
        for seed in range(8):
            report.play([level] * 2, f"levels {seed}")
        return report.failures["heist moves"] / report.trials["heist moves"]

    assert failed("easy") > failed("hard") + 0.15
