import pytest

from app.games import GAMES
from tests.games.heat.table import IDLE, Table

AT_1 = {"target": "1"}

# Seat 0's play, its earlier Record, seat 1's play; then the change in money and Heat of both.
# Everybody starts with $10 and 3 Heat, so the price is $3.
CASES = [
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


@pytest.mark.parametrize(("play", "record", "rival", "money", "heat"), CASES)
def test_a_card(play, record, rival, money, heat):
    table = Table(money=[10] * 3, heat=[3] * 3).stage(play, rival, record=record)
    assert table.money == [10 + money[0], 10 + money[1], 10]
    assert table.heat == [3 + heat[0], 3 + heat[1], 3]


def test_every_card_has_a_case():
    played = {play if isinstance(play, str) else play[0] for play, *_ in CASES}
    assert played == set(GAMES["heat"].house_pack.card)


def test_the_account_says_why_the_money_moved():
    table = Table().stage("bank-job", "bank-job", "lay-low")
    assert [event["text"] for event in table.events("phase")][:2] == [
        "Lay Low: {seat:2} gets nothing (not enough Heat to return).",
        "Bank Job: {seat:0} gains $4 (a collision) and takes 2 Heat.",
    ]
