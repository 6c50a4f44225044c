"""The house as an opponent: what it takes to win, and what it costs to lose."""

import pytest

from app.engine import Rng
from app.engine.simulation import Report
from app.games import GAMES
from app.games.den_of_thieves.cards import BAND, SUIT
from app.games.den_of_thieves.state import Bond, Edge, Spell
from tests.games.den_of_thieves.table import HERE, PACK, Den, in_a_scene
from tests.games.den_of_thieves.test_turn import at_the_heist

RULES = GAMES["den-of-thieves"]


def main(den):
    return den.scene.draws[0]


def at_the_races(**options):
    """The Race Track's own trouble: Danger or Manipulate, about gold, and not hard."""
    return in_a_scene(calm=False, **options)


def test_bots_fail_a_fair_share_of_street_moves_and_of_first_heists():
    """The ceilings are 35% and a half, with room for the luck of so few games."""
    report = Report(RULES, RULES.house_setup(2))
    for seed in range(48):
        report.play(["bot"] * 2, f"stakes {seed}")
    failed = {name: report.failures[name] / tried for name, tried in report.trials.items()}
    assert report.trials["first heists"] == 48
    assert 0.2 <= failed["street moves"] <= 0.4
    assert 0.25 <= failed["first heists"] <= 0.6


@pytest.mark.parametrize(("draws", "overcome"), [("7D 2S 3S 4S", 0), ("7D 8D 9D 4S", 1)])
def test_a_trouble_takes_an_answer(draws, overcome):
    scene = at_the_races().move("danger", draws).scene
    assert (scene.overcome, scene.setbacks) == (overcome, 1 - overcome)


def test_the_choice_of_a_last_answer_says_which_question_wins_and_which_does_not():
    den = at_the_races().move("danger", "7D 8D 3S 4S")
    wins, loses = (option.label for option in den.prompt(den.seat, "allot").fields[0].options)
    assert str(wins).endswith("This overcomes the trouble.")
    assert str(loses).endswith("This does not overcome the trouble.")


def test_the_house_draws_against_a_hard_trouble():
    den = Den().visit("KC", "2H")
    assert den.shown.scene.obstacle.hinders == 2
    den.moth.ratings["persuasion"] = 4
    den.move("manipulate", "7C 2S 7D 8D 3S 4S")
    (drawn,) = den.events("opposed")
    assert (drawn["cards"], drawn["answers"], den.scene.setbacks) == (["7C", "2S"], 1, 1)


def test_the_house_allows_a_face_card_only_where_its_suit_fits_and_says_why():
    den = at_the_races().move("danger", "KD QH AH 2S")
    assert den.options("claim", "maybes") == ["KD"]
    assert [(one.card, one.state, one.why) for one in den.shown.scene.draws[0].maybes] == [
        ("KD", "open", ""),
        ("QH", "barred", "This trouble does not involve love or friendship."),
        ("AH", "barred", "There is nobody here to fall in love with."),
    ]


def test_a_bot_that_deals_objects_to_a_suit_that_does_not_fit():
    den = Den(dealer="first seat").visit("2C").do("frame_by_table")
    den.move("danger", "KD QH 2S 3S").do("claim", maybes=["KD", "QH"])
    reply = RULES.bot(0, den.game.setup, Rng("s")).choose(den.game.view(0))
    assert (reply.prompt.kind, reply.answer) == ("object", {"claims": ["QH"]})


def test_a_face_card_companion_answers_only_for_its_suit_and_once_a_scene():
    den = at_the_races().hold("QH", "companion", "2H").hold("KD", "companion")
    den.move("danger", "2S 3S 4S 5S").do("prepare", ally=[])
    assert den.options("boost", "powers") == ["KD/0"]
    den.quieten().do("boost", powers=["KD/0"]).move("danger", "2S 3S 4S 5S").do("prepare", ally=[])
    assert den.events("thwarted")


def test_against_a_trouble_only_the_first_help_that_works_counts():
    den = at_the_races(players=3, company=2).quieten().move("danger", "2S 3S 4S 5S 7D 8D 9D 10D")
    den.do("help").do("help")
    assert ([draw.move for draw in den.scene.draws], main(den).answers) == (["danger", "help"], 1)
    assert (den.scene.setbacks, len(den.events("meddled"))) == (1, 1)


def test_a_failure_has_a_price_and_raises_the_alarm_and_a_lost_trouble_costs():
    den = at_the_races().hold("5H", draws="2H").fail().do("boost", powers=[])
    assert (len(den.events("consequence")), den.shown.alarm, den.held()) == (1, 1, ["5H"])
    den.fail().do("boost", powers=[])
    assert (den.shown.alarm, den.shown.watch, den.held()) == (2, 3, [])


