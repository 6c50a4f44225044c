"""Planning, the Moment of Truth, failure and the special Objectives."""

import pytest

from app.games.no_honor.play.heists.shares import betrayed
from app.games.no_honor.state import MOST_INVITATIONS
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
    table.state.turn.invitations = MOST_INVITATIONS - 1
    table.plan(*PAIR)
    table.act(0, "invite", share1=2)
    table.act(1, "refuse")
    assert table.prompt(0, "assign", "1").values("team") == ["con-artist"]


def test_the_leader_takes_any_growth_of_the_haul():
    table = Table("bruiser", "bruiser", "shyster", hands=["", "", ""]).job(GUARDS, GUARDS)
    table.send("2 bruiser bruiser.b", "0 shyster", share1=5, share2=5)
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
    assert table.coins == [7, 13, 5]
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
    assert "only Betrayals" in table.prompt(1, "join").caution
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
    assert (table.kinds(0), table.kinds(1)) == ({"assign", "team", "give"}, {"give"})
    assert table.prompt(0, "assign").fields[1].max == 1
    table.act(0, "assign", line="2", team="enforcer")
    table.act(0, "assign", line="0", team="locksmith")
    table.act(0, "commit")
    table.all_pass()
    assert (table.state.jobs[0].defenses, table.state.jobs[0].coins) == ([], 13)


def test_the_tower_needs_a_ready_character_for_each_slot():
    table = Table("enforcer", "shyster bruiser").job(card="wizard-s-tower")
    assert "0" not in [prompt.subject for prompt in table.game.prompts(0)]


def test_the_tower_deals_new_defenses_at_the_next_declaration():
    table = Table("bruiser locksmith", "shyster enforcer").job(card="wizard-s-tower")
    table.state.defenses += ["high-wall", "sellswords", "moat", "stone-golem"]
    table.rob("0 bruiser", "0 locksmith").act(0, "end_turn")
    table.act(1, "heist", "0")
    assert table.state.jobs[0].defenses == ["sellswords", "high-wall"]
    assert table.state.jobs[0].coins == 10 + 3 + 1


def test_a_heist_needs_a_ready_character_for_each_defense():
    table = Table("enforcer", "shyster").job(GUARDS, GUARDS)
    assert table.prompt(0, "heist", "0")
    table.member("shyster").exhausted = True
    assert [p.subject for p in table.game.prompts(0) if p.kind == "heist"] == ["jail"]


def test_a_price_lapses_when_an_anytime_changes_the_team():
    table = Table("enforcer", "con-artist con-artist", hands=["", "", "spiked-drink"])
    table.job(GUARDS, GUARDS).plan("2 enforcer", "0 con-artist con-artist.b")
    table.act(0, "invite", share1=2)
    table.act(1, "demand", coins=6)
    assert "meet_demands" in table.kinds(0)
    table.play(2, "spiked-drink", "con-artist.b")
    assert [prompt.kind for prompt in table.game.view(0).awaited] == ["invite"]


@pytest.mark.parametrize(("hand", "warned"), [("traitor", True), (f"traitor {IDLE}", False)])
def test_a_leader_is_warned_of_a_forced_betrayal(hand, warned):
    table = partners(hand)
    table.plan(*PAIR)
    assert ("only Betrayals" in table.prompt(0, "invite").caution) == warned
    table.act(0, "invite", share1=1)
    assert "only Betrayals" not in table.prompt(1, "join").caution
    table.act(1, "demand", coins=5)
    assert ("only Betrayals" in table.prompt(0, "meet_demands").caution) == warned


def test_an_outsider_is_paid_to_save_a_heist():
    table = Table("bruiser", hands=["", "", "second-wind"]).send("2 bruiser")
    table.act(0, "give", to="2", coins=2)
    table.play(2, "second-wind", "0/bruiser/muscle")
    table.all_pass()
    assert table.coins == [13, 5, 7]


def test_one_die_leaves_no_choice_and_x_counts_as_one():
    table = Table("pit-fighter", hands=["", "loose-tile"]).send("2 pit-fighter")
    table.load("x", "two").play(1, "loose-tile", "0/pit-fighter/muscle")
    assert table.state.roll.faces == ["x"]
    assert table.game.view(0).public.standings[0].have == [0, 2, 0, 0]


def test_a_player_may_pick_the_lower_die():
    table = Table("enforcer", hands=["", "on-alert"]).send("2 enforcer")
    table.load("two", "blank").play(1, "on-alert", "0//muscle")
    table.act(1, "pick_die", amount="0")
    table.all_pass()
    assert table.state.outcome.verdict == "success"


def test_a_boost_ends_with_its_heist():
    table = Table("bruiser", hands=["second-wind"]).send("2 bruiser")
    table.play(0, "second-wind", "0/bruiser/muscle")
    table.all_pass()
    assert (table.coins[0], table.member("bruiser").skills) == (15, [0, 1, 0, 0])


