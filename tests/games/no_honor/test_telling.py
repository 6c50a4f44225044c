"""What players are told: what a play would do, where a heist's Coins went, and the score."""

import pytest

from app.games import GAMES
from tests.games.no_honor.table import IDLE, Table

GUARDS = "ceremonial-guards"
PAIR = ("2 enforcer", "0 shyster")
FACES = {face.key: face for face in GAMES["no-honor"].catalog(GAMES["no-honor"].house_pack)}


def foreseen(table, seat, card, use=None):
    (pick,) = table.offered(seat, card, use).fields
    return {option.value: option.hint for option in pick.options}


def ledger(table):
    accounts = table.game.view(0).public.outcome.ledger
    assert all(account.stash == table.coins[account.seat] for account in accounts)
    return {one.seat: [(line.label, line.coins) for line in one.lines] for one in accounts}


def forced(table, seat):
    return [prompt.kind for prompt in table.game.prompts(seat) if prompt.forced]


@pytest.mark.parametrize(
    ("sent", "card", "target", "says"),
    [
        ("enforcer", "on-alert", "0//muscle", "2 of 2 here. It would fall short on a roll of 1 or"),
        ("pit-fighter", "on-alert", "0//muscle", "It would fall short on a roll of 2 or more."),
        ("enforcer", "distraction", "0//muscle", "It would still be met."),
        ("bruiser", "distraction", "0//muscle", "Muscle is 1 of 2 here. It would then be met."),
        ("shyster", "distraction", "0//muscle", "It would still fall short."),
        ("shyster", "second-wind", "0/shyster/muscle", "It would be met on a roll of 2 or more."),
        ("enforcer", "spiked-drink", "enforcer", "still finishes this heist"),
        ("enforcer", "veteran", "enforcer", "It is killed. Its challenge would then fall short."),
        ("enforcer bruiser", "veteran", "bruiser", "Its challenge would still be met."),
        ("enforcer", "shakedown", "0", "You take up to 2 Coins."),
    ],
)
def test_each_target_says_what_would_come_of_it(sent, card, target, says):
    table = Table(sent, "veteran", hands=["", "" if card == "veteran" else card]).send(f"2 {sent}")
    assert says in foreseen(table, 1, card)[target]


def test_a_counter_says_what_it_stops_and_what_that_costs():
    table = Table("", "hedge-witch", hands=["shakedown one-step-ahead"])
    table.declare(0, "shakedown", "1")
    assert table.offered(1, "hedge-witch").hint == (
        "It stops {seat:0} using Shakedown on {seat:1}. "
        "Using the Hedge Witch exhausts it until you Rest."
    )
    assert (forced(table, 1), forced(table, 2)) == ([], ["pass"])


def test_a_counter_to_a_counter_says_what_then_goes_ahead():
    table = Table(hands=["shakedown one-step-ahead", "one-step-ahead"])
    table.declare(0, "shakedown", "1")
    table.declare(1, "one-step-ahead")
    assert table.offered(0, "one-step-ahead").hint.endswith("Shakedown on {seat:1} goes ahead.")


def test_an_ability_that_would_kill_its_user_asks_first():
    table = Table("veteran", "bruiser").job(GUARDS, card="yacht").send("2 veteran")
    assert table.offered(0, "veteran").caution == "Using the Veteran on this heist kills it."


def test_two_skills_of_one_card_have_a_ref_each():
    table = Table("jack-of-all-trades", hands=["", "on-alert"]).job("thief-taker")
    (pick,) = table.send("0 jack-of-all-trades").offered(1, "on-alert").fields
    assert [option.ref for option in pick.options] == ["post:0/muscle", "post:0/stealth"]


def test_a_modifier_says_the_skills_that_it_leaves():
    table = Table("enforcer", hands=["brass-knuckles wanted-poster"])
    assert foreseen(table, 0, "brass-knuckles") == {"enforcer": "It would have 3 Muscle."}
    assert foreseen(table, 0, "wanted-poster") == {"enforcer": "Its skills would not change."}
    table.play(0, "brass-knuckles", "enforcer")
    assert table.events("attach")[0]["text"].endswith("Enforcer has 3 Muscle.")


def test_what_cannot_be_used_says_why():
    table = Table("informant veteran", "bruiser", hands=["old-favor shakedown traitor"], coins=[0])
    table.member("veteran").exhausted, table.state.turn.silenced = True, [0]
    assert table.game.view(0).private.barred == {
        "hand:0": "It costs 1 Coin, which you do not have.",
        "hand:1": "You can play no Anytimes this turn.",
        "member:informant": "It works only once somebody has betrayed.",
        "member:veteran": "An exhausted Character cannot use an ability.",
    }


def test_plays_declared_together_stay_in_sight_until_each_is_made():
    table = Table("enforcer", hands=["", "on-alert", "distraction"], coins=[5, 4, 3])
    table.send("2 enforcer").declare(1, "on-alert", "0//muscle")
    table.declare(2, "distraction", "0//muscle")
    table.act(0, "pass")
    shown = table.game.view(0).public
    assert [play.card for play in shown.chain + shown.declared] == ["distraction", "on-alert"]
    assert (shown.declared[0].aimed.ref, shown.declared[0].aimed.skill) == ("post:0", "muscle")


