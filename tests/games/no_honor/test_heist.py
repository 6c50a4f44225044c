"""Planning, the Moment of Truth, failure and the special Objectives."""

import pytest

from app.games.no_honor.shares import betrayed
from app.games.no_honor.state import MOST_OFFERS
from tests.games.no_honor.table import IDLE, Table

GUARDS = "ceremonial-guards"
PAIR = ("2 enforcer", "0 shyster")


def partners(*hands, card="wealthy-merchant"):
    return Table("enforcer", "shyster", hands=hands).job(GUARDS, GUARDS, card=card)


def test_a_lone_success_pays_at_once_and_tires_nobody():
    table = Table("enforcer", hands=["traitor"])
    upcoming = table.state.objectives[-1]
    table.rob("2 enforcer")
    assert (table.coins, table.state.honor) == ([15, 5, 5], True)
    assert (table.state.jobs[0].card, table.state.jobs[1].coins) == (upcoming, 10)
    assert not table.member("enforcer").exhausted
    assert (table.state.turn.actions, "heist" in table.kinds(0)) == (2, False)


@pytest.mark.parametrize("boosted", [False, True])
def test_the_books_example_of_on_alert(boosted):
    table = Table("enforcer", hands=["second-wind", "on-alert"]).send("2 enforcer")
    table.load("one", "blank").play(1, "on-alert", "0//muscle")
    assert table.prompt(1, "pick_die").values("amount") == ["0", "1"]
    table.act(1, "pick_die", amount="1")
    assert table.game.view(2).public.standings[0].need == [0, 3, 0, 0]
    if boosted:
        table.play(0, "second-wind", "0/enforcer/muscle")
    table.all_pass()
    assert table.state.outcome.verdict == ("success" if boosted else "failure")


def test_two_characters_pool_their_skills_on_one_line_for_good():
    table = Table("bruiser", "bruiser shyster")
    table.act(0, "heist", "0")
    assert table.prompt(0, "assign").fields[1].max == 2
    table.act(0, "assign", line="2", team=["bruiser", "bruiser.b"])
    table.act(0, "invite", share1=4)
    table.act(1, "join")
    assert table.kinds(0) == {"pass", "wait", "give"}
    table.all_pass()
    assert table.coins == [11, 9, 5]


def test_the_leader_must_send_somebody_and_the_exhausted_stay_home():
    table = Table("bruiser sapper", "enforcer")
    table.member("sapper").exhausted = True
    table.plan("2 enforcer")
    assert table.prompt(0, "assign").values("team") == ["bruiser"]
    assert table.kinds(0).isdisjoint({"commit", "invite"})
    table.act(0, "call_off")
    assert (table.state.turn.actions, "heist" in table.kinds(0)) == (3, True)


def test_an_ally_names_a_price_and_the_leader_meets_it():
    table = partners(card="toll-house")
    table.plan(*PAIR)
    table.act(0, "invite", share1=2, treasure="0")
    table.act(1, "demand", coins=6, treasure="yes")
    table.act(0, "meet_demands")
    table.all_pass()
    assert (table.coins, len(table.players[1].treasures)) == ([9, 11, 5], 1)


def test_a_refusal_takes_the_ally_out_of_the_plan():
    table = Table("enforcer con-artist", "shyster").job(GUARDS, GUARDS)
    table.state.turn.offers = MOST_OFFERS - 1
    table.plan(*PAIR)
    table.act(0, "invite", share1=2)
    table.act(1, "refuse")
    assert table.prompt(0, "assign", "1").values("team") == ["con-artist"]


def test_shares_beyond_the_haul_are_scaled_down_and_the_leader_takes_any_growth():
    table = Table("bruiser", "bruiser", "shyster", hands=["", "", ""]).job(GUARDS, GUARDS)
    table.send("2 bruiser bruiser.b", "0 shyster", share1=10, share2=10)
    table.state.jobs[0].coins += 3
    table.all_pass()
    assert table.coins == [8, 10, 10]


def test_an_anytime_can_spoil_a_plan():
    table = Table("enforcer", hands=["", "spiked-drink"])
    table.plan("2 enforcer")
    table.play(1, "spiked-drink", "enforcer")
    assert [prompt.kind for prompt in table.game.view(0).awaited] == ["call_off"]


def test_the_books_example_of_a_side_job():
    table = partners("faked-death", "side-job").rob(*PAIR, share1=4).reveal()
    assert (table.coins, table.state.honor) == ([11, 11, 5], True)
    assert [player.hand for player in table.players] == [["faked-death"], [], []]
    assert table.state.played == ["side-job"]


def test_a_betrayer_takes_the_cards_value_and_the_treasure_but_no_share():
    table = partners("side-job", "skim-the-top", card="toll-house")
    table.rob(*PAIR, share1=9, treasure="0").reveal()
    assert (table.coins, table.state.honor) == ([10, 10, 5], False)
    assert [len(player.treasures) for player in table.players] == [0, 1, 0]


def test_two_betrayers_lose_the_treasure():
    table = partners("skim-the-top", "switched-sacks", card="toll-house")
    table.rob(*PAIR, share1=5, treasure="0").reveal()
    assert table.coins == [6, 14, 5]
    assert not any(player.treasures for player in table.players)


@pytest.mark.parametrize(
    ("haul", "values", "takes"),
    [
        (10, [5, 0, 0], [5, 2, 2]),
        (10, [7, 5, 0], [7, 3, 0]),
        (9, [5, 5, 0], [4, 4, 1]),
        (9, [5, 5, 0, 0], [4, 4, 0, 0]),
        (20, [5, 5, 0], [10, 10, 0]),
        (20, [5, 9], [5, 9]),
    ],
)
def test_how_betrayals_divide_a_haul(haul, values, takes):
    assert betrayed(haul, dict(enumerate(values))) == dict(enumerate(takes))