def test_an_ally_whose_character_is_killed_keeps_their_share_and_their_card():
    table = Table("enforcer", "bruiser", "veteran", hands=[IDLE, "side-job"])
    table.send("2 enforcer bruiser", share1=3).play(2, "veteran", "bruiser")
    table.all_pass()
    assert table.game.waiting == [0, 1]
    assert table.reveal().coins == [12, 10, 5]


def test_no_anytime_fits_between_the_verdict_and_the_payout():
    table = partners("shakedown", "shakedown", "shakedown").rob(*PAIR, share1=5)
    assert [table.kinds(seat) for seat in (0, 2)] == [{"truth", "give"}, {"give"}]


def test_two_loyal_partners_split_what_a_betrayer_leaves():
    table = Table("enforcer", "bruiser", "bruiser", hands=[IDLE, "skim-the-top", IDLE])
    table.job(GUARDS, GUARDS, card="toll-house")
    table.rob("2 enforcer", "2 bruiser bruiser.b", share1=1, share2=1, treasure="2").reveal()
    assert table.coins == [7, 10, 7]
    assert [len(player.treasures) for player in table.players] == [0, 1, 0]


def test_honor_breaks_even_when_a_betrayal_gains_nothing():
    table = partners(IDLE, "traitor")
    table.state.jobs[0].coins = 0
    table.rob(*PAIR).reveal()
    assert (table.coins, table.state.honor) == ([5, 5, 5], False)


def test_a_replaced_defense_leaves_its_coins_behind():
    table = Table("false-heir locksmith").job("sellswords", GUARDS, coins=11)
    table.state.defenses, table.state.old_defenses = [], ["stone-golem"]
    table.rob("0 false-heir", "0 locksmith")
    assert table.state.jobs[0].defenses == ["stone-golem", GUARDS]
    assert (table.state.jobs[0].coins, table.state.old_defenses) == (14, ["sellswords"])


@pytest.mark.parametrize(("coins", "left"), [(5, 3), (1, 0)])
def test_each_failed_defense_rolls_and_fines_by_itself(coins, left):
    table = Table("bruiser locksmith", coins=[coins]).job("watch-patrol", "checkpoint")
    table.load("one", "blank").rob("0 bruiser", "0 locksmith")
    assert (table.member("bruiser").exhausted, table.state.jail[-1].id) == (True, "locksmith")
    assert table.coins[0] == left


def test_a_fine_cannot_be_dodged_with_a_gift():
    table = Table("locksmith bruiser").job("watch-patrol").load("one").rob("0 locksmith bruiser")
    assert table.kinds(0) == {"scapegoat"}
    table.act(0, "scapegoat", member="bruiser")
    assert (table.coins[0], "give" in table.kinds(0)) == (4, True)


def test_an_empty_treasure_deck_gives_nothing():
    table = Table("enforcer").job(GUARDS, card="toll-house")
    table.state.treasures = []
    assert (table.rob("2 enforcer").coins[0], table.players[0].treasures) == (15, [])


def test_an_ally_in_a_jailbreak_has_no_moment_of_truth():
    table = Table("bruiser", "enforcer", hands=[IDLE, "traitor"])
    table.rob("1 bruiser enforcer", job="jail").act(0, "free", member="clockmaker")
    assert (table.crew(0), table.players[1].hand) == (["bruiser", "clockmaker"], ["traitor"])


def test_a_failed_jailbreak_fills_the_jail():
    table = Table("bruiser").load("blank").rob("0 bruiser", job="jail")
    assert [member.id for member in table.state.jail] == ["clockmaker", "false-heir", "bruiser"]
    assert (table.coins[0], [job.coins for job in table.state.jobs]) == (4, [10, 9])


def test_an_empty_jail_cannot_be_broken_into():
    table = Table("shyster")
    table.state.jail = []
    assert "jail" not in [prompt.subject for prompt in table.game.prompts(0)]


@pytest.mark.parametrize(("sent", "coins"), [("shyster", [6, 5, 5]), ("bruiser", [4, 7, 5])])
def test_a_jailbreak_is_a_heist_for_every_card(sent, coins):
    table = Table(f"{sent} fence")
    table.players[1].treasures = ["bookmaker-s-ledger"]
    table.rob(f"0 {sent}", job="jail")
    assert (table.coins, table.players[0].deeds.led) == (coins, sent == "shyster")


@pytest.mark.parametrize(
    ("card", "tired", "fate"),
    [("toll-house", False, "exhaust"), ("yacht", False, "arrest"), ("toll-house", True, "arrest")],
)
def test_the_escape_artist_never_turns_an_arrest_into_a_death(card, tired, fate):
    table = Table("bruiser escape-artist").job(GUARDS, card=card).load("blank").send("0 bruiser")
    table.member("bruiser").exhausted = tired
    table.all_pass()
    assert [kind for kind in ("exhaust", "arrest", "kill") if table.events(kind)] == [fate]
