import pytest

from app.games.black_keep.guards import Marker, Rounds
from tests.games.black_keep.table import NE, NW, SE, SW, N, S, Table, at, called, where


def walk(table, guard, phases):
    return [table.wait() and where(guard) for _ in range(phases)]


def test_a_stationary_guard_turns_one_side_clockwise_each_phase():
    table = Table("A4")
    assert walk(table, table.guard("E4", SW), 3) == [("E4", NW), ("E4", N), ("E4", NE)]


def test_a_patrol_faces_its_next_hex_and_turns_on_arrival_at_both_ends():
    table = Table("A4")
    guard = table.guard("E3", S, kind="patrolling")
    assert walk(table, guard, 5) == [("E4", S), ("E5", N), ("E4", N), ("E3", S), ("E4", S)]


def test_a_wanderer_follows_its_arrows_round():
    table = Table("A4")
    guard = table.guard("D4", N, kind="wandering")
    assert walk(table, guard, 3) == [("D3", NE), ("E3", SE), ("F3", S)]


@pytest.mark.parametrize("die", range(1, 7))
def test_a_die_sets_the_facing_of_a_guard_who_resumes(die):
    table = Table()
    rounds = Rounds(table.keep, table.watch)
    rounds.roll = lambda guard: die
    sentry, patrol, at_star = (
        table.guard("E4", status="distracted"),
        table.guard("E4", status="distracted", kind="patrolling"),
        table.guard("E3", status="distracted", kind="patrolling"),
    )
    rounds.start_turn()
    assert (sentry.status, sentry.facing) == ("bored", die - 1)
    assert (patrol.status, patrol.facing) == ("interested", N if die <= 3 else S)
    assert at_star.facing == S


def test_sight_is_checked_after_the_guards_move_and_seen_is_not_caught():
    table = Table("E6")
    guard = table.guard("E4", SE)
    table.wait()
    assert (guard.status, table.marker, table.me.caught) == ("pursuing", "E6", False)


def test_sight_is_checked_after_the_thieves_move_and_a_pursuer_runs_two_hexes():
    table = Table("D6")
    guard = table.guard("E3", S, kind="patrolling")
    table.play("east", "E7")
    assert (where(guard), table.marker, table.me.caught) == (("E5", S), "E7", False)
    assert table.wait().me.caught
    assert (table.marker, table.game.prompts(0), table.game.waiting) == (None, [], [1])


def test_a_pursuer_goes_to_the_marker_and_finding_nobody_returns_to_duty():
    table = Table("2:G1")
    guard = table.guard("E4", S, "pursuing", target=at("E7"))
    table.watch.markers[0] = Marker(at("E7"), "seen")
    assert walk(table, guard, 2) == [("E6", S), ("E7", S)]
    assert (guard.status, table.marker) == ("returning", None)
    assert [hex_ for hex_, _ in walk(table, guard, 3)] == ["E6", "E5", "E4"]
    assert guard.status == "bored"


def test_a_pursuer_takes_the_nearest_marker_in_sight_and_then_the_next():
    table = Table("2:G1")
    guard = table.guard("E2", S, "pursuing", target=at("E7"))
    table.watch.markers[:] = Marker(at("E7"), "seen"), Marker(at("E3"), "resting")
    table.wait()
    assert (called(guard.hex), called(guard.target), guard.status) == ("E3", "E7", "pursuing")
    assert table.watch.markers[1] is None


def test_a_pursuer_crosses_tiles_and_walks_through_special_hexes():
    table = Table("2:G1", special=["H2"])
    guard = table.guard("G3", NE, "pursuing", target=at("0:C5"))
    assert walk(table, guard, 1) == [("0:B5", NE)]


def test_a_returning_walker_makes_for_the_nearest_hex_of_its_route_and_can_spot_again():
    table = Table("2:G1")
    guard = table.guard("E7", S, "returning", kind="wandering")
    assert walk(table, guard, 1) == [("E6", N)]
    assert (walk(table, guard, 1), guard.status) == ([("E5", NW)], "interested")

    table = Table("C3")
    guard = table.guard("E7", S, "returning")
    assert (table.wait().marker, guard.status) == ("C3", "pursuing")


