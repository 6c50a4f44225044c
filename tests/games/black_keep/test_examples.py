"""The rulebook's worked examples, and the geometry under them."""

from fractions import Fraction

import pytest

from app.engine import Rng
from app.games.black_keep.geometry import sightlines
from app.games.black_keep.geometry.floor_plans import TILE, Plan
from app.games.black_keep.geometry.hexes import CORNERS, axial, from_name, name_of
from app.games.black_keep.geometry.keep import Keep, Laid
from app.games.black_keep.guards import REACH, Rounds
from app.games.black_keep.state import Placement, keep_of
from tests.games.black_keep.table import NE, RULES, SE, SW, N, S, Table, at, called, marked

# T is a thief, # a wall, + a Special Hex, and * what the Run from D5 reaches.
MOVEMENT = """
      .     .     .
         .     .
      .     +     +
   .     .     .     T
      .     .     .
   .     *     .     .
.     *     *     .     .
   *     *     *     .
      *     *     .
   *     T     *     .
      *     *     .
         #     *
      *     +     .
"""

# The six hexes round the thief are numbered clockwise from north.
DIRECTIONS = """
      .     .     .
         .     .
      .     .     .
   .     .     .     .
      .     .     .
   .     .     .     .
.     .     .     .     .
   .     1     .     .
      6     2     .
   .     T     .     .
      5     3     .
         4     .
      .     .     .
"""

# G is the guard, * a hex that it sees, and @ a Special Hex that it sees.
ALERT = """
      .     .     .
         .     .
      .     .     .
   *     .     .     .
      *     .     .
   @     G     .     .
.     *     .     .     .
   #     *     .     .
      *     .     .
   .     *     .     .
      *     *     .
         #     .
      .     .     .
"""

DISTRACTED = """
      .     .     .
         .     .
      .     .     .
   .     .     G     .
      .     .     .
   .     .     .     .
.     .     .     .     .
   .     .     .     .
      .     .     .
   .     .     .     .
      .     .     .
         .     .
      .     .     .
"""

BORED = """
      .     .     .
         .     .
      .     .     .
   .     .     .     .
      .     .     .
   .     .     .     .
.     .     G     .     .
   .     .     *     .
      .     .     *
   .     .     .     .
      .     .     .
         .     .
      .     .     .
"""

INTERESTED = """
      .     .     .
         .     .
      .     #     .
   .     .     .     .
      .     *     .
   .     .     .     .
.     .     *     .     .
   .     .     .     .
      .     *     .
   .     #     #     .
      .     *     .
         #     #
      .     G     .
"""

THROUGH_A_DOOR = """
      .     .     .
         .     .
      .     G     .
   .     .     .     .
      .     *     .
   .     .     .     .
.     .     *     .     .
   .     .     .     .
      .     *     .
   .     .     .     .
      .     @     .
         .     .
      .     .     .
"""


def board(drawing, here="D5"):
    return Table(here, walls=marked(drawing, "#"), special=marked(drawing, "+@"))


def seen(table, guard):
    return {called(place) for place in Rounds(table.keep, table.watch).sight(guard)}


def test_a_tile_has_43_hexes_and_six_corners():
    assert len(set(TILE)) == 43
    assert {name_of(corner) for corner in CORNERS} == {"A4", "C1", "G1", "I4", "G7", "C7"}


@pytest.mark.parametrize(
    ("card", "marks", "hexes"),
    [
        ("nor-west", "61", {"C5", "D4"}),
        ("nor-east", "12", {"D4", "E5"}),
        ("east", "23", {"E5", "E6"}),
        ("sou-east", "34", {"E6", "D6"}),
        ("sou-west", "45", {"C6", "D6"}),
        ("west", "56", {"C5", "C6"}),
    ],
)
def test_each_direction_card_offers_two_hexes_from_d5(card, marks, hexes):
    assert board(DIRECTIONS).reach(card) == marked(DIRECTIONS, marks) == hexes


@pytest.mark.parametrize("turns", range(6))
def test_the_compass_does_not_turn_with_a_tile(turns):
    table = Table("D5", walls=["E2"])
    table.state.layout[1] = Placement("yard", SW, turns)
    wall = ["E2", "G3", "G5", "E6", "C5", "C3"][turns]
    assert at(wall) not in keep_of(table.game).tile_of
    assert table.reach("east") == {"E5", "E6"} - {wall}


def test_a_run_enters_no_wall_and_no_special_hex():
    assert board(MOVEMENT).reach("run") == marked(MOVEMENT, "*")


def test_from_h2_only_three_cards_change_tile_and_only_the_rope_enters_g2():
    table = board(MOVEMENT, "H2")
    reach = {card: table.reach(card) for card in table.me.hand}
    assert {card for card in reach if "0:B5" in reach[card]} == {"nor-east", "east", "run"}
    assert {card for card in reach if "G2" in reach[card]} == {"rope-arrow"}
    assert table.play("rope-arrow", "G2").here == "G2"
    assert table.play("sou-west", "G3").here == "G3"


