from itertools import combinations
from math import comb, prod

import pytest

from app.games.den_of_thieves.cards import ill_answers
from app.games.den_of_thieves.moves import HORSEMEN, VIRTUES
from tests.games.den_of_thieves.table import HERE, in_a_scene


def main(den):
    return den.scene.draws[0]


def settled(den):
    return [ask.settled for ask in main(den).asks]


@pytest.mark.parametrize(("claims", "answers"), [([], 1), (["KD"], 2), (["KD", "AS"], 3)])
def test_answers_and_maybes(claims, answers):
    den = in_a_scene().move("danger", "3C 8H KD AS").do("claim", maybes=claims)
    assert main(den).answers == answers
    assert den.state.aces == ["AS"] * ("AS" in claims)
    assert ("AS" in den.state.discards) != ("AS" in claims)


def test_the_player_chooses_which_question_an_answer_settles():
    den = in_a_scene().move("danger", "3C 8H 2D 4D").do("allot", questions=["1"])
    assert settled(den) == [False, True]
    assert not den.events("consequence")


def test_two_aces_go_down_in_the_players_order_and_stay_out():
    den = in_a_scene().move("danger", "AS AD 2D 4D").do("claim", maybes=["AD", "AS"])
    assert den.state.aces == ["AD", "AS"]


def test_the_dealer_may_object_to_a_face_card():
    den = in_a_scene(dealer="first seat").move("danger", "KD QH 2D 4D")
    den.do("claim", maybes=["KD", "QH"]).do("object", claims=["QH"])
    assert (main(den).counted, main(den).answers) == (["KD"], 1)


def test_a_special_bonus_is_a_card_and_not_an_answer():
    den = in_a_scene().move("conceal", "2D 3D").do("prepare", extras=["night"])
    assert (main(den).cards, main(den).answers) == (["2D", "3D"], 0)


def test_the_dealer_picks_a_consequence_or_leaves_it_to_the_antagonist():
    den = in_a_scene(3, dealer="rotating").move("danger", "2D 3D 4D 5D 2H")
    assert den.game.waiting == [1]
    den.do("defer")
    assert den.game.waiting == [2]
    den.do("consequence", pick="3")
    assert den.moth.harm == 1


@pytest.mark.parametrize(
    ("harm", "draws", "answers"),
    [(2, "KD AS 4C", 1), (2, "KD AS 9C", 2), (2, "KD QS JH", 2), (2, "7D 8D 9D", 3), (0, "KD", 0)],
)
def test_harm_rises_and_is_then_drawn(harm, draws, answers):
    den = in_a_scene()
    den.moth.harm = harm
    den.suffer("harm", draws)
    assert den.events("harm")[0]["cards"] == draws.split()
    kinds = [kind for kind in ("falters", "laid_low", "retired") if den.events(kind)]
    assert kinds == [[], ["falters"], ["laid_low"], ["retired"]][answers]
    assert (den.moth.harm, den.moth.retired, den.state.aces) == (harm + 1, answers == 3, [])


def test_the_odds_of_retirement():
    def odds(rating):
        piles = {"2D": 20, "7D": 16, "KD": 16}
        fatal = 0
        for one, two in combinations(range(rating + 2), 2):
            counts = dict(zip(piles, (one, two - one - 1, rating + 1 - two), strict=True))
            if ill_answers([card for card, n in counts.items() for _ in range(n)]) >= 3:
                fatal += prod(comb(piles[card], n) for card, n in counts.items())
        return round(100 * fatal / comb(52, rating), 1)

    assert [odds(rating) for rating in range(1, 7)] == [0, 0, 2.5, 17.4, 39.5, 60.9]


@pytest.mark.parametrize(("wound", "goes_on"), [("harm", True), ("curse", False)])
def test_two_ill_answers_end_the_scene_only_for_a_curse(wound, goes_on):
    den = in_a_scene(company=1)
    setattr(den.moth, wound, 1)
    den.suffer(wound, "7D 8D")
    assert ("wrap_up" in den.kinds(1)) == goes_on
    assert "move" not in den.kinds(0)


def test_the_antagonist_says_what_harm_does():
    den = in_a_scene(3, dealer="rotating").stack("7D")
    den.act(1, "inflict", thief="0", wound="harm")
    assert den.game.waiting == [den.scene.antagonist] == [2]


