import pytest

from app.engine import LEVELS, Budget, Game, Rng
from app.engine.simulation import play_out
from app.games.black_keep.events.resources import Bought
from app.games.black_keep.tracks import Errand
from app.testing import check_floor
from tests.games.black_keep.table import NE, NW, RULES, SE, N, Table, at


def test_it_steps_out_of_where_a_guard_is_about_to_look():
    table = Table("E6")
    table.guard("E4", SE)
    assert table.play(*table.choice()).marker is None


def test_it_rests_when_the_cards_that_it_needs_are_spent():
    table = Table("D5")
    table.me.spent = ["nor-east", "east", "nor-west", "sou-east", "run"]
    assert table.choice() == ("rest",)


def test_it_takes_the_last_step_out():
    assert Table("C7").carry("hammer").choice()[1] == "night"


def test_it_follows_a_rival_by_their_cards():
    table, errand = Table(), Errand(entry=2, exit=1, carrying=False)
    bot = RULES.bot(0, table.game.setup, Rng("bot"))
    # As the first release stored them, with none of the later facts.
    bot.observe({"kind": "rest", "text": "", "seat": 1, "hex": at("D5")})
    bot.observe({"kind": "reveal", "text": "", "cards": ["rest", "east"]})
    odds = bot.memory.tracks[1].odds(table.keep, errand, ())
    assert odds.keys() == {at("E5"), at("E6")}
    assert odds[at("E5")] > odds[at("E6")], "nearer the vault"
    assert bot.memory.tracks[1].odds(table.keep, errand, [at("E5")])[at("E6")] > 0.9


def test_it_sets_a_guard_on_where_it_last_knew_a_leading_rival_to_be():
    table = Table("2:G1").give("tip-off")
    table.thieves[1].carrying = True
    table.guard("E3", N)
    table.guard("G2", NE)
    assert table.choice(table.rival_rests("D5")) == ("tip-off", "D5")


@pytest.mark.parametrize(
    ("entrant", "among", "deals"), [("normal", "random", 3), ("hard", "easy", 3)]
)
def test_each_level_clears_its_floor(entrant, among, deals):
    setup, budget = RULES.house_setup(3), Budget(effort=0.3)
    check_floor(RULES, setup, entrant, among=among, deals=deals, budget=budget)


def test_it_darkens_its_own_hex_when_it_cannot_get_out_of_sight():
    table = Table("E6").give("water-arrow")
    table.me.spent = [key for key in table.me.hand if key != "rest"]
    table.guard("E4", SE)
    assert table.choice() == ("water-arrow", "E6")


def test_it_keeps_a_card_that_would_not_help():
    table = Table("D5").give("art", "hip-flask", "moss-arrow", "diligent")
    table.guard("2:G7", N)
    assert table.choice()[0] in table.me.hand


def test_only_the_easy_bot_dares_not_run():
    table = Table("D5").without_vault_guard()
    table.me.spent = ["nor-east", "east", "nor-west"]
    assert [table.choice(level=level)[0] == "run" for level in LEVELS] == [False, True, True]


def test_in_the_lead_it_keeps_clear_of_a_card_that_a_rival_has_bought():
    table = Table("F3").without_vault_guard().carry("eye")
    table.guard("D4", NW)
    bought = Bought(1, ["east"], "rock")
    assert table.choice() == ("nor-east", "F2")
    assert table.choice(bought) == ("run", "H4"), "out of the guard's earshot"


def test_in_the_lead_it_buys_a_weapon_with_coins_that_it_needs():
    table = Table("E4").without_vault_guard().carry("hammer").at_market("tip-off")
    table.me.spent = ["sou-east", "sou-west", "east"]
    assert table.choice() == ("tip-off",)
    table.thieves[1].caught = True
    assert table.choice() == ("done",)


def test_every_fixed_strategy_plays_legally():
    setup, names = RULES.house_setup(3, dawn=2), [*RULES.strategies]
    for players in names[:3], names[-3:]:
        *_, game = play_out(Game.deal(RULES, setup, "strategies"), players, "strategies")
        assert game.result
