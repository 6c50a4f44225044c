import pytest

from app.games import GAMES
from app.tables import lending, votes
from app.tables.attendance import Attendance
from app.tables.errors import RefusalError
from app.tables.record import Guest, PackRef, Seat, Table

ANN, BO, CY, DEE = (Guest(name.lower(), name) for name in ("Ann", "Bo", "Cy", "Dee"))


@pytest.fixture
def table():
    seats = [Seat(guest.name, guest.id) for guest in (ANN, BO, CY)] + [Seat("Magpie")]
    pack, game = PackRef("", "", True), next(iter(GAMES))
    return Table(
        id="t",
        game=game,
        created_at=0,
        host="ann",
        seats=seats,
        pack=pack,
        status="playing",
        rules_version=1,
    )


def here(*guests, overdue=()):
    return Attendance({guest.id for guest in guests}, overdue, time=0)


def refused(action, *arguments):
    with pytest.raises(RefusalError) as refusal:
        action(*arguments)
    return refusal.value.code


def test_a_player_who_is_here_gets_no_stand_in_until_long_awaited(table):
    assert refused(votes.propose, table, here(ANN, BO), ANN, "stand_in", 1) == "not_silent"
    votes.propose(table, here(ANN, BO, overdue=[1]), ANN, "stand_in", 1)
    assert table.seats[1].stand_in


def test_a_player_ends_the_vote_on_their_seat_by_answering_it(table):
    everybody = here(ANN, BO, CY, overdue=[2])
    vote = votes.propose(table, everybody, ANN, "stand_in", 2)
    votes.cast(table, everybody, "cy", vote, agree=False)
    assert (table.votes, table.seats[2].stand_in) == ([], False)


def test_one_player_online_cannot_abandon_a_resting_game(table):
    vote = votes.propose(table, here(ANN), ANN, "abandon", None)
    assert table.status == "playing"
    votes.cast(table, here(CY), "cy", vote, agree=True)
    assert table.status == "abandoned"


def test_a_seat_is_lent_only_by_all_who_are_here_and_at_least_two(table):
    assert refused(votes.propose, table, here(ANN), DEE, "take_seat", 3) == "too_few_voters"
    assert refused(votes.propose, table, here(ANN, BO), DEE, "take_seat", 1) == "seat_in_use"
    assert refused(votes.propose, table, here(ANN, BO), ANN, "take_seat", 2) == "already_seated"
    everybody = here(ANN, BO, CY)
    vote = votes.propose(table, everybody, DEE, "take_seat", 3)
    assert refused(lambda: votes.cast(table, everybody, "dee", vote, agree=True)) == "not_seated"
    for voter in ("ann", "bo"):
        votes.cast(table, everybody, voter, vote, agree=True)
    votes.cast(table, everybody, "cy", vote, agree=False)
    assert (table.votes, table.seats[3].guest) == ([], None)


def test_the_first_owner_can_reclaim_a_seat_however_often_it_was_lent(table):
    lending.lend(table, 0, DEE, {"cy"})
    lending.lend(table, 0, Guest("eli", "Ann"), {"cy"})
    assert (table.host, table.seats[0].name, table.seat_of("ann")) == ("cy", "Ann 2", None)
    assert refused(lending.reclaim, table, "dee") == "not_seated"
    assert lending.reclaim(table, "ann") == 0
    assert (table.seats[0].name, table.players) == ("Ann", {"ann", "bo", "cy"})


def test_a_seat_whose_player_came_back_is_not_lent(table):
    vote = votes.propose(table, here(ANN, BO), DEE, "take_seat", 2)
    votes.cast(table, here(ANN, BO), "ann", vote, agree=True)
    votes.cast(table, here(ANN, BO, CY), "bo", vote, agree=True)
    assert (table.votes, table.seats[2].guest) == ([], "cy")
