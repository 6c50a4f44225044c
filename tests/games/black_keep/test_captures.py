"""A catch tells the chain that led to it, for the guard who made it."""

from itertools import pairwise

from app.games.black_keep.geometry.hexes import STEPS
from app.games.black_keep.play.leads import MOST_LEADS
from app.testing import RandomPlay
from tests.games.black_keep.table import NE, RULES, SE, N, S, Table, at, called


def story(table):
    (caught,) = table.events("caught")
    return [link["text"] for link in caught["chain"]]


def test_a_run_that_is_heard_seen_and_chased():
    table = Table("D6")
    table.guard("I4", NE)
    table.guard("E4", SE)
    assert story(table.play("run", "F5")) == [
        "The guard hears {seat:0}'s Run.",
        "The guard sees {seat:0} at Yard F5.",
        "The guard runs {seat:0} down at Yard F5.",
    ]
    (caught,) = table.events("caught")
    noise, sighting, catch = caught["chain"]
    assert (caught["guard"]["number"], caught["how"], caught["card"]) == (1, "ran_down", "run")
    assert (noise["hex"], sighting["place"]["hex"]) == (None, at("F5"))
    assert at("F5") in sighting["sees"]
    assert [called(place) for place in catch["path"]] == ["E4", "F4", "F5"]


def test_a_rivals_card_is_named_phases_later_and_earns_an_award():
    table = Table("E7", dawn=1).give("tip-off", seat=1)
    table.guard("E3", N)
    table.play("hide", seat1=("tip-off", "E7"))
    table.me.spent.clear()
    assert story(table.play("hide")) == [
        "{seat:1}'s Tip-Off sends the guard to Yard E7.",
        "The guard sees {seat:0} at Yard E7.",
        "The guard runs {seat:0} down at Yard E7.",
    ]
    result = table.end_turn().game.result
    assert (result.awards[0].seat, result.awards[0].title) == (1, "Informer")


def test_the_last_thief_is_told_a_chain_ahead_of_the_end():
    table = Table("E5")
    table.thieves[1].caught = True
    table.guard("E4")
    assert story(table.play("nor-east", "E4")) == ["{seat:0} walks into the guard at Yard E4."]
    assert [item.event["kind"] for item in table.told[-2:]] == ["caught", "game_over"]


def test_a_guard_on_its_rounds_and_one_who_stirs():
    met = Table("E4")
    met.guard("E3", S, kind="patrolling")
    met.watch.dark.append(at("E4"))
    assert story(met.wait()) == ["The guard walks into {seat:0} at Yard E4."]

    stirred = Table("E4")
    stirred.guard("E4", N, "distracted")
    stirred.end_turn().shop()
    assert story(stirred) == ["The guard looks up, and finds {seat:0} at Yard E4."]


def test_a_thief_in_the_way_of_a_rivals_pursuer_learns_whom_he_was_after():
    table = Table("E4")
    table.put(1, "E7")
    table.watch.dark.append(at("E4"))
    table.guard("E2", S, "alert")
    assert story(table.wait()) == [
        "The guard sees {seat:1} at Yard E7.",
        "The guard runs {seat:0} down at Yard E4.",
    ]


def test_the_lantern_is_blamed():
    table = Table("E6").carry("lantern")
    table.guard("E4", N)
    assert story(table.wait(2))[0] == "The guard turns towards the light that {seat:0} carries."


def test_a_noise_that_the_guard_has_forgotten_is_left_out():
    table = Table("C3")
    table.guard("E4", NE)
    assert table.end_turn("run", "C4").events("alerted")
    table.shop()
    table.put(0, "E5")
    assert story(table.play("nor-east", "E4")) == ["{seat:0} walks into the guard at Yard E4."]


def test_in_random_games_every_chain_is_one_unbroken_walk_to_the_thief():
    catches = [
        item.event
        for seed in "abcdefgh"
        for game in RandomPlay(RULES, RULES.house_setup(3, difficulty="hard", dawn=6), seed)
        for item in game.told
        if item.event["kind"] == "caught"
    ]
    assert len(catches) > 10
    for caught in catches:
        chain = caught["chain"]
        assert (chain[-1]["kind"], chain[-1]["guard_hex"]) == ("catch", caught["hex"])
        assert len(chain) <= MOST_LEADS + 1
        assert caught["how"] != "ran_down" or len(chain) > 1, "a pursuit has a cause"
        assert all(link["path"][-1] == link["guard_hex"] for link in chain)
        assert all(one["guard_hex"] == next_["path"][0] for one, next_ in pairwise(chain))
        assert all(b - a in STEPS for link in chain for a, b in pairwise(link["path"]))


def test_no_rival_is_the_informer_when_the_guard_had_already_given_up():
    table = Table("C3").give("tip-off", seat=1)
    table.guard("E4", S)
    table.play(seat1=("tip-off", "E6")).put(0, "E7")
    assert (
        story(table.play("nor-east", "E6"))[0] == "{seat:1}'s Tip-Off sends the guard to Yard E6."
    )
    assert table.thieves[1].feats.rivals_caught == 0