def test_the_house_hinders_every_move_of_the_heist_by_the_alarm():
    den = at_the_heist()
    den.state.alarm = 4
    den.beset("danger").quieten().move("danger", "7C 8C 2S 3S 7D 8D 9D 10D")
    assert (main(den).against, den.scene.overcome, den.scene.setbacks) == (4, 0, 1)


def test_a_thief_who_is_laid_low_by_the_last_move_still_has_the_prize():
    den = at_the_heist(dealer="first seat").do("frame_by_table").beset("danger")
    den.scene.overcome, den.moth.harm = 2, 1
    den.move("danger", "2S 3S 4S 7D 8D 9D 5S 7C 8C").do("allot", questions=["0"])
    den.do("consequence", pick="3").do("toll", pick="0")
    assert (den.shown.ending.reason, den.shown.ending.crew) == ("big_score", [0])


def test_the_third_failed_heist_ends_the_story():
    den = at_the_heist()
    den.state.heists_failed = 2
    den.beset("manipulate").fail().fail().do("told").do("told")
    assert (den.game.result.reason, den.game.result.winners) == ("foiled", [])


@pytest.mark.parametrize(("suit", "fits"), [("gold", True), ("hearts", False)])
def test_a_spell_of_a_fitting_suit_meets_a_trouble_with_one_more_card(suit, fits):
    den = at_the_races()
    den.moth.spells = [Spell(PACK.schools[0][0], suit)]
    den.move("spell", "7D 8D 9D 10D")
    assert (len(main(den).cards), den.scene.overcome) == (3 + fits, fits)
    assert [told["story"] for told in den.events("cast")] == [True] * fits


def test_overcoming_a_place_wins_an_edge():
    den = at_the_races().move("danger", "7D 8D 9D 10D")
    assert [(edge.name, edge.part, edge.spent) for edge in den.shown.edges] == [
        ("A very fast cab", "item", False)
    ]


@pytest.mark.parametrize(("winner", "used"), [(0, True), (1, False)])
def test_an_edge_is_an_answer_at_the_heist_and_is_told_if_its_winner_is_there(winner, used):
    den = at_the_heist().beset("danger").quieten()
    den.state.edges = [Edge(PACK.troubles_written_for("9D")[0], winner)]
    den.move("danger", "2S 3S 4S 7D 8D 5S 6S")
    assert (main(den).answers, "livery from the Auditions" in den.prose) == (2 + used, used)


@pytest.mark.parametrize(
    ("draws", "hint"), [("2S 3S", "You need 2 more answers"), ("7D 8D", "You have enough to win")]
)
def test_a_thief_who_could_spend_a_card_is_told_how_the_move_stands(draws, hint):
    den = at_the_races().hold("10D").move("manipulate", draws)
    assert den.prompt(0, "boost").hint.startswith(hint)


def test_a_gathered_card_is_told_at_the_heist():
    den = at_the_heist().beset("danger").hold("7H", draws="2H 3H").quieten()
    den.move("danger", "2S 3S 4S 7D 8D 5S 6S").do("boost", powers=["7H/0"])
    den.do("allot", questions=["0"])
    assert (den.scene.overcome, "lets the Magic Rope off its coil" in den.prose) == (1, True)


def test_the_moves_that_fit_are_offered_as_deeds_with_their_odds_to_every_thief_there():
    den = at_the_races(company=1)
    for seat in (0, 1):
        deeds = [one for one in den.game.prompts(seat) if one.kind == "deed"]
        assert [(one.label, one.awaited) for one in deeds] == [
            ("Ride for it", seat == 0),
            ("Talk him into a bad bet", seat == 0),
        ]
    assert deeds[0].hint == "Danger: 4 cards, about 62% alone, before help."
    den.act(1, "deed", "danger")
    assert (main(den).thief, "Wren offers to race him" in den.prose) == (1, True)


@pytest.mark.parametrize("card", ["2C", "KC"])
def test_the_odds_are_those_of_the_cards_that_are_unseen(card):
    den = Den().put(24, "7D 8D 9D 10C 7H 8H AH AD").visit(card)
    obstacle, (way, *_) = den.shown.scene.obstacle, den.shown.scene.approaches
    suits = {"gold": "D", "leaves": "C", "tongues": "S"}
    faces = [rank + suits[suit] for rank in "JQK" for suit in obstacle.involves]
    unseen, rng, wins = den.state.deck + den.state.discards, Rng("odds"), 0
    for _ in range(1000):
        cards = rng.sample(unseen, way.cards + obstacle.hinders)
        sure = [card[:-1] in ("7", "8", "9", "10") for card in cards]
        claims = sum(card in faces or card[0] == "A" for card in cards[: way.cards])
        wins += sum(sure[: way.cards]) + claims - sum(sure[way.cards :]) >= obstacle.needs
    assert wins / 10 == pytest.approx(way.odds, abs=4)


