"""Hide, Pick Pocket, every Guard card and every Treasure."""

import pytest

from app.engine import Rng
from app.games.black_keep.terms import FUTILITIES
from tests.games.black_keep.table import NE, NW, RULES, SE, SW, N, S, Table, at, called, where


def in_play(table):
    return [lasting.card for lasting in table.state.lasting]


def test_the_house_pack_has_the_boxs_counts():
    pack = RULES.house_pack
    dealt = pack.treasure_set(even=False)
    groups = [face.group for face in pack.catalog()]
    assert (len(pack.deck()), groups.count("Thief cards"), len(dealt)) == (24, 12, 5)
    assert [len(tile.sides) for tile in pack.tiles] + [len(pack.vault)] == [2, 2, 2, 2]


@pytest.mark.parametrize(("here", "marker"), [("E6", None), ("E5", "E5")])
def test_hide_works_unless_the_guard_is_next_to_you(here, marker):
    table = Table(here)
    table.guard("E4", SE)
    assert table.play("hide").marker == marker


def test_hide_ends_with_the_next_card_and_saves_nobody_from_a_search():
    table = Table("E6")
    table.guard("E4", SE)
    assert table.play("hide").wait().me.caught

    table = Table("E6")
    table.guard("E4", S, "pursuing", target=at("E6"))
    assert table.play("hide").me.caught


@pytest.mark.parametrize(
    ("here", "facing", "held", "gain"),
    [("E5", N, 0, 1), ("E6", N, 0, 0), ("E5", S, 0, 0), ("E5", N, 6, 0)],
    ids=["behind", "too far", "in sight", "hand full"],
)
def test_pick_pocket(here, facing, held, gain):
    table = Table(here)
    table.me.guard_cards = ["art"] * held
    table.guard("E4", facing)
    assert len(table.play("pick-pocket").events("pickpocketed", 0)) == gain
    assert len(table.me.guard_cards) == (0 if table.me.caught else held + gain)


def test_art_distracts_a_bored_guard_for_the_turn_and_its_player_stays_put():
    table = Table("A4").give("art")
    guard = table.guard("E4", NE)
    table.guard("E3", S, kind="patrolling")
    assert table.prompt(0, "play_card", "art").values("aim") == ["0"]
    table.play("art", 0).play("rest")
    assert (guard.status, guard.facing, table.here) == ("distracted", NE, "A4")
    assert (in_play(table), table.me.guard_cards) == (["art"], [])
    table.end_turn()
    assert (guard.status, in_play(table)) == ("bored", [])


@pytest.mark.parametrize(
    ("card", "before", "after"),
    [
        ("hip-flask", "interested", "bored"),
        ("hip-flask", "alert", "bored"),
        ("bad-feeling", "interested", "alert"),
    ],
)
def test_a_changed_status_lasts_until_the_resource_phase(card, before, after):
    table = Table("2:G1").give(card)
    guard = table.guard("E3", S, before, kind="patrolling")
    table.play(card, 0)
    assert (guard.status, where(guard)) == (after, ("E4", S))
    table.end_turn()
    assert guard.status == "interested"


def test_a_card_whose_target_an_earlier_player_spoiled_is_lost():
    table = Table("2:G1").give("bad-feeling").give("art", seat=1)
    guard = table.guard("E4")
    table.play("bad-feeling", 0, seat1=("art", 0))
    assert (guard.status, table.state.discards[-1]) == ("alert", "art")


def test_a_later_card_overrides_an_earlier_one_which_is_then_discarded():
    table = Table("2:G1").give("hip-flask").give("bad-feeling", seat=1)
    guard = table.guard("E3", S, kind="patrolling")
    table.play("hip-flask", 0, seat1=("bad-feeling", 0))
    assert (guard.status, in_play(table)) == ("alert", ["bad-feeling"])
    assert table.state.discards[-1] == "hip-flask"


def test_a_card_with_no_target_can_be_thrown_away():
    assert Table().give("art").play("art").state.discards[-1] == "art"


def test_diligent_sends_the_next_guard_to_give_up_two_hexes_on():
    table = Table("2:G1").give("diligent").play("diligent").end_turn()
    table.shop()
    assert in_play(table) == ["diligent"]
    guard = table.guard("E2", S, "pursuing", target=at("E3"))
    table.wait()
    assert (called(guard.hex), guard.status, in_play(table)) == ("E3", "pursuing", [])
    table.wait()
    assert (called(guard.hex), guard.status) == ("E5", "returning")


def test_a_resource_phase_does_not_cut_a_diligent_guard_short():
    table = Table("2:G1").give("diligent").play("diligent")
    guard = table.guard("E2", S, "pursuing", target=at("E3"))
    table.wait().end_turn().shop()
    assert called(guard.hex) == "E5"


