import pytest

from app.engine import Rng
from app.engine.simulation import Report
from app.games import GAMES
from app.games.den_of_thieves.play.city import CENTRE
from app.testing import RandomPlay, check_rules, check_secrecy, check_words
from tests.games.den_of_thieves.table import HERE, Den, in_a_scene

RULES = GAMES["den-of-thieves"]
SURE = "7D 8D 9D 10D"


def roles(den):
    return den.scene.dealer, den.scene.antagonist


def test_a_thief_must_move_and_the_centre_waits_for_its_round():
    den = Den()
    den.moth.at = 7
    assert den.options("travel", "to") == ["2", "6", "8"]
    den.state.round = 5
    assert den.options("travel", "to") == ["2", "6", "8", "12"]


def test_entering_wasteland_draws_and_others_may_be_brought():
    den = Den(3)
    den.moth.at = den.state.thieves[1].at = HERE
    den.stack("2C").do("travel", to="1", bring=["1"])
    assert (den.state.cells[1], den.state.thieves[1].at, den.game.waiting) == (["2C"], 1, [1])
    den.do("sit_out")
    assert den.scene.cast == [0]


def test_wasteland_stays_empty_when_there_is_no_card_to_draw():
    den = Den()
    den.put(24, " ".join(card for card in den.state.deck if card[0] == "A"))
    den.state.deck, den.moth.at = [], HERE
    den.act(0, "travel", to="1")
    assert (den.state.cells[1], "move" in den.kinds(0)) == ([], True)


def test_a_face_down_card_does_nothing_until_it_is_turned():
    den = Den().put(20, "QD")
    den.state.face_down = {22: den.pull("7S"), HERE: den.pull("2C")}
    den.do("travel", to=str(HERE))
    assert (den.where("QD"), den.where("2C"), list(den.state.face_down)) == (20, HERE, [22])


@pytest.mark.parametrize(
    ("players", "company", "dealer", "expected"),
    [
        (4, 0, "rotating", (1, 2)),
        (4, 1, "rotating", (2, 3)),
        (3, 1, "rotating", (2, None)),
        (3, 2, "rotating", (None, None)),
        (2, 0, "rotating", (1, 1)),
        (3, 0, "first seat", (0, 0)),
        (3, 0, "house", (None, None)),
    ],
)
def test_who_deals(players, company, dealer, expected):
    assert roles(in_a_scene(players, company, dealer=dealer)) == expected


def test_a_fixed_gm_has_no_turn_and_ends_the_scenes():
    den = in_a_scene(dealer="first seat").do("wrap_up").do("refuse")
    assert den.scene
    den.act(0, "cut")
    assert (den.state.round, den.game.waiting) == (2, [1])


def test_the_dealer_keeps_the_role_when_the_monster_brings_their_thief_in():
    den = Den(3, dealer="rotating")
    den.state.thieves[1].at = 24
    den.visit("KS", draws="KD 2D 2S").do("detail", pick="0")
    assert (den.state.thieves[1].at, den.scene.cast, roles(den)) == (HERE, [0], (1, 2))


def test_the_house_lets_a_card_be_taken_once_its_trouble_is_overcome():
    den = Den().visit("5H")
    assert "take" not in den.kinds(0)
    den.beset("danger")
    den.move("danger", SURE).do("take", prize="5H/item")
    assert (den.held(), den.state.cells[HERE]) == (["5H"], [])


def test_a_prize_whose_trouble_is_lost_stays_out_of_reach():
    den = Den().visit("5H")
    den.beset("manipulate")
    for _ in range(2):
        den.fail()
    assert "take" not in den.move("danger", SURE).kinds(0)


def test_each_trouble_allows_two_failures():
    den = in_a_scene(dealer="first seat")
    for troubles in (1, 2):
        den.do("pose").beset("manipulate")
        for _ in range(2):
            assert den.scene.obstacle
            den.fail().do("own_words")
        assert len(den.events("thwarted")) == troubles


@pytest.mark.parametrize(("draws", "word"), [("", "refuse"), (SURE, "grant")])
def test_a_bot_that_deals_wants_a_prize_earned(draws, word):
    den = Den(dealer="first seat").visit("5H").do("frame_by_table")
    den.beset("danger")
    if draws:
        den.move("danger", draws)
    den.do("take", prize="5H/item")
    assert RULES.bot(0, den.game.setup, Rng("s")).choose(den.game.view(0)).prompt.kind == word


def test_flips_come_back_every_scene():
    den = in_a_scene().hold("7D").move("danger", "2D 3D 4D 8H").do("boost", powers=["7D/0"])
    assert den.moth.held[0].flipped
    den.move("danger", "2D 3D 4D 8H")
    assert "boost" not in den.kinds(0)
    den.do("allot", questions=["1"]).do("wrap_up")
    assert not den.moth.held[0].flipped


