"""Scoring, ties, Martial Law, the round limit, and packs that could not be finished."""

import pytest
from pydantic import ValidationError

from app.games import GAMES
from app.games.no_honor.play.endgame import measure
from app.games.no_honor.state import Member
from tests.games.no_honor.table import Table

RULES = GAMES["no-honor"]


def last_job(table):
    return table.job("ceremonial-guards", card="royal-mint", coins=10).rob("2 enforcer").game.result


def test_agendas_count_modifiers_but_no_conditional_skills():
    table = Table("crooked-watchman courtier", hands=["soft-boots"])
    table.play(0, "soft-boots", "courtier")
    counted = ("lies", "muscle", "stealth", "icons")
    found = [measure(table.pack, table.players[0], what, table.coins) for what in counted]
    assert found == [0, 1, 1, 2]


def test_a_stage_three_heist_ends_the_game_and_agendas_decide_it():
    table = Table("enforcer", coins=[5, 13, 14])
    table.players[1].agendas = ["robin-of-the-alleys", "kingpin"]
    assert table.game.view(0).public.bosses[1].agendas == []
    result = last_job(table)
    assert (result.winners, [score.points for score in result.scores]) == ([1], [15, 17, 14])
    assert table.game.view(0).public.bosses[1].agendas == ["robin-of-the-alleys", "kingpin"]


@pytest.mark.parametrize(("treasures", "winners"), [(["loaded-dice"], [1]), ([], [0, 1])])
def test_treasures_break_a_tie(treasures, winners):
    table = Table("enforcer", coins=[5, 15])
    table.players[1].treasures = treasures
    result = last_job(table)
    assert result.winners == winners == [s.seat for s in result.scores if s.place == 1]


@pytest.mark.parametrize(("in_deck", "over"), [(5, False), (4, True)])
def test_martial_law_falls_below_six_characters(in_deck, over):
    table = Table("veteran", "enforcer")
    table.state.pool = table.state.novices = []
    table.state.characters = [Member(str(n), "shyster", [2, 0, 0, 0]) for n in range(in_deck)]
    table.play(0, "veteran", "enforcer")
    result = table.game.result
    assert (result and (result.reason, result.winners)) == (("martial_law", []) if over else None)
    assert bool(table.game.waiting) != over


@pytest.mark.parametrize("limit", [True, False])
def test_the_round_limit_is_a_house_rule(limit):
    table = Table(coins=[1, 2, 3], rounds=2, round_limit=limit)
    for seat in [0, 1, 2] * 2:
        table.act(seat, "end_turn")
    result = table.game.result
    assert (result and (result.capped, result.winners)) == ((True, [2]) if limit else None)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda pack: pack.update(objectives=pack["objectives"][:-2]), "2 Stage 3 Objectives"),
        (lambda pack: pack.update(characters=pack["characters"][2:]), "5 Characters of cost 0"),
        (lambda pack: pack["jailor"].update(challenges=[{"lies": 9}]), "get past 'Jailor'"),
        (lambda pack: pack["schemes"][0].update(type="truth"), "'Faked Death' uses `enlist`"),
        (lambda pack: pack["agendas"][0].update(name="Yacht"), "called 'Yacht'"),
    ],
)
def test_an_unplayable_pack_is_refused_with_a_reason(spoil, message):
    pack = RULES.house_pack.model_dump()
    spoil(pack)
    with pytest.raises(ValidationError, match=message):
        RULES.pack_type.model_validate(pack)
