import gc
import weakref

import pytest

from app.engine import Game, Rng
from app.games import GAMES
from app.games.black_keep.pack.thief_cards import THIEF_CARDS
from app.games.black_keep.state import keep_of
from app.testing import Sitting
from tests.games.black_keep.table import NE, RULES, SE, N, Table, at, called


@pytest.mark.parametrize(("difficulty", "each"), [("easy", 1), ("hard", 2)])
def test_a_quick_set_up_lays_the_tiles_and_posts_the_guards(difficulty, each):
    table = Sitting(GAMES["black-keep"], 3, difficulty=difficulty)
    keep, guards = keep_of(table.game), table.state.watch.guards
    assert len({tile.slot for tile in table.state.layout}) == 4
    assert len({thief.treasure for thief in table.state.thieves}) == 3
    assert len({(guard.tile, guard.kind) for guard in guards}) == len(guards) == 3 * each
    for guard in guards:
        route = keep.routes[guard.tile][guard.kind]
        assert guard.hex in (keep.shields(guard.tile) if guard.kind == "wandering" else route[:1])
        assert guard.status == ("bored" if guard.kind == "stationary" else "interested")
    assert table.kinds(table.state.first) == {"choose_ways"}


def test_players_lay_tiles_in_free_places_and_choose_different_tiles_to_come_and_go_by():
    table, rng = Sitting(GAMES["black-keep"], 3, quick_setup=False), Rng("laying")
    order = table.game.clockwise(table.state.first)
    table.act(order[0], "lay_vault", side="strongroom")
    for laid, seat in enumerate(order):
        prompt = table.prompt(seat, "lay_tile")
        assert [len(prompt.values(f)) for f in ("side", "turns", "slot")] == [2, 6, 6 - laid]
        table.act(seat, "lay_tile", **prompt.at_random(rng))
    for seat in order:
        assert table.prompt(seat, "choose_ways", "2").values("exit") == ["1", "3"]
        table.act(seat, "choose_ways", "2", exit="3")
    prompt = table.prompt(0, "slip_in")
    assert prompt.secret
    assert set(map(int, prompt.values("aim"))) == keep_of(table.game).outside[2].keys()


def test_a_turn_has_five_phases_and_then_the_first_player_passes():
    table = Table(players=3)
    seen = [
        (table.state.turn, table.state.phase, table.state.first) for _ in range(6) if table.wait()
    ]
    assert seen == [(1, 2, 0), (1, 3, 0), (1, 4, 0), (1, 5, 0), (2, 1, 1), (2, 2, 1)]


def test_the_guards_move_before_the_first_card_of_a_turn():
    table = Table("2:G1").end_turn()
    guard = table.guard("E4", N)
    table.shop()
    assert (guard.facing, table.state.phase, table.kinds(0)) == (NE, 1, {"play_card"})


def test_the_first_player_card_passes_over_a_caught_thief():
    table = Table(players=3)
    table.thieves[1].caught = True
    assert table.end_turn().state.first == 2


def test_the_whole_deck_is_the_hand_and_rest_leaves_played_guard_cards_out():
    table = Table().give("rock", "art").play("rock", "E1").play("rest")
    assert {prompt.subject for prompt in table.game.prompts(0)} == {*THIEF_CARDS, "art"}
    assert len(THIEF_CARDS) == 11


def test_only_rest_brings_cards_back_and_it_shows_where_you_are():
    table = Table().play("east", "E5").end_turn("west", "D5")
    table.shop()
    assert table.game.view(1).public.thieves[0].spent == ["east", "west"]
    assert {"east", "west"}.isdisjoint(prompt.subject for prompt in table.game.prompts(0))
    assert (table.play("rest").me.spent, len(table.me.hand), table.marker) == ([], 11, "D5")


def test_a_thief_must_move_if_they_can():
    table = Table(walls=["C5"])
    assert table.reach("west") == {"C6"}
    assert table.prompt(0, "play_card", "west").fields[0].min == 1


def shopping(*market):
    table = Table().end_turn()
    table.act(1, "done")
    table.state.market[:] = market
    return table


def test_the_market_is_five_cards_bought_in_player_order():
    table = Table().end_turn()
    assert (len(table.state.market), table.game.waiting) == (5, [1])


def test_coins_join_the_spent_line_and_the_market_is_not_refilled():
    table = shopping("art", "lockpicks", "rock")
    assert set(table.prompt(0, "buy", "art").values("coins")).isdisjoint({"run", "rest", "hide"})
    table.act(0, "buy", "lockpicks", coins=["west", "east", "sou-east"])
    table.act(0, "buy", "art", coins="nor-east")
    assert table.me.spent == ["pick-pocket", "west", "east", "sou-east", "nor-east"]
    assert (table.me.guard_cards, table.state.market) == (["lockpicks", "art"], ["rock"])
    table.act(0, "done")
    assert (table.state.market, table.state.discards[-1]) == ([], "rock")
    assert "west" not in {prompt.subject for prompt in table.game.prompts(0)}