def test_a_gift_takes_its_spells_along():
    den = in_a_scene(company=1).hold("2D").do("give", card="2D", to="1")
    wren = den.state.thieves[1]
    assert (den.moth.spells, len(wren.spells), wren.held[0].card) == ([], 1, "2D")


def at_the_heist(**options):
    den = Den(rounds_before_score=0, **options).put(CENTRE, "2C JD 5H 7S QD")
    den.state.score, den.state.targets = list(den.state.cells[CENTRE]), ["2C", "JD", "5H"]
    den.moth.at, den.moth.curse = 7, 2
    den.moth.ratings = dict.fromkeys(den.moth.ratings, 4)
    den.moth.bonuses = []
    return den.do("travel", to=str(CENTRE))


def test_three_successes_pull_off_the_big_score():
    den = at_the_heist()
    assert len(den.state.cells[CENTRE]) == 5
    for part in ("2C", "JD", "5H"):
        assert den.scene.obstacle.card == part
        assert "take" not in den.kinds(0)
        den.move(den.shown.scene.obstacle.moves[0], f"2S 3S 4S {SURE}")
    den.act(0, "epilogue", pick="0")
    den.act(1, "told")
    assert (den.game.result.reason, den.game.result.winners, den.moth.curse) == (
        "big_score",
        [0],
        1,
    )


def test_a_dealer_is_briefed_on_the_big_scores_five_cards_and_three_draw_their_tables():
    den = at_the_heist(dealer="first seat")
    assert [len(event["cards"]) for event in den.events("brief")] == [1, 1, 1, 0, 0]
    for card, line in zip(("2C", "JD", "5H", "7S", "QD"), den.shown.scene.brief, strict=True):
        assert RULES.house_pack.name_of(card) in line.partition(".")[0]


@pytest.mark.parametrize(("wait", "asked", "keepers"), [(4, [1], (2, 3)), (0, [], (1, 2))])
def test_thieves_beside_a_score_that_was_shut_may_come_in(wait, asked, keepers):
    den = Den(4, dealer="rotating", rounds_before_score=wait).put(CENTRE, "2C JD 5H").put(13, "8S")
    den.state.score = den.state.targets = ["2C", "JD", "5H"]
    den.state.round = 5
    for thief, space in zip(den.state.thieves, (7, 11, 13, 6), strict=True):
        thief.at = space
    den.do("travel", to=str(CENTRE))
    assert (roles(den), [s for s in den.game.seats if "join" in den.kinds(s)]) == (keepers, asked)
    if asked:
        assert (den.do("join").scene.cast, den.state.thieves[1].at) == ([0, 1], CENTRE)


def test_a_failed_heist_leaves_the_story_running():
    den = at_the_heist()
    den.beset("manipulate")
    for _ in range(2):
        assert not den.events("heist_failed")
        den.fail()
    assert den.events("heist_failed")
    assert "travel" in den.kinds(1)


def test_a_dealer_declares_the_heist():
    den = at_the_heist(dealer="first seat").do("frame").do("pulled_off").do("told")
    assert den.game.result.winners == [1]


def test_the_story_ends_when_no_thief_is_left():
    den = in_a_scene(dealer="first seat")
    den.moth.harm = 2
    den.suffer("harm", SURE).do("toll", pick="0")
    assert den.game.result.reason == "all_retired"


def test_the_story_ends_by_vote_only_if_nobody_objects():
    den = Den(3)
    den.state.round = 3
    den.do("propose_end").do("agree").do("play_on")
    assert "propose_end" not in den.kinds(0)
    den.state.round = 4
    den.do("propose_end").do("agree").do("agree").do("told").do("told").do("told")
    assert (den.game.result.reason, den.game.result.capped) == ("vote", False)


def test_rotating_roles_with_two_thieves_each_pass_the_harness():
    short = RULES.house_setup(
        3, dealer="rotating", thieves_each=2, rounds_before_score=0, rounds_for_score=2
    )
    assert check_rules(RULES, short, "rotating").result
    check_secrecy(RULES, short, "rotating")
    check_words(RULES, RandomPlay(RULES, short, "rotating"))


@pytest.mark.parametrize("dealer", ["rotating", "first seat"])
def test_bots_that_deal_bring_the_story_to_its_heist(dealer):
    report = Report(RULES, RULES.house_setup(3, dealer=dealer))
    report.play(["bot"] * 3, dealer)
    assert report.trials["first heists"] == 1
