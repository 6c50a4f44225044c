"""Abilities, counters, priority, No Honor, and what a window gives away."""

import pytest

from app.testing.secrecy import shown
from tests.games.no_honor.table import IDLE, Table


def test_a_second_exhaustion_kills_and_modifiers_are_discarded():
    table = Table("", "enforcer", hands=["soft-boots spiked-drink spiked-drink"])
    for card in ("soft-boots", "spiked-drink", "spiked-drink"):
        table.play(0, card, "enforcer")
    (body,) = table.state.graveyard
    assert (body.id, body.modifiers, table.state.discards) == ("enforcer", [], ["soft-boots"])


@pytest.mark.parametrize("tired", [False, True])
def test_a_counter_window_says_when_the_play_would_kill(tired):
    table = Table("", "enforcer", hands=["spiked-drink", "one-step-ahead"])
    table.member("enforcer").exhausted = tired
    table.declare(0, "spiked-drink", "enforcer")
    (heading,) = [one.heading for one in table.game.prompts(1) if one.kind == "pass"]
    assert (heading == "Counter Spiked Drink, or the Enforcer dies") == tired
    table.let_stand()
    assert bool(table.state.graveyard) == tired


def test_an_ability_comes_back_on_every_players_turn():
    table = Table("", "", "back-alley-surgeon enforcer")
    for turn in (0, 1):
        for _ in range(2):
            table.member("enforcer").exhausted = True
            table.play(2, "back-alley-surgeon", "enforcer")
        table.member("enforcer").exhausted = True
        assert not table.offered(2, "back-alley-surgeon")
        table.act(turn, "end_turn")
    assert table.coins[2] == 1


def test_a_countered_peek_shows_nothing():
    table = Table(hands=["over-the-shoulder", "one-step-ahead traitor"])
    table.declare(0, "over-the-shoulder", "1")
    table.play(1, "one-step-ahead")
    assert (table.events("peek", 0), table.game.view(0).private.glimpse) == ([], None)
    assert sorted(table.state.played) == ["one-step-ahead", "over-the-shoulder"]


@pytest.mark.parametrize("counters", [0, 1, 2, 3])
def test_counters_can_be_countered(counters):
    two = "one-step-ahead one-step-ahead"
    table = Table("", "enforcer", hands=[f"spiked-drink {two}", two])
    table.declare(0, "spiked-drink", "enforcer")
    for depth in range(counters):
        table.declare((depth + 1) % 2, "one-step-ahead")
    table.let_stand()
    assert table.member("enforcer").exhausted == (counters % 2 == 0)
    assert len(table.state.played) == counters + 1


def test_a_countered_ability_stays_paid_for():
    table = Table("veteran", "enforcer", hands=["", "one-step-ahead cold-feet spiked-drink"])
    table.declare(0, "veteran", "enforcer")
    assert not table.offered(1, "one-step-ahead")
    assert not table.offered(1, "spiked-drink")
    table.play(1, "cold-feet")
    assert (table.crew(1), table.member("veteran").exhausted) == (["enforcer"], True)


@pytest.mark.parametrize(
    ("coins", "first", "survives"),
    [
        ([5, 4, 3], None, True),
        ([5, 3, 4], None, False),
        ([9, 4, 4], "2", True),
        ([9, 4, 4], "1", False),
    ],
)
def test_the_books_example_of_priority(coins, first, survives):
    table = Table("enforcer", "veteran", hands=["", "", "spiked-drink"], coins=coins)
    table.send("2 enforcer")
    table.declare(1, "veteran", "enforcer")
    table.declare(2, "spiked-drink", "veteran")
    table.act(0, "pass")
    if first:
        table.act(0, "priority", first=first)
    table.let_stand()
    assert table.crew(0) == ["enforcer"] * survives
    assert len(table.events("too_late")) == survives


