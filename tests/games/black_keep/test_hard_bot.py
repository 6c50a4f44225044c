from itertools import count

import pytest
from msgspec.structs import replace

from app.engine import Budget, Rng
from app.engine.budget import Deadline
from app.games.black_keep.bot.hard.pace import pace_of, phases_left
from app.games.black_keep.bot.hard.scenes import Presence, Scene
from app.games.black_keep.bot.plays import bits_of
from tests.games.black_keep.table import NE, N, Table, at


@pytest.mark.parametrize(
    ("spent", "banned", "phases"),
    [
        ([], [], 2),
        ([], ["run"], 3),
        (["run", "sou-west", "west"], [], 3),
        (["run", "sou-west", "west"], ["run"], 4),
    ],
)
def test_it_counts_the_phases_to_the_night_with_any_hand(spent, banned, phases):
    pace = pace_of(Table().keep, 1, bits_of(banned))
    assert phases_left(pace, (at("D5"), True), bits_of(spent)) == phases


@pytest.mark.parametrize("treasure", ["eye", "lantern", "sword"])
def test_its_guards_do_what_the_real_ones_do(treasure):
    rng, fates = Rng(treasure), set()
    for _ in range(12):
        table = Table(rng.choice(["C3", "D5", "G5", "B3"])).without_vault_guard().carry(treasure)
        table.guard("E4", rng.below(6), kind="patrolling")
        for _ in range(4):
            scene = Scene.of(table.keep, 0, table.watch.copy(), table.state.phase, {})
            card = rng.choice([key for key in table.me.hand if key != "rest"])
            aims = sorted(aim for aim in table.reach(card) if ":" not in aim and aim != "night")
            if table.reach(card) and not aims:
                continue
            table.play(card, rng.choice(aims) if aims else None)
            here, marker = table.me.hex, "exposed" if treasure == "sword" else None
            scene = scene.after_noise(here, running=card == "run", rattling=False)
            foreseen = scene.sequel(Presence(here, card == "hide", marker, treasure == "lantern"))
            assert foreseen.caught == table.me.caught
            if table.me.caught or table.events("resumed"):  # A die sets that guard's way.
                break
            assert foreseen.scene.watch.guards == [replace(g, chase=()) for g in table.watch.guards]
            if not scene.hunters:  # A pursuer's second look at the same hex is not told.
                assert foreseen.seen == bool(table.events("spotted"))
                fates.add(foreseen.seen)
    assert fates == {0, 1}


def an_open_shot():
    table = Table("0:E2").without_vault_guard().give("tip-off")
    table.guard("E3", N)
    table.guard("G2", NE)
    return table, table.rival_rests("D5")


def test_it_takes_a_good_shot_at_a_rival_who_is_behind():
    table, rests = an_open_shot()
    assert table.choice(rests, level="hard")[0] == "tip-off"
    assert table.choice(rests, level="normal")[0] != "tip-off"


def test_out_of_time_it_tries_no_guard_card():
    table, rests = an_open_shot()
    late = Budget(deadline=Deadline(0.1, count().__next__))
    assert table.choice(rests, level="hard", budget=late)[0] in table.me.hand
