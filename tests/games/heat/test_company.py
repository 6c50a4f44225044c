"""Tempers, and what bots say."""

from collections import Counter

import pytest

from app.engine import TEMPERS, Game, Rng
from app.engine.banter import wording_of
from app.engine.events import heard_by
from app.engine.simulation import play_out
from app.games.heat.bot import announcing
from app.testing.words import templates_in
from tests.games.heat.table import RULES, HouseTable


def last_stage(hand, *plays, **columns):
    """The Stage before it had those plays."""
    table = HouseTable(money=[20, 20, 20], **columns).stage().stage().stage(*plays)
    table.players[0].hand = hand
    return table


def replies(table, temper, count=20):
    return [table.choice(temper=temper, seed=str(seed)) for seed in range(count)]


def times_played(table, label):
    return {t: sum(reply.prompt.label == label for reply in replies(table, t)) for t in TEMPERS}


def test_a_greedy_bot_takes_the_heat_that_the_others_avoid():
    table = last_stage(["jewel-heist", "crackdown"], heat=[0, 6, 6])
    played = times_played(table, "Play Jewel Heist")
    assert played["greedy"] >= 5 + max(played["loyal"], played["vengeful"])


def test_a_loyal_bot_would_rather_not_steal():
    table = last_stage(["pickpocket", "crackdown"], heat=[0, 7, 7])
    played = times_played(table, "Play Pickpocket")
    assert played["loyal"] + 5 <= min(played["greedy"], played["vengeful"])


@pytest.mark.parametrize("thief", [1, 2])
def test_a_vengeful_bot_robs_whoever_robbed_it(thief):
    plays = [HouseTable.idle] * thief + [("pickpocket", {"target": "0"})]
    table = last_stage(["pickpocket"], *plays)
    marks = {t: {reply.answer["target"][0] for reply in replies(table, t)} for t in TEMPERS}
    assert marks == {"vengeful": {str(thief)}, "loyal": {"1", "2"}, "greedy": {"1", "2"}}


def plans(key, temper):
    table = HouseTable()
    bot, public = (
        RULES.new_bot(0, table.game.setup, Rng(""), temper=temper),
        table.game.view(0).public,
    )
    for seed in range(400):
        bot.rng = Rng(str(seed))
        yield announcing.announcement(bot, public, table.pack.card[key], 2)


def test_a_loyal_bots_plans_are_true_a_greedy_ones_are_often_lies_and_a_stand_in_has_none():
    truth = {
        t: Counter("Bank Job" in line for line in plans("bank-job", t) if line) for t in TEMPERS
    }
    assert truth["loyal"].keys() == {True}
    assert truth["greedy"][False] > truth["vengeful"][False] > 0
    assert not any(plans("bank-job", None))


@pytest.mark.parametrize("temper", TEMPERS)
def test_whether_a_bot_speaks_says_nothing_of_its_card(temper):
    spoke = [[*map(bool, plans(key, temper))] for key in ("bank-job", "stick-up", "fence")]
    assert spoke[0] == spoke[1] == spoke[2]
    assert 0.1 < sum(spoke[0]) / len(spoke[0]) < 0.25


def test_an_announced_plan_goes_with_the_card_that_it_names():
    table = last_stage(["stick-up"])
    spoken = [reply for reply in replies(table, "loyal", 40) if reply.line]
    assert spoken
    assert all(f"{{seat:{reply.answer['target'][0]}}}" in reply.line for reply in spoken)


def test_a_robbed_bot_names_its_thief():
    table = last_stage([], HouseTable.idle, ("pickpocket", {"target": "2"}))
    grudge, gloat = RULES.banter(table.game.setup).observe(heard_by(None, table.game.told))
    assert (grudge.seat, grudge.lines["vengeful"][0]) == (2, "You are next, {seat:1}.")
    assert (gloat.seat, gloat.lines["loyal"]) == (1, ["Nothing personal, {seat:2}."])


def test_every_line_of_banter_comes_up_in_play():
    setup, heard = RULES.house_setup(5), set()
    for seed in "abc":
        banter = RULES.banter(setup)
        for game in play_out(Game.deal(RULES, setup, seed), ["random"] * 5, seed):
            for _, lines, _ in banter.observe(heard_by(None, game.told)):
                for own in lines.values() if isinstance(lines, dict) else [lines]:
                    heard.update(map(wording_of, own))
    plans_ = {
        wording_of(line)
        for key in ("bank-job", "stick-up", "fence")
        for line in plans(key, "loyal")
        if line
    }
    assert templates_in("app.games.heat.bot") <= heard | plans_