def test_a_retired_thief_leaves_the_map_and_their_player_makes_another():
    den = in_a_scene().hold("5H")
    den.moth.curse = 2
    den.suffer("curse", "7D 8D 9D")
    assert (den.moth.at, den.held(), "5H" in den.state.discards) == (None, [], True)
    den.act(0, "ready_made", card="JD")
    assert den.game.waiting == [0, 1]


@pytest.mark.parametrize("side", ["help", "hinder"])
@pytest.mark.parametrize(("mover", "cards"), [(0, 4), (1, 1)])
def test_help_and_hindrance_draw_the_movers_trust(side, mover, cards):
    den = in_a_scene(company=1)
    den.moth.trust[1], den.state.thieves[1].trust[0] = 4, 1
    den.stack("7D 8D 2D 3D 4D 5D 2H 3H").act(mover, "move", move="danger")
    den.act(1 - mover, side)
    assert len(den.events("draw")[1]["cards"]) == cards


def test_help_comes_before_hindrance_and_the_answers_last():
    den = in_a_scene(3, company=2).move("danger", "2D 3D 4D 5D 7D 8D 9D 10D")
    den.act(1, "hinder")
    den.act(2, "help")
    den.act(2, "give_answer")
    den.act(1, "turn", question="0")
    assert [draw.move for draw in den.scene.draws[:3]] == ["danger", "help", "hinder"]
    assert settled(den) == [False, True]
    assert den.state.betrayals == [0, 1, 0]


def test_a_helper_may_settle_a_question_and_a_hinderer_add_one():
    den = in_a_scene(3, company=2).move("danger", "2D 3D 4D 7H 7D 8D 9D 10D 2H")
    den.act(1, "help")
    den.act(2, "hinder")
    den.act(1, "give_answer")
    den.act(2, "add_question", words="Does the rope hold?")
    assert len(den.options("allot", "questions")) == 3

    den = in_a_scene(company=1).move("danger", "2D 3D 4D 5D 7D 8D")
    den.do("help").do("settle", question="1")
    assert settled(den) == [False, True]


def test_a_helper_may_put_a_question_out_of_a_hinderers_reach():
    den = in_a_scene(3, company=2).move("danger", "2D 3D 4D 7H 7D 8D 9D 10D")
    den.act(1, "help")
    den.act(2, "hinder")
    den.act(1, "settle", question="0")
    assert den.prompt(2, "turn").values("question") == ["1"]


@pytest.mark.parametrize("side", ["help", "hinder"])
def test_held_cards_work_on_help_and_hindrance(side):
    den = in_a_scene(company=1).hold("6C").hold("10D").stack("7C 8C 9C 10C 2S 3S 7S")
    den.act(1, "move", move="danger")
    den.do(side).do("prepare", extras=["6C/0"]).do("boost", powers=["10D/0"])
    draw = den.scene.draws[1]
    assert (draw.cards, draw.answers, den.held()) == (["2S", "3S", "7S"], 2, ["10D"])


@pytest.mark.parametrize(
    ("move", "cards", "first", "second"),
    [
        ("conceal", 1, "Nobody finds out. It has a price.", "in good time to run"),
        ("danger", 4, "It is done. There is a reckoning.", "time to pull back"),
        ("manipulate", 2, "believed. They will not budge.", "if it is quick"),
        ("spell", 3, "obeys. It spills", "its own way. It touches only"),
    ],
)
def test_a_virtue_draws_its_rating_and_tells_each_half_answer(move, cards, first, second):
    for question, said in enumerate((first, second)):
        den = in_a_scene(dealer="first seat")
        den.moth.bonuses = []
        den.move(move, "7D 2D 3D 4D").do("allot", questions=[str(question)])
        assert (len(main(den).cards), said in den.events("outcome")[0]["text"]) == (cards, True)
        assert ("consequence" in den.kinds(0)) == (question == 0 and move != "manipulate")


@pytest.mark.parametrize("move", [*VIRTUES, *HORSEMEN])
def test_no_answers_at_all_has_a_consequence(move):
    den = in_a_scene(dealer="first seat")
    den.moth.bonuses = []
    assert "consequence" in den.move(move, "2D 3D 4D 5D").kinds(0)


def swayed(draws):
    den = in_a_scene(company=1, calm=False)
    den.beset("manipulate", "danger")
    return den.stack(draws).do("sway", thief="1").do("stand_by")


