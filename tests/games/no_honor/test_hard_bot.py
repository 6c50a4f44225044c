"""The hard bot: what it remembers, the games that it imagines, and its choices."""

from collections import Counter

import pytest
from msgspec import to_builtins

from app.engine import Budget, Deadline, Rng
from app.engine.events import heard_by
from app.testing import BotPlay, check_bots
from tests.games.no_honor.table import IDLE, Table
from tests.games.no_honor.test_bot import GUARDS, bot_reply

RULES = Table().game.rules


def sampler_for(game, seat, told):
    sampler = RULES.sampler(seat, game.setup)
    for event in heard_by(seat, told):
        sampler.observe(event)
    return sampler


def test_it_keeps_to_its_seat_in_the_later_game():
    check_bots(RULES, RULES.house_setup(3), "hard", share=0.02)


def test_a_sample_has_the_real_games_steps_and_spent_defenses():
    play, rng, met = BotPlay(RULES, RULES.house_setup(3), "steps"), Rng("samples"), set()
    samplers = [RULES.sampler(seat, play.game.setup) for seat in range(3)]
    for game in play:
        for seat, sampler in enumerate(samplers):
            for event in to_builtins(heard_by(seat, game.told)):
                sampler.observe(event)
        for seat in game.waiting[:1]:
            if (view := game.view(seat)).awaited:
                sample = samplers[seat].sample(view, rng)
                assert list(map(type, sample.steps)) == list(map(type, game.steps))
                assert sample.state.old_defenses == game.state.old_defenses
                for known, player in zip(
                    samplers[seat].memory.held, game.state.players, strict=True
                ):
                    assert player is game.state.players[seat] or known <= Counter(player.hand)
                met.add(type(game.step).__name__)
    assert met >= {"Draft", "Planning", "Counters", "PickDie", "MomentOfTruth", "Haggling"}


def test_a_card_that_was_turned_over_is_dealt_to_its_holder_and_the_rest_vary():
    table = Table("enforcer", "shyster", hands=["gag-order", f"{IDLE} side-job"])
    table.job(GUARDS, GUARDS).rob("2 enforcer", "0 shyster", share1=2).reveal()
    sampler, view, rng = sampler_for(table.game, 0, table.told), table.game.view(0), Rng("hands")
    hands = [sampler.sample(view, rng).state.players[1].hand for _ in range(10)]
    assert all(IDLE in hand for hand in hands)
    assert len(set().union(*hands)) > 5


def before_the_last_job(*crews, **arranged):
    table = Table(*crews, **arranged).job(GUARDS, GUARDS, card="royal-mint", coins=12)
    table.state.robbed = ["wealthy-merchant"] * 6
    table.state.turn.actions = 1
    table.state.jobs[1].defenses = ["masterwork-safe"] * 3
    table.state.jail = []
    return table


@pytest.mark.parametrize(("coins", "leads"), [([30, 35, 5], True), ([20, 35, 5], False)])
def test_it_leads_the_last_job_only_to_win(coins, leads):
    def leads_at(level):
        table = before_the_last_job("enforcer shyster", coins=coins)
        return bot_reply(table, 0, level=level).prompt.kind == "heist"

    assert (leads_at("hard"), leads_at("normal")) == (leads, True)


def test_it_wrecks_its_own_heist_rather_than_lose_by_it():
    def play(level):
        table = before_the_last_job("enforcer", "shyster", hands=["", "on-alert"], coins=[30, 28])
        table.send("2 enforcer", "0 shyster", share1=2)
        return bot_reply(table, 1, level=level).prompt.kind

    assert (play("hard"), play("normal")) == ("play", "pass")


def test_it_sends_an_idle_character_against_the_cards_that_rivals_may_hold():
    def team(level):
        table = Table("enforcer pit-fighter", hands=["", f"{IDLE} " * 7, f"{IDLE} " * 7])
        table.job("stout-lock", coins=14).state.turn.actions = 1
        while table.game.waiting == [0]:
            bot_reply(table, 0, level=level)
        return set(table.state.heist.posts[0].members)

    assert (team("hard"), team("normal")) == ({"enforcer", "pit-fighter"}, {"pit-fighter"})


@pytest.mark.parametrize(("rival", "price"), [("", 8), ("shyster", 7)])
def test_it_asks_more_where_nobody_could_take_its_place(rival, price):
    table = Table("enforcer", "shyster", rival).job(GUARDS, GUARDS, coins=12)
    table.plan("2 enforcer", "0 shyster")
    table.act(0, "invite", share1=6)
    assert bot_reply(table, 1, level="hard").answer == {"coins": price}


@pytest.mark.parametrize(("coins", "card"), [([24, 30, 5], "1"), ([24, 22, 5], "0")])
def test_it_lays_the_card_that_wins_the_game(coins, card):
    table = before_the_last_job("enforcer", "shyster", hands=["", "traitor"], coins=coins)
    table.players[1].hand.append("side-job")
    table.rob("2 enforcer", "0 shyster", share1=6)
    assert bot_reply(table, 1, level="hard", temper="loyal").answer == {"card": [card]}


def test_with_no_time_it_moves_without_imagining_anything():
    table = before_the_last_job("enforcer shyster")
    bot = RULES.new_bot(0, table.game.setup, rng := Rng("bot"), "hard", None)
    bot.budget = Budget(deadline=Deadline(0, lambda: 0))
    assert (bot.move(table.game.view(0)).prompt.kind, rng.drawn) == ("heist", 0)