def test_lockpicks_open_special_hexes_until_you_leave_the_tile():
    table = Table("H2", special=["G2"]).give("lockpicks")
    assert "G2" not in table.reach("west")
    assert "G2" in table.play("lockpicks").reach("west") & table.reach("run")
    table.play("east", "0:B5").watch.guards.clear()
    table.me.caught = False
    assert "G2" not in table.play("sou-west", "H2").reach("west")


@pytest.mark.parametrize(("pause", "status"), [(0, "bored"), (1, "alert")])
def test_a_moss_arrow_silences_a_run_in_the_next_phase_only(pause, status):
    table = Table("E7").give("moss-arrow").play("moss-arrow").wait(pause)
    guard = table.guard("E4", NW)
    table.play("run", "E6")
    assert (guard.status, in_play(table)) == (status, [])


def test_a_noise_arrow_baits_guards_who_see_a_hex_that_the_thief_can_see():
    table = Table("G1").give("noise-arrow")
    baited, other = table.guard("G2", S, "interested"), table.guard("E2", SW)
    assert "2:C1" not in table.reach("noise-arrow")
    table.play("noise-arrow", "G5")
    assert (table.marker, called(baited.hex), called(baited.target)) == ("G5", "G4", "G5")
    assert other.status == "bored"


def test_a_noise_arrow_flies_down_a_corridor_as_far_as_a_guard_could_look():
    table = Table("E7", walls=["D6", "F6", "D5", "F5", "E2"]).give("noise-arrow")
    assert table.reach("noise-arrow") == {"E7", "E6", "E5", "E4", "E3"}


def test_a_noise_arrow_is_no_bait_in_the_dark_and_stays_in_play_with_its_marker():
    table = Table("G1").give("noise-arrow")
    guard = table.guard("G3", S)
    table.watch.dark.append(at("G5"))
    table.play("noise-arrow", "G5")
    assert (guard.status, in_play(table)) == ("bored", ["noise-arrow"])
    assert in_play(table.play("rest")) == []


def test_a_water_arrow_hides_a_hex_until_a_guard_walks_in():
    table = Table("E5").give("water-arrow")
    table.guard("E3", S, kind="patrolling")
    table.play("water-arrow", "E5")
    assert (table.marker, in_play(table)) == (None, ["water-arrow"])
    table.wait()
    assert (table.me.caught, table.watch.dark, in_play(table)) == (True, [], [])


def test_a_rock_turns_the_guards_who_hear_it_and_can_land_anywhere():
    table = Table("2:G1").give("rock")
    table.put(1, "C6")
    near, far = table.guard("E4", NE), table.guard("I4", NE)
    assert len(table.reach("rock")) == len(table.keep.tile_of)
    table.end_turn("rock", "C5")
    assert (near.facing, far.facing, len(table.events("alerted"))) == (SW, NE, 1)
    assert table.events("spotted")[0]["seat"] == 1


@pytest.mark.parametrize(("aim", "sent"), [("E7", True), ("2:C1", False)])
def test_a_tip_off_sends_the_nearest_guard_in_range(aim, sent):
    table = Table("2:G1").give("tip-off")
    far, near = table.guard("E2"), table.guard("E4")
    table.play("tip-off", aim)
    assert (far.status, near.status == "pursuing") == ("bored", sent)
    assert called(near.hex) == ("E6" if sent else "E4")


def test_a_tip_off_outlasts_the_resource_phase_and_is_discarded_after_the_search():
    table = Table("2:G1").give("tip-off")
    guard = table.guard("E4")
    table.end_turn("tip-off", "E7").shop()
    assert (called(guard.hex), in_play(table)) == ("E6", ["tip-off"])
    table.wait()
    assert (called(guard.hex), guard.status, in_play(table)) == ("E7", "returning", [])


def test_the_armour_alerts_the_whole_tile_with_each_movement_card():
    table = Table("C7").carry("armour")
    mine, elsewhere = table.guard("G2", N), table.guard("0:B5", N)
    table.play("hide")
    assert mine.status == "bored"
    table.play("rope-arrow")
    assert (mine.status, elsewhere.status) == ("alert", "bored")


def test_the_eye_forbids_arrows_of_both_kinds():
    table = Table(special=["C5"]).carry("eye").give("water-arrow", "rock")
    assert not table.reach("rope-arrow") | table.reach("water-arrow")
    assert table.reach("rock")
    assert table.play("water-arrow").watch.dark == []


def test_the_hammer_forbids_run_and_hide():
    table = Table("E6").carry("hammer")
    guard = table.guard("E4", NE)
    table.play("run")
    assert (table.here, guard.status) == ("E6", "bored")
    assert table.play("hide").marker == "E6"


