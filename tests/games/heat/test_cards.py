import pytest

from tests.games.heat.table import IDLE, HouseTable, Table

AT_1 = {"target": "1"}

# Seat 0's play, its earlier Record, seat 1's play; then the change in money and Heat of both.
# Everybody starts with $10 and 3 Heat, so the price is $3, or $2 on today's board.
FIRST_CASES = [
    ("bank-job", [], IDLE, (13, 0), (2, 0)),
    ("bank-job", [], "bank-job", (4, 4), (2, 2)),
    ("jewel-heist", ["specialist", "heavy"], IDLE, (5, 0), (1, 0)),
    ("jewel-heist", ["heavy", "specialist"], IDLE, (9, 0), (1, 0)),
    ("armored-car", ["heavy", "stick-up"], IDLE, (11, 0), (1, 0)),
    ("museum-job", [], IDLE, (4, 0), (3, 0)),
    ("museum-job", [IDLE] * 3, IDLE, (16, 0), (3, 0)),
    ("safe-job", ["specialist"], IDLE, (8, 0), (1, 0)),
    ("pickpocket", [], IDLE, (3, 0), (0, 0)),
    ("heavy", [], IDLE, (5, 0), (1, 0)),
    ("heavy", ["heavy"], IDLE, (8, 0), (1, 0)),
    (("stick-up", AT_1), [], "pickpocket", (5, -2), (0, 0)),
    (("stick-up", AT_1), [], IDLE, (0, 0), (0, 0)),
    ("protection-racket", [], "pickpocket", (2, 1), (0, 0)),
    ("protection-racket", [], IDLE, (0, 0), (0, 0)),
    ("specialist", [], IDLE, (2, 0), (0, 0)),
    ("specialist", ["master-plan", "heavy"], IDLE, (4, 0), (0, 0)),
    ("case-the-joint", [], IDLE, (1, 0), (0, 0)),
    (("inside-man", AT_1 | {"guess": "cover"}), [], IDLE, (5, -5), (0, 0)),
    (("inside-man", AT_1 | {"guess": "job"}), [], IDLE, (0, 0), (0, 0)),
    ("master-plan", ["heavy", "heavy", "bank-job"], IDLE, (3, 0), (0, 0)),
    ("fence", ["bank-job", "heavy"], IDLE, (5, 0), (0, 0)),
    ("fence", ["heavy", "bank-job"], IDLE, (0, 0), (0, 0)),
    (("interrogation", AT_1), [], IDLE, (2, -2), (-1, 0)),
    (("interrogation", AT_1), [], "lay-low", (1, -1), (-1, -2)),
    ("crackdown", [], IDLE, (3, 0), (0, 0)),
    ("lay-low", [], IDLE, (0, 0), (-2, 0)),
    ("tip-off", [], "pickpocket", (0, 3), (0, 2)),
    ("getaway-driver", [], IDLE, (0, 0), (-1, 0)),
    ("getaway-driver", [IDLE] * 3, IDLE, (2, 0), (-1, 0)),
]

