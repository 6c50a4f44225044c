import pytest

from tests.games.heat.table import IDLE, RULES, HouseTable, Table


def drawing(heat):
    return [{"phase": "B", "verb": "take_heat", "amount": heat}]


def test_the_deck_is_filtered_by_player_count():
    pack = RULES.house_pack
    assert [len(pack.deck(players)) for players in (3, 4, 5)] == [24, 30, 34]
    assert [pack.deck(players).count("inside-man") for players in (3, 4, 5)] == [1, 1, 2]
    assert (len(pack.cards), pack.tokens) == (20, 15)


def test_the_draft_passes_one_and_draws_one_left_then_right_then_left():
    table = Table(4, drafted=False)
    for giver_of_seat_0 in (3, 1, 3):
        assert [player.record for player in table.players] == [[]] * 4
        assert len(table.state.deck) == 28 - 8
        for size in (2, 3, 4):
            assert [len(player.hand) for player in table.players] == [size] * 4
            kept, coming = table.players[0].hand[:-1], table.players[giver_of_seat_0].hand[-1]
            table.pass_cards(place=size - 1)
            assert table.players[0].hand[:-1] == [*kept, coming]
        for _ in range(4):
            table.stage()
    assert [(len(p.record), len(p.hand)) for p in table.players] == [(4, 1)] * 4
    assert table.game.result


def test_a_passed_card_is_seen_by_its_two_players_once_all_have_passed():
    table = Table(drafted=False)
    before = table.game.view(1).private.hand[:]
    table.act(0, "pass_card", card="0")
    assert table.game.view(1).private.hand == before
    for seat in (1, 2):
        table.act(seat, "pass_card", card="0")
    assert [len(table.events("exchange", seat)) for seat in (None, 0, 1, 2)] == [0, 1, 1, 1]


@pytest.mark.parametrize(("taken", "price"), [(0, 0), (2, 0), (3, 1), (8, 2), (9, 3), (15, 5)])
def test_the_price_is_the_worst_wholly_empty_row(taken, price):
    assert Table(heat=[taken, 0, 0]).price == price


def test_returning_heat_lowers_the_price():
    assert Table(heat=[9, 0, 0]).stage("getaway-driver").price == 2


def test_heat_is_paid_for_once_at_the_end_at_one_price():
    table = Table(heat=[3, 6, 0], money=[30, 10, 20])
    result = table.finish()
    assert table.money == [30, 10, 20]
    assert [score.total for score in result.scores] == ["$21", "−$8", "$20"]
    assert result.winners == [0]


def test_a_tie_goes_to_the_least_heat_and_then_is_shared():
    assert Table(heat=[2, 3, 0], money=[22, 23, 0]).finish().winners == [0]
    assert Table(heat=[2, 2, 0], money=[22, 22, 0]).finish().winners == [0, 1]


def test_the_places_below_the_winner_break_ties_in_the_same_way():
    scores = Table(5, heat=[1, 0, 0, 1, 0], money=[9, 9, 20, 9, 1]).finish().scores
    assert [score.place for score in scores] == [3, 2, 1, 3, 5]


def test_the_view_counts_the_passes_and_stages_of_every_heist():
    table, turns = Table(drafted=False), []
    while turn := table.game.view(0).public.turn:
        turns.append((turn.kind, turn.number, turn.of))
        table.pass_cards() if "pass_card" in table.kinds(0) else table.stage()
    heist = [("pass", n, 3) for n in (1, 2, 3)] + [("stage", n, 4) for n in (1, 2, 3, 4)]
    assert turns == heist * 3


def test_awards_go_by_what_happened():
    table = Table(money=[0, 0, 20])
    table.stage("specialist", ("stick-up", {"target": "2"}), "bank-job")
    table.stage(("interrogation", {"target": "2"}), ("stick-up", {"target": "0"}), "lay-low")
    for player in table.players:
        player.record[0].card = "lay-low"  # So that the Fences to come earn nothing.
    assert [(one.seat, one.title, one.detail) for one in table.finish().awards] == [
        (2, "Big Score", "Made $13 with one card."),
        (1, "Sticky Fingers", "Stole $5 from the others."),
        (1, "Mind Reader", "Saw a rival's card coming 1 time."),
    ]


def test_a_game_whose_feats_were_not_counted_from_the_start_has_no_awards():
    assert Table(feats=[None] * 3).stage("bank-job").finish().awards == []


def test_a_shortage_repeats_and_fines_only_those_who_return_heat():
    table = Table(heat=[8, 6, 0])
    table.use("pickpocket", effects=drawing(4))
    table.stage(IDLE, IDLE, "pickpocket")
    assert (table.heat, table.money) == ([6, 4, 4], [-6, -6, 0])
    assert len(table.events("shortage")) == 2


def test_there_is_no_fine_when_the_board_has_just_enough():
    table = Table(heat=[7, 6, 0]).stage(IDLE, IDLE, "bank-job")
    assert (table.heat, table.money) == ([7, 6, 2], [0, 0, 13])


def test_heat_returned_in_phase_a_counts_before_a_shortage():
    table = Table(heat=[9, 6, 0]).stage("lay-low", IDLE, "bank-job")
    assert (table.heat, table.events("shortage")) == ([7, 6, 2], [])


def test_a_demand_of_15_is_met_by_taking_back_every_token():
    table = Table(heat=[3, 1, 0])
    table.use("pickpocket", effects=drawing(15))
    table.stage(IDLE, IDLE, "pickpocket")
    assert (table.heat, table.money, table.game.result) == ([0, 0, 15], [-9, -3, 0], None)


def test_a_demand_of_16_arrests_everybody():
    table = Table()
    table.use("pickpocket", effects=drawing(16))
    assert table.stage("pickpocket").game.result.reason == "arrested"


def test_a_demand_over_15_arrests_everybody_and_the_house_pack_allows_it():
    table = HouseTable(5).stage("museum-job", "bank-job", "bank-job", "bank-job", "tip-off")
    assert (table.game.result.reason, table.game.result.winners) == ("arrested", [])


@pytest.mark.parametrize(("deck", "hands", "left"), [(3, [4, 4, 4], 3), (4, [6, 6, 4], 0)])
def test_all_draw_or_nobody_does(deck, hands, left):
    table = Table()
    del table.state.deck[deck:]
    table.stage("case-the-joint", "case-the-joint")
    assert ([len(p.hand) for p in table.players], len(table.state.deck)) == (hands, left)
    assert table.money == [1, 1, 0]


def test_everybodys_b_comes_before_anybodys_c():
    table = Table().stage(("stick-up", {"target": "2"}), "crackdown", "museum-job")
    assert table.money == [4, 1, 0]
    assert [event["phase"] for event in table.events("phase")] == ["B", "C", "C"]


def test_a_phase_reads_the_table_as_it_began():
    assert Table(heat=[3, 0, 0]).stage("getaway-driver", "crackdown").money == [0, 1, 0]


def test_thieves_split_a_short_victim_and_a_debtor_has_nothing_to_steal():
    rob = ("stick-up", {"target": "2"})
    assert Table(4, money=[0, 0, 4, 0]).stage(rob, rob, "pickpocket").money == [3, 3, 1, 0]
    assert Table(4, money=[0, 0, -9, 0]).stage(rob, rob, "pickpocket").money == [0, 0, -6, 0]


def test_older_cards_do_not_fire_again():
    table = Table().stage("specialist").stage("specialist").stage("lay-low")
    assert table.money[0] == 2 + 4