def test_a_hand_of_betrayals_is_warned_and_then_forced():
    table = partners("", "traitor")
    table.plan(*PAIR)
    table.act(0, "invite", share1=5)
    assert "only Betrayals" in table.prompt(1, "join").hint
    table.act(1, "join")
    table.all_pass()
    assert (table.game.waiting, table.prompt(1, "truth").values("card")) == ([1], ["0"])


def test_failure_consoles_replaces_what_was_bypassed_and_fines():
    table = Table("enforcer bruiser", "bruiser con-artist", hands=[IDLE, "traitor"])
    table.job(GUARDS, GUARDS, "watch-patrol")
    table.state.defenses += ["stone-golem", "moat"]
    table.rob("2 enforcer", "2 bruiser bruiser.b", "0 con-artist", share1=3)
    assert table.coins == [5 + 3, 5 + 1 - 1, 5]
    assert len(table.events("consequence")) == 1
    assert table.state.jobs[0].defenses == ["moat", "stone-golem", "watch-patrol"]
    assert [job.coins for job in table.state.jobs] == [13, 10]
    assert not table.events("truth")


def test_all_characters_means_those_at_the_failed_defense():
    table = Table("enforcer locksmith con-artist").job(GUARDS, GUARDS).load("x")
    table.rob("2 enforcer", "0 locksmith con-artist")
    assert [member.exhausted for member in table.players[0].crew] == [False, True, True]


def test_a_player_chooses_which_of_their_own_is_hit():
    table = Table("locksmith con-artist").load("blank").rob("0 locksmith con-artist")
    table.act(0, "scapegoat", member="con-artist")
    assert (table.crew(0), table.state.jail[-1].id) == (["locksmith"], "con-artist")


@pytest.mark.parametrize(
    ("rolls", "jailed"),
    [
        (["two", "one"], ["con-artist"]),
        (["x", "one", "blank", "x"], ["locksmith"]),
        (["x", "x"], ["locksmith", "con-artist"]),
    ],
)
def test_partners_roll_off_and_both_are_fined(rolls, jailed):
    table = Table("locksmith", "con-artist").job("watch-patrol").load("blank", *rolls)
    table.rob("0 locksmith con-artist", share1=1)
    assert [member.id for member in table.state.jail[2:]] == jailed
    assert table.coins == [4, 4, 5]


def test_the_exhausted_finish_a_heist():
    table = Table("enforcer", hands=["", "spiked-drink"]).send("2 enforcer")
    table.play(1, "spiked-drink", "enforcer")
    table.all_pass()
    assert (table.coins[0], table.member("enforcer").exhausted) == (15, True)


def test_the_dead_add_nothing_and_take_no_penalty_but_their_boss_is_fined():
    table = Table("shyster", "veteran").job("watch-patrol").load("blank").send("0 shyster")
    table.play(1, "veteran", "shyster")
    table.all_pass()
    assert (table.state.outcome.verdict, table.coins[0], len(table.state.jail)) == ("failure", 4, 2)


def test_a_jailbreak_is_the_turns_heist_and_frees_one_prisoner():
    table = Table("shyster").rob("0 shyster", job="jail")
    table.act(0, "free", member="false-heir")
    assert (table.crew(0), table.coins) == (["shyster", "false-heir"], [5, 5, 5])
    assert [job.coins for job in table.state.jobs] == [10, 9]
    assert "heist" not in table.kinds(0)


def test_a_full_crew_cannot_stage_a_jailbreak():
    table = Table("shyster bruiser bruiser locksmith")
    assert "jail" not in [prompt.subject for prompt in table.game.prompts(0)]


def test_exhaustion_on_the_yacht_kills():
    table = Table("enforcer", hands=["", "spiked-drink"]).job(GUARDS, card="yacht")
    table.send("2 enforcer").play(1, "spiked-drink", "enforcer")
    assert [member.id for member in table.state.graveyard] == ["enforcer"]


def test_the_temple_exhausts_the_victors_and_kills_the_weary():
    table = Table("enforcer shyster", hands=["", "spiked-drink"]).job(GUARDS, GUARDS, card="temple")
    table.send(*PAIR).play(1, "spiked-drink", "enforcer")
    table.all_pass()
    assert (table.crew(0), table.coins[0]) == (["shyster"], 15)
    assert table.member("shyster").exhausted


def test_the_tower_shows_its_defenses_only_to_one_who_must_then_go():
    table = Table("enforcer locksmith", hands=["", "spiked-drink"]).job(card="wizard-s-tower")
    table.state.defenses += ["stone-golem", GUARDS]
    table.act(0, "heist", "0")
    assert table.state.jobs[0].defenses == [GUARDS, "stone-golem"]
    assert (table.kinds(0), table.kinds(1)) == ({"assign", "give"}, {"give"})
    assert table.prompt(0, "assign").fields[1].max == 1
    table.act(0, "assign", line="2", team="enforcer")
    table.act(0, "assign", line="0", team="locksmith")
    table.act(0, "commit")
    table.all_pass()
    assert (table.state.jobs[0].defenses, table.state.jobs[0].coins) == ([], 13)


def test_the_tower_needs_a_ready_character_for_each_slot():
    table = Table("enforcer", "shyster bruiser").job(card="wizard-s-tower")
    assert "0" not in [prompt.subject for prompt in table.game.prompts(0)]