def test_a_rope_arrow_with_no_special_hex_is_spent_in_vain():
    table = board(MOVEMENT).play("rope-arrow")
    assert (table.here, table.me.spent) == ("D5", ["rope-arrow"])


@pytest.mark.parametrize(
    ("drawing", "status", "facing"),
    [
        (ALERT, "alert", SW),
        (ALERT, "pursuing", SW),
        (ALERT, "returning", SW),
        (DISTRACTED, "distracted", S),
        (BORED, "bored", SE),
        (INTERESTED, "interested", N),
        (THROUGH_A_DOOR, "interested", S),
    ],
    ids=["alert", "pursuing", "returning", "distracted", "bored", "to a wall", "through a door"],
)
def test_what_a_guard_sees(drawing, status, facing):
    def hexes(marks):
        return tuple(map(from_name, marked(drawing, marks)))

    keep = Keep((Laid(Plan("Example", hexes(".*G"), hexes("+@")), None, 0),))
    sight = keep.sight(*hexes("G"), facing, REACH[status])
    assert set(map(name_of, sight)) == marked(drawing, "*@")


def test_the_alert_board_is_the_books_list_of_hexes():
    assert marked(ALERT, "*@") == {"B2", "C3", "B3", "C4", "C5", "C6", "D4", "D5", "E6"}
    assert (marked(ALERT, "G"), marked(BORED, "*")) == ({"D3"}, {"F4", "G5"})


def test_a_distracted_guard_sees_nothing_even_next_to_it():
    table = Table("F3")
    guard = table.guard("F2", S, "distracted")
    assert seen(table, guard) == set()
    assert table.wait().marker is None


def test_the_arc_never_sees_less_than_the_row():
    table = board(INTERESTED, "I4")
    assert seen(table, table.guard("E7", N, "alert")) >= marked(INTERESTED, "*")


def test_a_wall_cuts_a_bored_look_short():
    table = Table(walls=["G5"])
    assert seen(table, table.guard("E4", SE)) == {"F4"}


def test_sight_crosses_tiles_by_the_crossings_alone():
    table = Table()
    row = seen(table, table.guard("G3", NE, "interested"))
    assert row == {"H2", "0:B5", "0:C5", "0:D4", "0:E4", "0:F3", "0:G3", "0:H2"}
    assert seen(table, table.guard("G4", NE, "interested")) == {"H3"}
    arc = seen(table, table.guard("H2", NE, "alert"))
    assert {"0:B5", "0:C5"} <= arc
    assert not {"0:A4", "0:C7"} & arc


@pytest.mark.parametrize(("slots", "doors"), [((0, 3), 4), ((0, 1), 3), ((0, 1, 5), 2)])
def test_each_neighbouring_tile_takes_outside_hexes_away(slots, doors):
    plans = RULES.house_pack.plan
    keep = Keep((Laid(plans["treasury"], None, 0), *(Laid(plans["crypt"], s, s) for s in slots)))
    assert [len(hexes) for hexes in keep.outside[:2]] == [0, doors]


def _crosses(end, wall):
    """Clip the segment from the origin against the hex's three open slabs."""
    low, high = Fraction(0), Fraction(1)
    for a, b, half in (0, 1, 1), (1, 1, 2), (1, -1, 2):
        along, middle = a * end[0] + b * end[1], a * wall[0] + b * wall[1]
        if along:
            enters, leaves = sorted(Fraction(middle + side, along) for side in (-half, half))
            low, high = max(low, enters), min(high, leaves)
        elif abs(middle) >= half:
            return False
    return low < high


def test_sightlines_agree_with_clipping_each_line_against_each_wall():
    def point(place):
        q, r = axial(place)
        return 3 * q, 2 * r + q

    plans, rng = RULES.house_pack.plan, Rng("lines")
    hexes = list(
        Keep(
            (
                Laid(plans["crypt"], 0, 0),
                Laid(plans["crypt"], 3, 1),
                Laid(plans["treasury"], None, 0),
            )
        ).tile_of
    )
    corners = (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)
    hidden = 0
    for _ in range(25):
        origin, wall, screen, *targets = rng.sample(hexes, 60)
        clear = []
        for target in targets:
            x, y = point(target - origin)
            walled = any(_crosses((x + dx, y + dy), point(wall - origin)) for dx, dy in corners)
            if not walled and not _crosses((x, y), point(screen - origin)):
                clear.append(target)
        blockers = sightlines.only([wall]), sightlines.only([screen])
        assert sightlines.in_view(origin, targets, *blockers) == clear
        hidden += len(targets) - len(clear)
    assert hidden > 50