def test_a_declaration_that_comes_too_late_is_not_spent():
    table = Table("enforcer", "veteran", hands=["", "", "spiked-drink"], coins=[5, 0, 5])
    table.send("2 enforcer")
    table.declare(2, "spiked-drink", "enforcer")
    table.declare(1, "veteran", "enforcer")
    table.game.time_out()
    table.let_stand()
    assert (table.crew(0), table.players[2].hand) == ([], ["spiked-drink"])


def test_the_books_example_of_the_grave_robber():
    crews = ("enforcer bruiser locksmith", "shyster con-artist", "grave-robber veteran")
    table = Table(*crews, hands=[f"{IDLE} taking-it-personally", "traitor"])
    table.job("ceremonial-guards", "ceremonial-guards").play(2, "veteran", "bruiser")
    assert table.coins[2] == 5
    assert not table.offered(0, "taking-it-personally")
    table.rob("2 enforcer", "0 shyster", share1=5).reveal()
    table.play(0, "taking-it-personally", "shyster")
    assert table.coins == [5, 15, 6]
    table.member("veteran").exhausted = False
    table.act(0, "end_turn")
    table.play(2, "veteran", "locksmith")
    assert table.coins[2] == 7


def test_a_no_honor_half_is_an_anytime_in_place_of_the_card():
    table = Table(hands=["one-step-ahead", "petty-theft petty-theft"])
    assert not table.offered(1, "petty-theft")
    table.state.honor = False
    table.declare(1, "petty-theft", "0", "no_honor")
    table.play(0, "one-step-ahead")
    table.play(1, "petty-theft", "0", "no_honor")
    assert (table.coins, table.state.turn.actions) == ([3, 7, 5], 3)


def test_silence_bars_counters_and_no_honor_halves_for_one_turn():
    table = Table(hands=["gag-order shakedown", "one-step-ahead petty-theft"])
    table.state.honor = False
    table.play(0, "gag-order", "1")
    assert not table.offered(1, "petty-theft")
    table.declare(0, "shakedown", "1", "play")
    assert not table.offered(1, "one-step-ahead")
    table.let_stand()
    table.act(0, "end_turn")
    assert table.offered(1, "petty-theft", "no_honor")


def test_a_scheme_cannot_overfill_a_crew():
    table = Table("bruiser bruiser shyster enforcer", "sapper", hands=["old-favor better-offer"])
    assert "play" not in table.kinds(0)


def test_a_window_looks_the_same_with_and_without_a_counter_in_hand():
    def seen_by_the_rest(held):
        table = Table("enforcer", hands=["shakedown", held])
        table.declare(0, "shakedown", "2")
        assert bool(table.offered(1, held)) == (held != IDLE)
        sights = []
        for seat in (1, 2):
            sights.append(
                ([shown(table.game, eye) for eye in (None, 0, 2)], table.game.window.limit)
            )
            table.act(seat, "pass")
        return sights, [shown(table.game, eye) for eye in (None, 0, 2)]

    assert seen_by_the_rest("one-step-ahead") == seen_by_the_rest(IDLE)


def test_a_declaration_looks_like_a_pass_until_the_window_closes():
    tables = [Table("enforcer", hands=["", "on-alert"]).send("2 enforcer") for _ in range(2)]
    tables[0].declare(1, "on-alert", "0//muscle")
    tables[1].act(1, "pass")
    for eye in (None, 0, 2):
        assert shown(tables[0].game, eye) == shown(tables[1].game, eye)
    assert "On Alert" in tables[0].game.view(1).private.declared


def test_a_gift_after_the_declarations_buys_no_place_in_the_queue():
    hands = ["second-wind", "", "spiked-drink"]
    table = Table("enforcer", "veteran", hands=hands, coins=[0, 4, 3]).send("2 enforcer")
    table.declare(0, "second-wind", "0/enforcer/muscle")
    table.declare(1, "veteran", "enforcer")
    table.declare(2, "spiked-drink", "veteran")
    table.act(1, "give", to="0", coins=4)
    table.let_stand()
    assert table.crew(0) == ["enforcer"]