def test_a_guard_on_its_rounds_investigates_a_marker_that_it_walks_onto():
    table = Table("A4")
    guard = table.guard("E3", S, kind="patrolling")
    table.watch.markers[0] = Marker(at("E4"), "resting")
    assert (table.wait().marker, guard.status) == (None, "returning")
    table.wait()
    assert (called(guard.hex), guard.status) == ("E4", "interested")


@pytest.mark.parametrize(("thief", "marker"), [("E7", None), ("A4", "E7")])
def test_from_an_empty_marker_a_guard_goes_on_to_a_thief_or_marker_in_sight(thief, marker):
    table = Table(thief)
    guard = table.guard("E3", S, kind="patrolling")
    table.watch.markers[:] = marker and Marker(at(marker), "seen"), Marker(at("E4"), "seen")
    table.wait()
    assert (guard.status, called(guard.target), table.watch.markers[1]) == ("pursuing", "E7", None)


def test_a_resting_marker_in_sight_alerts_nobody():
    table = Table("A4")
    guard = table.guard("E3", S, kind="patrolling")
    table.watch.markers[0] = Marker(at("E7"), "resting")
    assert (table.wait().marker, guard.status) == ("E7", "interested")


@pytest.mark.parametrize(("first", "target"), [(0, "D6"), (1, "F6")])
def test_player_order_settles_which_of_two_markers_is_nearest(first, target):
    table = Table("2:G1")
    table.state.first = first
    guard = table.guard("E1", S, "pursuing", target=at("E7"))
    table.watch.markers[:] = Marker(at("D6"), "seen"), Marker(at("F6"), "seen")
    table.wait()
    assert called(guard.target) == target


@pytest.mark.parametrize(("first", "phase", "earlier"), [(0, 1, 0), (1, 1, 1), (0, 5, 1)])
def test_guards_move_in_player_order_and_the_view_foresees_it(first, phase, earlier):
    table = Table("2:G1")
    table.state.first, table.state.phase, table.watch.diligent = first, phase, 1
    guards = [
        table.guard(start, S, "pursuing", target=at(end), mover=seat)
        for seat, (start, end) in enumerate([("C2", "C3"), ("G2", "G3")])
    ]
    forecast = table.game.view(0).public
    assert [gaze.sure for gaze in forecast.gazes] == [True, True]
    table.wait()
    assert (guards[earlier].status, guards[1 - earlier].status) == ("pursuing", "returning")
    assert [gaze.next_hex for gaze in forecast.gazes] == [guard.hex for guard in guards]


def test_the_first_thief_onto_the_vault_tile_is_named_and_moves_its_guard():
    table = Table("H2")
    table.put(1, "H2")
    table.state.first, table.state.phase = 1, 5
    table.play("east", "0:B5", seat1=("east", "0:B5"), shop=False)
    (event,) = table.events("vault_guard")
    assert (event["seat"], table.watch.guards[0].mover) == (1, 1)


@pytest.mark.parametrize(("status", "caught"), [("bored", True), ("distracted", False)])
def test_walking_into_a_guard(status, caught):
    table = Table("E5")
    table.guard("E4", N, status)
    assert table.play("nor-east", "E4").me.caught == caught


def test_thieves_share_hexes_and_so_do_guards_and_neither_blocks_sight():
    table = Table("E6", players=3)
    table.put(1, "E6")
    table.put(2, "E7")
    behind = table.guard("E3", SE, "interested")
    table.guard("E4", N, "distracted")
    table.wait()
    assert [called(marker.hex) for marker in table.watch.markers] == ["E6", "E6", "E7"]
    other = table.guard("E5", N, "distracted")
    table.wait()
    assert behind.hex == other.hex


def test_a_caught_thief_loses_their_guard_cards_and_the_last_must_still_escape():
    table = Table("E5").give("art", "rock")
    table.guard("E4")
    table.play("nor-east", "E4")
    assert (table.me.guard_cards, table.state.discards[-2:]) == ([], ["art", "rock"])
    assert table.game.result is None
    table.put(1, "E4")
    assert (table.wait().game.result.reason, table.game.result.winners) == ("caught", [])


