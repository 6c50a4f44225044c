import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.engine.events import Told, heard_by
from app.history.log import RecentLog, page
from app.tables.errors import RefusalError

audiences = st.none() | st.lists(st.integers(0, 2), unique=True)
games = st.lists(st.lists(audiences, max_size=5), max_size=12).map(
    lambda moves: [
        (seq, [Told({"kind": f"{seq}/{n}"}, to) for n, to in enumerate(told)])
        for seq, told in enumerate(moves)
    ]
)
seats, limits = st.none() | st.integers(0, 2), st.integers(1, 7)


def pages(moves, seat, limit):
    found = [page(reversed(moves), seat, None, limit)]
    while found[-1].next:
        found.append(page(reversed(moves), seat, found[-1].next, limit))
    return found


@given(games, seats, limits)
def test_full_pages_give_all_that_a_seat_heard_in_order(moves, seat, limit):
    found = pages(moves, seat, limit)
    read = [(entry.seq, entry.event) for each in reversed(found) for entry in each.entries]
    assert read == [(seq, event) for seq, told in moves for event in heard_by(seat, told)]
    assert all(len(each.entries) == limit for each in found[:-1])
    assert found[-1].entries or not read


@given(games, seats, limits)
def test_no_page_or_cursor_depends_on_what_others_heard(moves, seat, limit):
    without = [(seq, [Told(event) for event in heard_by(seat, told)]) for seq, told in moves]
    assert pages(moves, seat, limit) == pages(without, seat, limit)


@given(games, seats, limits)
def test_the_recent_log_is_the_first_page(moves, seat, size):
    recent = RecentLog(3, size)
    for seq, told in moves:
        recent.add(seq, told)
    assert recent.page(seat) == page(reversed(moves), seat, None, size)


@given(games, limits)
def test_a_reader_of_every_seat_is_told_who_heard_what(moves, limit):
    read = [Told(e.event, e.to) for p in reversed(pages(moves, "all", limit)) for e in p.entries]
    assert read == [item for _, told in moves for item in told]


@pytest.mark.parametrize("cursor", ["3", "3.", "-1.0", "1.2.3", "٣.0", "1.0\n", f"{2**70}.0"])
def test_a_malformed_cursor_is_refused(cursor):
    with pytest.raises(RefusalError, match="invalid_cursor"):
        page([], None, cursor, 10)