def test_a_deeds_best_odds_count_the_help_and_the_cards_at_hand():
    def best(den):
        way = den.shown.scene.approaches[0]
        return way.best - way.odds

    assert best(at_the_races()) == 0
    assert 0 < best(at_the_races(company=1)) < best(at_the_races(company=1).hold("7H"))


def test_the_odds_follow_what_is_named_and_who_takes_a_side():
    den = at_the_races(players=3, company=2)
    den.moth.bonuses, den.moth.bonds = ["revenge"], [Bond("Nan", 2)]
    offered = den.shown.scene.approaches[0]
    table = {(one.ally, one.extras): one for one in den.move("danger", "").shown.scene.prospects}
    assert (table["", 0].odds, table["Nan", 1].best) == (offered.odds, offered.best)
    assert table["", 0].odds < table["", 1].odds < table["Nan", 1].odds
    (named,) = den.do("prepare", extras=["revenge"], ally=[]).shown.scene.prospects
    assert (named.odds, named.best) == (table["", 1].odds, table["", 1].best)
    (helped,) = den.do("help").shown.scene.prospects
    assert (helped.odds > named.odds, helped.best) == (True, named.best)
    den = at_the_races(players=3, company=2).move("danger", "").do("hinder")
    assert den.shown.scene.prospects[0].odds < offered.odds / 2


def test_the_odds_with_a_helper_are_how_often_the_move_comes_off():
    den = at_the_races(company=1)
    way, suit = den.shown.scene.approaches[0], den.shown.scene.obstacle.involves
    unseen, rng, wins = den.state.deck + den.state.discards, Rng("odds"), 0
    good = {
        c for c in unseen if BAND[c] in ("high", "ace") or (BAND[c] == "face" and SUIT[c] in suit)
    }
    for _ in range(2000):
        cards = rng.sample(unseen, way.cards + den.moth.trust[1])
        own, helpers = cards[: way.cards], cards[way.cards :]
        wins += len(good.intersection(own)) + bool(good.intersection(helpers)) >= 2
    assert wins / 20 == pytest.approx(way.best, abs=3)


@pytest.mark.parametrize(
    ("held", "move", "spell", "taken"),
    [
        (None, "danger", False, False), (None, "spell", False, False),
        ("7H", "danger", False, False), ("4H", "danger", False, True), (None, "spell", True, True),
    ],
)  # fmt: skip
def test_the_monster_is_won_only_by_something_that_can_hurt_it(held, move, spell, taken):
    den = in_a_scene().put(HERE, "KS")
    if held:
        den.hold(held, draws="2S 3S")
    den.moth.spells = [Spell(PACK.schools[0][0], "gold")] * spell
    den.move(move, "7D 8D 9D 10D")
    if "prepare" in den.kinds(0):
        den.do("prepare", extras=[])
    assert ("take" in den.kinds(0)) == taken


def test_a_thief_who_has_studied_the_monster_knows_its_weakness():
    den = in_a_scene().put(HERE, "KS").move("case", "7D").do("allot", questions=["0"])
    assert den.move("danger", "7D 8D 9D 10D").options("take", "prize") == ["KS/companion"]


def test_a_bot_that_deals_does_not_give_up_the_monster_to_bare_hands():
    den = in_a_scene(dealer="first seat").put(HERE, "KS").move("danger", "7D 8D 9D 10D")
    den.do("take", prize="KS/companion").do("detail", pick="0")
    assert RULES.bot(0, den.game.setup, Rng("s")).choose(den.game.view(0)).prompt.kind == "refuse"


def test_no_gift_wins_the_wolf_blooded_girl_after_a_lost_trouble():
    den = at_the_races().put(HERE, "QC").hold("8H", draws="2H").beset("spell")
    assert den.options("take", "prize") == ["QC/gift"]
    assert "take" not in den.fail("spell").fail("spell").kinds(0)


def test_a_new_trouble_does_not_bring_a_lost_prize_back_within_reach():
    den = Den().visit("10S 5H", "2H").beset("manipulate").fail().fail()
    den.stack("2D 3D 4D 5D 7D 2H 3H 4H 6H 7H KC 2S").do("offer").beset("danger")
    assert den.move("danger", "7C 8C 9C 10C").options("take", "prize") == ["KC/companion"]