def test_a_theft_cannot_be_dodged_with_a_gift():
    table = Table(hands=["shakedown"])
    table.declare(0, "shakedown", "1")
    assert ["give" in table.kinds(seat) for seat in (0, 1, 2)] == [True, False, True]
    table.let_stand()
    assert (table.coins, "give" in table.kinds(1)) == ([7, 3, 5], True)


def test_the_price_of_a_better_offer_cannot_be_given_away():
    table = Table("", "shyster", hands=["better-offer"])
    table.declare(0, "better-offer", "shyster")
    assert ["give" in table.kinds(seat) for seat in (0, 1, 2)] == [False, True, True]


def test_an_ability_works_once_a_turn():
    table = Table("bruiser lookout").send("2 bruiser")
    table.play(0, "lookout", "0/bruiser/muscle")
    assert not table.offered(0, "lookout")
    assert not table.member("lookout").exhausted


def test_exhaustion_switches_off_a_passive_ability():
    table = Table("veteran grave-robber", "bruiser")
    table.state.honor, table.member("grave-robber").exhausted = False, True
    table.play(0, "veteran", "bruiser")
    assert table.coins[0] == 5


def test_a_no_honor_ability_waits_for_a_betrayal():
    table = Table("informant", "bruiser")
    assert not table.offered(0, "informant")
    table.state.honor = False
    assert table.offered(0, "informant")


def test_an_arrest_discards_modifiers():
    table = Table("", "enforcer", hands=["soft-boots anonymous-letter"])
    table.play(0, "soft-boots", "enforcer")
    table.play(0, "anonymous-letter", "enforcer")
    assert (table.state.jail[-1].skills, table.state.discards) == ([0, 2, 0, 0], ["soft-boots"])


@pytest.mark.parametrize(("coins", "playable"), [(0, False), (1, True)])
def test_a_cost_is_paid_in_full_and_stays_paid_when_countered(coins, playable):
    table = Table(hands=["old-favor", "red-tape"], coins=[coins])
    assert bool(table.offered(0, "old-favor")) == playable
    if playable:
        table.declare(0, "old-favor", "shadow")
        table.play(1, "red-tape")
        assert (table.crew(0), table.coins[0], table.state.turn.actions) == ([], 0, 2)


def test_a_peek_is_shown_to_its_player_alone():
    table = Table(hands=["over-the-shoulder", "traitor"])
    table.play(0, "over-the-shoulder", "1")
    assert [len(table.events("peek", eye)) for eye in (0, 1, 2, None)] == [1, 0, 0, 0]
    assert "raitor" not in repr([shown(table.game, eye) for eye in (2, None)])


@pytest.mark.parametrize("thief", ["veteran", "poisoner", "informant", "cutpurse", "spy"])
def test_each_use_of_an_exhausting_ability_costs_a_rest(thief):
    table = Table(f"{thief} back-alley-surgeon", "bruiser shyster", hands=["strong-coffee", IDLE])
    table.state.honor = False
    table.play(0, thief, table.offered(0, thief).values("target")[0])
    for card in ("back-alley-surgeon", "strong-coffee"):
        prompt = table.offered(0, card)
        assert not prompt or thief not in prompt.values("target")
    table.act(0, "rest")
    table.act(0, "rest_only")
    table.players[1].hand = ["spiked-drink"]
    table.play(1, "spiked-drink", thief)
    table.play(0, "back-alley-surgeon", thief)
    assert not table.member(thief).exhausted


@pytest.mark.parametrize("thief_coins", [3, 1], ids=["behind another play", "in a tie"])
def test_a_queued_theft_or_price_cannot_be_dodged_with_a_gift(thief_coins):
    hands = ["", "distraction", "shakedown", "inside-man"]
    table = Table("enforcer", "", "", "", hands=hands, coins=[5, 1, thief_coins, 9])
    table.send("2 enforcer").declare(1, "distraction", "0//muscle")
    table.declare(2, "shakedown", "0")
    table.declare(3, "inside-man", "0//muscle")
    assert "give" in table.kinds(0)
    table.act(0, "pass")
    assert ["give" in table.kinds(seat) for seat in range(4)] == [False, True, True, False]