def test_on_the_vault_hex_a_treasure_binds_only_the_card_that_leaves():
    table = Table("0:E4").carry("hammer")
    assert table.reach("run") == set()
    assert table.play("hide").me.hiding
    assert Table("0:E4").carry("sword").wait().marker is None


def test_a_treasure_binds_for_good_once_it_has_left_the_vault_hex():
    table = Table("0:E5").without_vault_guard()
    table.me.treasure = "sword"
    assert table.play("nor-east", "0:E4").wait().marker is None
    assert table.play("sou-west", "0:E5").marker == "0:E5"
    assert table.play("nor-west", "0:E4").marker == "0:E4"


def test_a_run_that_the_hammer_forbids_does_not_start_its_penalty():
    assert Table("0:E4").carry("hammer").play("run").play("hide").me.hiding


def test_the_lantern_turns_the_guards_of_its_tile():
    table = Table("E7").carry("lantern")
    mine, asleep = table.guard("E4", N), table.guard("C3", N, "distracted")
    elsewhere = table.guard("0:B5", N)
    table.wait()
    assert (mine.facing, asleep.facing, elsewhere.facing) == (S, N, NE)


def test_the_sword_keeps_the_marker_on_its_thief():
    table = Table().carry("sword")
    assert table.play("east", "E5").marker == "E5"
    assert table.end_turn("west", "D5").marker == "D5"


def test_adjust_rigging_lifts_the_penalty_for_the_rest_of_the_turn():
    table = Table().carry("hammer").give("adjust-rigging").play("adjust-rigging")
    assert table.reach("run")
    table.end_turn().shop()
    assert (table.reach("run"), in_play(table)) == (set(), [])


def test_a_moss_arrow_hushes_a_run_under_the_armour_too():
    table = Table("C7").carry("armour").give("moss-arrow")
    table.guard("G2", N)
    assert not table.play("moss-arrow").play("run", "C6").events("alerted")
    assert table.play("nor-east", "C5").events("alerted")


@pytest.mark.parametrize(
    ("card", "aim", "treasure", "why"),
    [
        ("noise-arrow", "D4", "sword", "exposed"),
        ("water-arrow", None, "eye", "forbidden"),
        ("moss-arrow", None, "hammer", "no_run"),
        ("adjust-rigging", None, None, "no_penalty"),
        ("lockpicks", None, None, "no_locks"),
        ("art", None, None, "no_target"),
    ],
)
def test_a_card_that_can_do_nothing_says_so_before_and_after(card, aim, treasure, why):
    table = Table().give(card)
    if treasure:
        table.carry(treasure)
    assert card in table.game.view(0).private.foresight.futile
    assert table.prompt(0, "play_card", card).hint.startswith(FUTILITIES[why])
    (wasted,) = table.play(card, aim).events("wasted", 0)
    assert (wasted["card"], wasted["why"]) == (card, why)
    assert wasted.get("private", False) == (why in ("no_penalty", "no_locks"))


@pytest.mark.parametrize(
    ("card", "idle", "live", "why"),
    [
        ("tip-off", "2:C1", "E6", "out_of_range"),
        ("rock", "2:C1", "E6", "unheard"),
        ("water-arrow", "C3", "E6", "already_dark"),
    ],
)
def test_an_aim_that_does_nothing_says_so_before_and_after(card, idle, live, why):
    table = Table("2:G1").give(card, card)
    table.guard("E4", N)
    table.watch.dark.append(at("C3"))
    foresight = table.game.view(0).private.foresight
    (nothing,) = (row for row in foresight.responses if row.guard is None)
    assert (at(idle) in nothing.aims, at(live) in nothing.aims) == (True, False)
    assert (nothing.text, card in foresight.futile) == (FUTILITIES[why], False)
    assert [event["why"] for event in table.play(card, idle).events("wasted")] == [why]
    assert not table.play(card, live).events("wasted")


def test_pick_pocket_says_when_no_pocket_is_in_reach():
    table = Table("E5")
    assert "pick-pocket" in table.game.view(0).private.foresight.futile
    table.guard("E4", N)
    assert "pick-pocket" not in table.game.view(0).private.foresight.futile


@pytest.mark.parametrize(("even", "heavy"), [(False, "hammer"), (True, "sceptre")])
def test_the_sceptre_stands_in_for_the_hammer_only_by_the_house_option(even, heavy):
    setup = RULES.house_setup(3, even_treasures=even)
    deals = (RULES.deal(setup, Rng(seed)) for seed in "abcdefgh")
    dealt = {thief.treasure for state in deals for thief in state.thieves}
    assert dealt == {"armour", "eye", heavy, "lantern", "sword"}
