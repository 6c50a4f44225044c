from collections import Counter

import pytest

from app.engine import Rng
from app.engine.events import heard_by
from app.games.heat.bot.hard.forecast import Forecast, Urges
from app.games.heat.state import Play
from app.testing import RandomPlay, check_bots
from tests.games.heat.table import RULES, HouseTable


def sampler_for(game, told):
    sampler = RULES.sampler(0, game.setup)
    for event in heard_by(0, told):
        sampler.observe(event)
    return sampler


@pytest.mark.parametrize("players", [3, 5])
def test_samples_fit_the_view_throughout_a_game(players):
    check_bots(RULES, RULES.house_setup(players), "samples", by=RandomPlay, share=0.15)


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_passed_card_is_sampled_only_where_it_can_be(players):
    gifts_met, rng = 0, Rng("samples")
    for seed in "abc":
        told = []
        for game in RandomPlay(RULES, RULES.house_setup(players), seed):
            told += game.told
            if game.told and 0 in game.waiting:
                sampler, view = sampler_for(game, told), game.view(0)
                for card, holders in sampler.gifts(view):
                    gifts_met += 1
                    for world in game, sampler.sample(view, rng):
                        assert any(card in world.state.players[seat].hand for seat in holders)
    assert gifts_met > 50


def test_samples_differ_in_all_that_is_unknown():
    table = HouseTable()
    sampler, view, rng = sampler_for(table.game, table.told), table.game.view(0), Rng("samples")
    hands = [sampler.sample(view, rng).state.players[2].hand for _ in range(60)]
    assert set().union(*hands) >= {*table.state.deck, *table.players[2].hand}


def forecast_of(table):
    game = table.game
    gifts = sampler_for(game, table.told).gifts(view := game.view(0))
    return Forecast(game.pack, 0, view, gifts, Urges(game.pack), Rng("forecast"))


def test_it_expects_a_card_that_grows_in_the_last_stage_and_one_that_draws_in_the_first():
    table = HouseTable()
    table.players[0].hand = ["fence"] * 5
    plays = forecast_of(table).plays
    assert plays[4][2]["museum-job"] > 10 * plays[1][2]["museum-job"]
    assert plays[1][2]["case-the-joint"] > 3 * plays[4][2]["case-the-joint"]


def last_stage(hand, rivals_played=("fence",) * 3, **columns):
    table = HouseTable(**columns)
    table.state.heist = 3
    for _ in range(3):
        table.stage()
    table.told.clear()
    for seat, player in enumerate(table.players):
        player.record = [Play(key) for key in (rivals_played if seat == 1 else ["fence"] * 3)]
    table.players[0].hand = hand
    return table


def choices(table, level, read):
    return Counter(read(table.choice(level, seed=str(seed))) for seed in range(6))


def test_it_robs_the_rival_whom_it_must_pass():
    table = last_stage(["pickpocket", "lay-low"], money=[30, 10, 34], heat=[0, 0, 0])
    assert choices(table, "hard", lambda reply: reply.answer["target"][0]) == {"2": 6}
    assert choices(table, "normal", lambda reply: reply.answer["target"][0]).keys() == {"1", "2"}


def test_far_behind_at_the_last_it_gambles_where_the_sure_card_pays_more():
    table = last_stage(["inside-man", "heavy"], money=[20, 0, 34], heat=[0, 0, 0])
    table.players[0].record[0] = Play("heavy")
    table.players[0].record[1] = Play("getaway-driver")
    assert choices(table, "normal", lambda reply: reply.prompt.label) == {"Play Heavy": 6}
    assert choices(table, "hard", lambda reply: reply.prompt.label)["Play Inside Man"] >= 5