STILL = HouseTable.idle
AT_0 = {"target": "0"}
HOUSE_CASES = [
    ("bank-job", [], STILL, (13, 0), (2, 0)),
    ("bank-job", [], "bank-job", (4, 4), (2, 2)),
    ("jewel-heist", [], STILL, (6, 0), (1, 0)),
    ("armored-car", [], STILL, (4, 0), (1, 0)),
    ("armored-car", ["heavy", "stick-up"], STILL, (4, 0), (-1, 0)),
    ("museum-job", ["fence"] * 3, STILL, (12, 0), (2, 0)),
    ("safe-job", [], STILL, (2, 0), (0, 0)),
    (("pickpocket", AT_1), [], STILL, (3, -3), (0, 0)),
    ("heavy", [], STILL, (4, 0), (1, 0)),
    ("heavy", ["stick-up"], STILL, (8, 0), (1, 0)),
    (("stick-up", AT_1), [], "safe-job", (9, -7), (0, 0)),
    (("stick-up", AT_1), [], STILL, (0, 0), (0, 0)),
    ("protection-racket", [], "safe-job", (3, -1), (0, 0)),
    ("getaway-driver", ["safe-job", "heavy", "bank-job"], STILL, (0, 0), (-2, 0)),
    ("specialist", ["copycat", "heavy"], STILL, (4, 0), (0, 0)),
    ("case-the-joint", [], STILL, (1, 0), (0, 0)),
    (("inside-man", AT_1 | {"guess": "muscle"}), [], STILL, (10, -10), (0, 0)),
    (("inside-man", AT_1 | {"guess": "job"}), [], STILL, (0, 0), (0, 0)),
    (("copycat", AT_1), [], "jewel-heist", (6, 6), (0, 1)),
    (("copycat", AT_1), [], "bank-job", (9, 13), (0, 2)),
    (("copycat", AT_1), [], "specialist", (2, 2), (0, 0)),
    (("copycat", AT_1), [], "crackdown", (0, 2), (0, 0)),
    (("copycat", AT_1), [], ("copycat", AT_0), (0, 0), (0, 0)),
    ("fence", ["bank-job"], STILL, (2, 0), (-1, 0)),
    ("fence", ["bank-job", "heavy"], STILL, (2, 0), (0, 0)),
    (("interrogation", AT_1), [], STILL, (2, -2), (-1, 0)),
    ("crackdown", [], STILL, (2, 0), (0, 0)),
    ("lay-low", ["fence"], STILL, (0, 0), (-2, 0)),
    ("tip-off", [], "safe-job", (0, 2), (-1, 2)),
    ("lookout", [], ("pickpocket", AT_0), (2, 0), (0, 0)),
    ("lookout", [], ("interrogation", AT_0), (2, 0), (0, -1)),
    ("lookout", [], "jewel-heist", (2, 6), (0, 1)),
]
CASES = {Table: FIRST_CASES, HouseTable: HOUSE_CASES}


@pytest.mark.parametrize(
    ("at", "play", "record", "rival", "money", "heat"),
    [(at, *case) for at, cases in CASES.items() for case in cases],
)
def test_a_card(at, play, record, rival, money, heat):
    table = at(money=[10] * 3, heat=[3] * 3).stage(play, rival, record=record)
    assert table.money == [10 + money[0], 10 + money[1], 10]
    assert table.heat == [3 + heat[0], 3 + heat[1], 3]


@pytest.mark.parametrize("at", CASES)
def test_every_card_has_a_case(at):
    played = {play if isinstance(play, str) else play[0] for play, *_ in CASES[at]}
    assert played == set(at.pack.card)


def test_the_account_says_why_the_money_moved():
    table = Table().stage("bank-job", "bank-job", "lay-low")
    assert [event["text"] for event in table.events("phase")][:2] == [
        "Lay Low: {seat:2} gets nothing (not enough Heat to return).",
        "Bank Job: {seat:0} gains $4 (a collision) and takes 2 Heat.",
    ]


def test_a_lookout_cancels_only_the_cards_that_are_aimed_at_its_player():
    table = HouseTable(money=[10] * 3).stage("lookout", ("pickpocket", AT_0), ("pickpocket", AT_1))
    assert table.money == [12, 7, 13]
    plays = table.game.view(0).public.last_stage.plays
    assert [play.cancelled for play in plays] == [False, True, False]
    assert [event["seat"] for event in table.events("phase")] == [0, 2]


def test_a_cancelled_job_draws_no_heat_but_still_collides():
    table = HouseTable()
    table.use("lookout", effects=[{"phase": "A", "verb": "cancel"}])
    table.stage(("lookout", AT_1), "bank-job", "bank-job")
    assert (table.money, table.heat) == ([0, 0, 4], [0, 0, 2])


def test_a_discard_is_shown_to_all_and_is_out_until_the_next_heist():
    table = HouseTable()
    held = table.players[1].hand[1:]
    table.stage(("pickpocket", AT_1))
    (lost,) = table.events("discard")[0]["cards"]
    assert sorted([lost, *table.players[1].hand]) == sorted(held)
    assert table.game.view(2).public.discards == [lost]
    assert table.stage().stage().stage().game.view(2).public.discards == []


def test_nobody_discards_a_card_that_a_stage_to_come_needs():
    table = HouseTable().stage(("pickpocket", AT_1), STILL, ("pickpocket", AT_1))
    assert len(table.players[1].hand) == 3
    assert len(table.stage(("pickpocket", AT_1)).players[1].hand) == 2
