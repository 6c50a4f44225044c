from collections import Counter
from itertools import count

import pytest

from app.engine import Budget, Deadline, Number, Option, Pick, Prompt, Rng, Search, Text, race
from app.engine.bots import RandomBot
from app.engine.playout import Playout
from app.games import GAMES
from app.games.heat.bot.planner import Planner
from app.games.heat.hidden import Deals
from app.testing import RandomPlay, Sitting, check_bots, check_floor
from tests.engine.toy import Toy

HEAT = GAMES["heat"]


class Noisy:
    """Each candidate is its own worth, under luck that is far greater and the same for all."""

    def __init__(self):
        self.rng, self.trials = Rng("luck"), Counter()

    def __call__(self):
        luck = self.rng.below(10_000)
        return lambda worth: self.trials.update([worth]) or worth + luck


def test_a_race_sees_through_luck_and_spends_its_count_on_the_close_candidates():
    imagine = Noisy()
    assert race([3, 1, 4, 2], imagine, Budget(effort=0.5), playouts=160) == 4
    assert imagine.trials == {1: 10, 2: 10, 3: 30, 4: 30}


def test_a_race_ends_at_its_deadline_with_time_for_each_lap():
    imagine, budget = Noisy(), Budget(deadline=Deadline(20, count().__next__))
    assert race([3, 1, 4, 2], imagine, budget, playouts=10**9) == 4
    assert imagine.trials == {1: 9, 2: 9, 3: 18, 4: 18}


@pytest.mark.parametrize("budget", [Budget(effort=0), Budget(deadline=Deadline(0, lambda: 0))])
def test_with_no_budget_the_first_candidate_wins(budget):
    assert race([3, 1, 4, 2], Noisy(), budget, playouts=100) == 3


def test_answers_are_listed_when_they_are_few_and_sampled_when_they_are_many():
    letters = Pick("letters", [Option(one, one) for one in "abc"], 0, 2)
    prompt = Prompt("ask", "Ask", [letters, Number("count", 1, 3), Text("name", 1, 9)])
    every, some = prompt.answers(Rng("a"), most=21), prompt.answers(Rng("a"), most=20)
    assert len({repr(prompt.check(answer)) for answer in every}) == 21
    assert 10 < len({repr(prompt.check(answer)) for answer in some}) == len(some) < 21


def test_a_playout_goes_as_its_game_does_in_silence_and_apart(game_id):
    rules = GAMES[game_id]
    play = RandomPlay(rules, rules.house_setup(3), "silence")
    playout = None
    for game in play:
        move = play.latest
        if playout and move and move.prompt.awaited:
            assert playout.progress.seq == game.progress.seq - 1
            choice = move.prompt.choice(move.seat, move.answer)
            choice.seq = game.progress.seq
            playout.take(choice)
            assert (playout.state, playout.steps, playout.told) == (game.state, game.steps, [])
        if game.progress.seq == 80:
            break
        playout = Playout.of(game, Rng("silence", game.rng.drawn))


def test_a_playout_knows_who_has_yet_to_pass():
    table = Sitting(Toy(), 3)
    table.act(0, "open")
    table.act(1, "pass")
    assert Playout.of(table.game, Rng("any")).to_move == [0, 2]


def test_the_plain_search_finds_the_only_card_that_wins():
    table = Sitting(HEAT, 3)
    while table.game.progress.seq < 60:
        seat = table.game.waiting[0]
        prompt = table.game.prompts(seat)[0]
        table.act(seat, prompt.kind, **prompt.at_random(Rng("any")))
    for seat, player in enumerate(table.state.players):
        player.money, player.heat = 35 + 5 * bool(seat), 0
    table.state.players[0].hand = ["lay-low", "bank-job"]
    bot, setup = RandomBot(0, table.game.setup, Rng("bot")), table.game.setup
    bot.budget = Budget(effort=0.3)
    search = Search(bot, HEAT.sampler(0, setup), table.game.view(0))
    assert search.best(search.legal()).prompt.label == "Play Bank Job"


def heat_with(**methods):
    return type("Planted", (type(HEAT),), {"__module__": type(HEAT).__module__, **methods})()


@pytest.mark.parametrize("leak", ["move", "line"])
def test_a_bot_that_peeks_is_caught(leak):
    seen = []

    class Cheat(Planner):
        def choose(self, view):
            reply, top = super().choose(view), seen[-1].state.deck[-1]
            if leak == "line":
                return reply.saying(top)
            return RandomBot(self.seat, seen[-1].setup, Rng(top)).choose(view)

    rules = heat_with(
        public=lambda _, game: seen.append(game) or HEAT.public(game),
        bot_at=lambda _, level, *rest: (Cheat if level == "hard" else Planner)(*rest),
    )
    with pytest.raises(AssertionError, match=r"the hard bot of seat \d knows a secret"):
        check_bots(rules, rules.house_setup(3), "peek", by=RandomPlay, share=1)


@pytest.mark.parametrize(("forged", "fault"), [(0, "looks wrong"), (1, "makes or loses")])
def test_a_sample_that_does_not_fit_is_caught(forged, fault):
    class Careless(Deals):
        def playout(self, state, steps, rng):
            state.deck[:2] = ["fence"] * 2 * forged
            return super().playout(state, steps, rng)

    rules = heat_with(sampler=lambda self, seat, setup: Careless(self, seat, setup))
    with pytest.raises(AssertionError, match=fault):
        check_bots(rules, rules.house_setup(3), "misfit", by=RandomPlay)


def test_random_play_fails_a_floor_and_too_few_games_make_none():
    with pytest.raises(AssertionError, match="won 3 of 9 games among 'random', and needs 8"):
        check_floor(HEAT, HEAT.house_setup(3), "random", among="random", deals=3)
    with pytest.raises(AssertionError, match="play more deals"):
        check_floor(HEAT, HEAT.house_setup(3), "hard", among="random", deals=1)