def test_a_run_is_heard_within_three_hexes_through_walls():
    table = Table("E7", walls=["D5", "F5", "F6", "D6"])
    near, far = table.guard("E3", NW, "distracted"), table.guard("E2", NW)
    back = table.guard("G5", SE, "returning")
    table.play("run", "E6")
    assert (near.status, far.status, table.marker) == ("alert", "bored", None)
    assert back.status == "returning"
    assert near.facing == N, "an Alert guard moves as its type does"
    table.end_turn()
    assert near.status == "bored"


def test_markers_go_stale_until_a_resource_phase_finds_them_out_of_sight():
    table = Table("2:G1", players=3)
    table.watch.markers[:] = (
        Marker(at("E3"), "seen"),
        Marker(at("E7"), "seen"),
        Marker(at("E2"), "resting"),
    )
    table.guard("E4", NW)
    assert all(table.wait().watch.markers)
    assert table.end_turn().watch.markers == [Marker(at("E3"), "seen"), None, None]


def test_a_pursuer_whose_marker_is_removed_turns_back():
    table = Table("2:G1")
    guard = table.guard("E4", N, "pursuing", target=at("E7"))
    table.watch.markers[0] = Marker(at("E7"), "seen")
    assert (table.end_turn().marker, guard.status) == (None, "returning")


def test_the_vault_guard_appears_once_and_never_on_a_thief():
    for seed in "abcdef":
        table = Table("H2", players=3, seed=seed)
        table.put(1, "0:E3")
        table.put(2, "0:F3")
        table.watch.dark += [at("0:E3"), at("0:F3")]
        table.state.phase = 5
        table.play("east", "0:B5", shop=False)
        (guard,) = table.watch.guards
        assert (guard.kind, guard.tile) == ("wandering", 0)
        assert called(guard.hex) in {"0:F4", "0:E5", "0:D4", "0:D3"}
        table.shop()
        assert len(table.play("nor-east", "0:B4").watch.guards) == 1


def test_the_view_foretells_where_guards_will_look_even_across_a_resource_phase():
    table = Table("2:G1")
    table.guard("E4", status="alert")
    table.guard("E3", S, kind="patrolling")
    table.guard("D4", N, "bored", kind="wandering")
    for _ in range(7):
        before = table.game.view(0).public.gazes
        after = table.wait().game.view(0).public.gazes
        assert [gaze.next_sees for gaze in before] == [gaze.sees for gaze in after]


def test_the_view_admits_that_a_die_will_set_a_facing():
    table = Table("2:G1")
    table.guard("E5", N, "returning")
    (gaze,) = table.game.view(0).public.gazes
    assert (gaze.sure, called(gaze.next_hex), len(gaze.next_sees)) == (False, "E4", 12)


def test_the_view_foretells_both_ways_that_a_die_can_send_a_patrol():
    table = Table("2:G1")
    table.guard("E4", S, "distracted", kind="patrolling")
    table.state.phase = 5
    (gaze,) = table.game.view(0).public.gazes
    sees = set(map(called, gaze.next_sees))
    assert (gaze.sure, sees) == (False, {f"E{row}" for row in range(1, 8)})


def test_the_view_is_sure_of_a_patrol_that_resumes_at_the_end_of_its_route():
    table = Table("2:G1")
    table.guard("E6", N, "returning", kind="patrolling")
    (gaze,) = table.game.view(0).public.gazes
    assert (gaze.sure, list(map(called, gaze.next_sees))) == (True, ["E4", "E3", "E2", "E1"])


def test_being_spotted_with_the_sword_is_no_near_miss():
    table = Table("E6").carry("sword")
    table.guard("E4", SE)
    table.wait()
    assert (len(table.events("spotted")), table.events("near_miss", 0)) == (1, [])


def test_a_near_miss_is_told_to_the_thief_alone_once_a_turn():
    table = Table("E5")
    table.guard("E4", NW)
    (event,) = table.wait().events("near_miss", 0)
    assert "one step from {seat:0}" in event["moment"]
    assert table.events("near_miss", 1) == table.wait().events("near_miss", 0) == []