def test_the_ledger_of_a_betrayal_names_who_paid_the_insurance():
    table = Table("enforcer fence", "shyster", hands=["insurance", "traitor"]).job(GUARDS, GUARDS)
    table.players[2].treasures = ["blood-ruby"]
    table.rob(*PAIR, share1=4).reveal()
    assert ledger(table) == {
        0: [("What was left", 0), ("Insurance from {seat:1}", 4), ("Fence", 1)],
        1: [("Betrayal", 10), ("Insurance to {seat:0}", -4)],
        2: [("Blood Ruby", 3)],
    }
    accounts = table.game.view(0).public.outcome.ledger
    assert [(one.promised, one.total) for one in accounts] == [(6, 5), (4, 6), (None, 3)]
    assert table.events("hedge")[0]["text"] == "Insurance brings {seat:0} 4 Coins from {seat:1}."


def test_a_betrayal_says_its_stakes_and_its_ledger_shows_a_lost_bet_and_the_odd_coin():
    table = Table("enforcer", "bruiser", "bruiser", hands=["side-job", "skim-the-top", IDLE])
    table.job(GUARDS, GUARDS, card="toll-house")
    table.rob("2 enforcer", "2 bruiser bruiser.b", share1=1, share2=1, treasure="2")
    (option,) = table.prompt(1, "truth").fields[0].options
    assert option.hint.endswith("Two traitors lose the Treasure. It breaks honor for good.")
    assert ledger(table.reveal())[0] == [("What was left", 2), ("Side Job: somebody betrayed", 0)]
    assert table.events("betrayal")[0]["text"].endswith("1 Coin goes to the bank.")


def test_a_knack_stays_in_sight_once_the_team_is_sent():
    table = Table("crooked-watchman courtier").job("watch-patrol").send("0 crooked-watchman")
    assert table.game.view(1).public.standings[0].extras == {"crooked-watchman": [[2, 0, 0, 0]] * 2}


def test_the_ledger_of_a_failure_has_consolation_fines_and_harm():
    table = Table("enforcer", "con-artist").job(GUARDS, "watch-patrol").load("blank")
    table.players[2].treasures = ["bookmaker-s-ledger"]
    table.rob("2 enforcer", "0 con-artist", share1=4)
    assert ledger(table) == {
        0: [("Consolation", 2)],
        1: [("Watch fine", -1)],
        2: [("Bookmaker's Ledger", 2)],
    }
    outcome = table.game.view(0).public.outcome
    assert [(harm.character, harm.fate) for harm in outcome.harms] == [("con-artist", "arrested")]
    assert [(p.bypassed, p.have[0], p.need[0]) for p in outcome.posts] == [
        (True, 0, 0),
        (False, 1, 2),
    ]
    assert "As consolation, {seat:0} takes 2." in table.events("failure")[0]["text"]


def test_the_score_sheet_has_each_agendas_condition_and_the_end_has_awards():
    table = Table("enforcer", "shyster", hands=[IDLE, "traitor"])
    table.players[0].agendas = ["iron-fists"]
    table.job(GUARDS, GUARDS, card="royal-mint").rob(*PAIR, share1=4).reveal()
    result = table.game.result
    assert result.scores[0].lines[1].detail == f"{FACES['iron-fists'].text} The count was 2."
    assert [(award.seat, award.title) for award in result.awards] == [
        (1, "Snake in the Grass"),
        (0, "Too Trusting"),
        (0, "Mastermind"),
    ]


@pytest.mark.parametrize(
    ("hand", "kinds"), [(IDLE, ["truth"]), (f"{IDLE} {IDLE}", ["truth"]), (f"{IDLE} traitor", [])]
)
def test_a_moment_of_truth_with_one_card_to_lay_is_forced(hand, kinds):
    table = Table("enforcer", "shyster", hands=[hand]).job(GUARDS, GUARDS).rob(*PAIR, share1=4)
    assert forced(table, 0) == kinds


@pytest.mark.parametrize(("left", "kinds"), [("", ["end_turn"]), ("fine-picks", [])])
def test_the_end_of_a_last_logistics_action_is_forced_with_no_card_left_for_it(left, kinds):
    table = Table("enforcer", hands=[f"soft-boots {left}"])
    table.state.turn.actions = 1
    table.play(0, "soft-boots", "enforcer")
    assert forced(table, 0) == kinds


def test_a_choice_among_one_or_among_twins_is_forced():
    twins = Table("bruiser bruiser").load("blank").rob("0 bruiser bruiser.b")
    jailbreak = Table("shyster")
    jailbreak.state.jail.pop()
    jailbreak.rob("0 shyster", job="jail")
    spoilt = Table("enforcer", hands=["", "spiked-drink"])
    spoilt.plan("2 enforcer")
    spoilt.play(1, "spiked-drink", "enforcer")
    tables = (twins, jailbreak, spoilt)
    assert [forced(table, 0) for table in tables] == [["scapegoat"], ["free"], ["call_off"]]


def test_every_face_has_icons_and_every_use_a_gist_that_fits_a_small_card():
    assert all(face.icons and face.picture == key for key, face in FACES.items())
    uses = (
        use
        for face in FACES.values()
        if not face.facts.get("modifier")
        for use in face.facts.get("uses", {}).values()
    )
    assert [use["gist"] for use in uses if not 0 < len(use["gist"]) <= 16] == []


def test_a_jobs_face_has_its_failure_table():
    rows = [(row["face"], row["sides"], row["text"]) for row in FACES["yacht"].facts["failure"]]
    assert rows == [
        ("blank", 1, "one arrested"),
        ("x", 1, "one exhausted"),
        ("one", 2, "no harm"),
        ("two", 2, "no harm"),
    ]