def test_the_top_card_costs_two_and_only_its_buyer_sees_it():
    table = shopping()
    top = table.state.deck[-1]
    table.act(0, "buy_blind", coins=["west", "east"])
    assert table.events("drawn", 0)[0]["card"] == top == table.me.guard_cards[0]
    assert table.events("bought")[0]["text"] == "{seat:0} buys a face-down card with West and East."
    assert table.events("drawn", 1) == []


def test_a_buyer_is_warned_of_a_card_that_their_treasure_forbids():
    table = shopping("moss-arrow", "art")
    table.me.treasure = "eye"
    assert not table.prompt(0, "buy", "moss-arrow").caution
    table.me.carrying = True
    assert "forbids" in table.prompt(0, "buy", "moss-arrow").caution
    assert not table.prompt(0, "buy", "art").caution


def test_nobody_holds_more_than_six_guard_cards():
    table = shopping("art", "art").give("moss-arrow", "tip-off")
    table.me.guard_cards += ["rock"] * 3
    table.act(0, "buy", "art", coins="west")
    assert table.kinds(0) == {"play_card"}


def test_an_empty_deck_is_made_anew_from_the_discards():
    table = Table()
    table.state.deck, table.state.discards = ["art"], ["rock", "diligent"]
    assert sorted(table.end_turn().state.market) == ["art", "diligent", "rock"]
    assert "buy_blind" not in table.kinds(1)


def test_the_treasure_is_revealed_only_by_stopping_on_the_vault_hex():
    for end, revealed in ("0:E3", False), ("0:E4", True):
        table = Table("0:E5").play("run", end)
        assert (table.game.view(1).public.thieves[0].treasure == table.me.treasure) == revealed


@pytest.mark.parametrize("treasure", RULES.house_pack.treasure)
def test_resting_on_the_vault_hex_is_free_of_every_penalty(treasure):
    table = Table("0:E4").without_vault_guard().carry(treasure)
    guard = table.guard("0:H5", NE)
    table.me.spent = ["run"]
    table.play("rest")
    assert (table.me.spent, table.watch.markers[0].why) == ([], "resting")
    assert (guard.status, guard.facing) == ("bored", SE)


@pytest.mark.parametrize("treasure", RULES.house_pack.treasure)
def test_every_treasure_can_be_carried_out_but_the_hammer_not_at_a_run(treasure):
    table = Table("C7").carry(treasure)
    assert ("night" in table.reach("run")) == (treasure != "hammer")
    assert table.play("west", "night").game.result.winners == [0]


def test_the_way_out_needs_the_treasure_the_exit_tile_and_one_more_card():
    assert "night" not in Table("C7").reach("sou-west")
    assert "night" not in Table("2:C1").carry("eye").reach("nor-west")
    table = Table("C6").carry("eye")
    assert "night" not in table.reach("run")
    table.play("sou-west", "C7")
    assert table.game.result is None
    assert {card for card in table.me.hand if "night" in table.reach(card)} == {
        "sou-east",
        "west",
        "run",
    }
    table.guard("C6", 3)
    result = table.play("west", "night").game.result
    assert (result.winners, result.reason) == ([0], "escaped")


def test_player_order_settles_two_escapes_in_one_phase():
    table = Table("C7").carry("eye")
    table.put(1, "C7")
    table.thieves[1].carrying, table.state.first = True, 1
    assert table.play("west", "night", seat1=("west", "night")).game.result.winners == [1]


def test_dawn_ends_the_night_unless_it_is_turned_off():
    result = Table(dawn=2).wait(10).game.result
    assert (result.reason, result.winners, result.capped) == ("dawn", [], True)
    assert Table(dawn=0).wait(10).game.result is None


def test_true_paths_are_shown_at_the_end_and_not_before():
    table = Table(dawn=1).play("run", "D3")
    assert table.game.view(1).public.thieves[0].path == []
    assert table.game.view(0).private.trail[-1] == at("D3")
    path = table.wait(4).game.view(1).public.thieves[0].path
    assert list(map(called, path)) == ["D5", "D4", "D3"]


def test_a_keep_stays_while_its_game_does_however_many_others_are_played():
    rules = GAMES["black-keep"]

    def deal_a_crowd():
        return [Game.deal(rules, rules.house_setup(3), str(seed)) for seed in range(40)]

    game = Game.deal(rules, rules.house_setup(2), "mine")
    keep = weakref.ref(keep_of(game))
    deal_a_crowd()
    assert keep_of(game) is keep()
    del game
    gc.collect()
    assert keep() is None