def test_a_motivated_thief_goes_along_with_it_and_the_trouble_stands():
    den = swayed("7D 8D")
    assert den.kinds(1) == {"comply", "resist"}
    assert "Wren does as Moth asks" in den.do("comply").story
    assert (den.scene.overcome, den.scene.successes, den.scene.swayed) == (0, [], False)


def test_a_thief_who_is_not_motivated_has_nothing_to_resist():
    den = swayed("7D 2D").do("allot", questions=["0"])
    assert ("resist" in den.kinds(1), den.scene.setbacks) == (False, 0)


def test_resisting_is_dangerous_and_the_manipulator_picks_the_consequence():
    den = swayed("7D 8D 9D 2D 3D 4D 2H").do("resist").do("stand_by").do("allot", questions=["0"])
    assert (main(den).thief, main(den).move, len(main(den).cards)) == (1, "danger", 4)
    den.act(0, "consequence", pick="3")
    assert (den.state.thieves[1].harm, den.scene.overcome) == (1, 0)


def test_the_dealer_may_say_that_an_ally_is_not_at_hand():
    den = in_a_scene(dealer="first seat").do("bond", who="other", name="Nan", points=2)
    den.move("danger", "7D 8D 2D 3D").do("prepare", ally=["Nan"]).do("object", claims=["ally/Nan"])
    assert [draw.move for draw in den.scene.draws] == ["danger"]


def test_points_go_into_a_bond_only_once():
    den = in_a_scene().put(HERE, "3S").do("bond", who="3S", name="", points=1)
    assert den.options("bond", "who") == ["other"]
    den.do("bond", who="other", name="Villemina", points=3)
    assert [(bond.name, bond.rating) for bond in den.moth.bonds] == [("Villemina", 1)]
    assert den.moth.bond_points == 3


def test_the_antagonist_may_tell_a_wound_in_their_own_words():
    den = in_a_scene(3, company=1, dealer="first seat")
    den.moth.harm = 1
    den.suffer("harm", "7D 8D").do("own_words")
    assert (den.scene.out, "Moth is out of the scene." in den.story) == ([0], True)


@pytest.mark.parametrize(("rewarded", "bond"), [(["Nan"], 3), ([], 1)])
def test_an_ally_draws_the_bond_which_moves_once_a_scene(rewarded, bond):
    den = in_a_scene().do("bond", who="other", name="Nan", points=2)
    assert den.moth.bond_points == 2
    for _ in range(2):
        den.move("danger", "2D 3D 4D 7H 7D 8D").do("prepare", ally=["Nan"])
        assert settled(den) == [True, True]
    den.do("wrap_up").do("reflect", rewarded=rewarded)
    assert den.moth.bonds[0].rating == bond


def test_trust_moves_by_one_towards_those_in_the_scene():
    den = in_a_scene(3, company=1)
    den.moth.trust[1] = 4
    den.act(0, "wrap_up")
    assert [field.name for field in den.prompt(0, "reflect").fields] == ["trust1"]
    assert den.options("reflect", "trust1") == ["-1"]
    den.act(0, "reflect", trust1=["-1"])
    assert den.moth.trust == {1: 3, 2: 2}


@pytest.mark.parametrize(
    ("move", "cards"), [("case", 1), ("eyeball", 2), ("sight", 3), ("size_up", 4)]
)
def test_a_horseman_asks_one_question_for_each_answer(move, cards):
    den = in_a_scene().move(move, "7D 2D 3D 4D").do("allot", questions=["2"])
    assert (len(main(den).cards), len(den.events("revelation"))) == (cards, 1)


def test_what_was_learned_frees_one_face_card_of_its_suit():
    den = in_a_scene(dealer="first seat").move("case", "7D").do("allot", questions=["0"])
    den.do("own_words").move("manipulate", "KD 8D").do("claim", maybes=[], insight=["KD"])
    assert settled(den) == [True, True]
    den.move("manipulate", "QD 9D")
    assert len(den.prompt(den.seat, "claim").fields) == 1


def test_a_dry_deck_gives_what_it_has():
    den = in_a_scene()
    den.put(24, " ".join(card for card in den.state.deck + den.state.discards if card != "7D"))
    den.move("danger", "7D")
    assert main(den).cards == ["7D"]


def test_rest_is_once_a_scene():
    den = in_a_scene(dealer="first seat")
    den.moth.harm = 2
    den.do("rest").do("grant")
    assert den.moth.harm == 1
    assert "rest" not in den.kinds(den.seat)
