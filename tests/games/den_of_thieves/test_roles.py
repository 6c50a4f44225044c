"""What each role is told and may do, and that no one seat can hold up or end the others' play."""

import pytest

from app.engine import Rng
from app.games import GAMES
from app.games.den_of_thieves.play.turn.scene_phase import OTHERS_ACTIONS
from app.testing import Sitting
from tests.games.den_of_thieves.table import Den, in_a_scene
from tests.games.den_of_thieves.test_cards import in_gaol
from tests.games.den_of_thieves.test_turn import at_the_heist

RULES = GAMES["den-of-thieves"]


def test_a_gm_is_told_so_from_the_first_move():
    table = Sitting(RULES, 3, dealer="first seat")
    assert [table.game.view(seat).private.role for seat in range(3)] == ["gm", "thief", "thief"]
    assert table.events("dealing")[0]["text"] == "{seat:0} deals every scene, and plays no thief."


def test_rotating_roles_are_told_as_they_fall():
    game = in_a_scene(3, dealer="rotating").game
    assert [game.view(seat).private.role for seat in range(3)] == ["thief", "dealer", "antagonist"]


@pytest.mark.parametrize(
    ("kind", "answer", "replies"), [("reply", {"pick": "1"}, 1), ("own_words", {}, 0)]
)
def test_the_dealer_is_asked_to_answer_each_question_that_is_won(kind, answer, replies):
    den = in_a_scene(dealer="first seat").move("eyeball", "7D 8D").do("allot", questions=["0", "2"])
    for question in ("What would make them do it?", "What do they want?"):
        assert (den.game.waiting, den.prompt(0, "reply").label) == (
            [0],
            f"Reply to Moth: {question}",
        )
        den.do(kind, **answer)
    assert (len(den.events("reply")), "move" in den.kinds(1)) == (2 * replies, True)


def test_keep_or_redraw_names_and_shows_its_card():
    den = in_a_scene().stack("5H").do("token", "item")
    assert den.prompt(0, "keep").label == "Keep the Nightingale's treasure"
    assert den.shown.scene.find.card == "5H"


def test_the_antagonist_needs_the_dealers_word_to_do_harm():
    den = in_a_scene(3, dealer="rotating").stack("2D")
    for word, harm in ("refuse", 0), ("grant", 1):
        den.act(2, "inflict", thief="0", wound="harm")
        assert den.game.waiting == [1]
        assert den.do(word).moth.harm == harm


def test_a_bot_that_deals_lets_the_antagonist_hurt_a_thief_once_for_a_failed_move():
    den, words = in_a_scene(3, dealer="rotating"), []
    for failed in (False, True, False):
        if failed:
            den.move("danger", "2D 3D 4D 5D 2H").do("own_words")
        den.act(2, "inflict", thief="0", wound="harm")
        words.append(RULES.bot(1, den.game.setup, Rng("s")).choose(den.game.view(1)).prompt.kind)
        den.do(words[-1])
    assert words == ["refuse", "grant", "refuse"]


def test_starting_a_thief_again_buys_no_time():
    table = Sitting(RULES, 2)
    for _ in range(3):
        table.act(0, "own_thief", name="Moth", look="", best="danger")
        table.act(0, "start_again")
    assert table.game.progress.since == 0


def test_a_seat_may_break_into_a_turn_to_bring_in_a_thief_only_once():
    den = Den(thieves_each=2)
    den.act(1, "recruit")
    assert "recruit" not in den.do("audience").kinds(1)


def test_a_joiner_who_keeps_acting_runs_out_and_the_scene_goes_on():
    den = in_a_scene(company=1)
    clock = den.game.progress.since
    for _ in range(OTHERS_ACTIONS):
        den.act(1, "bond", who="other", name="Nan", points=1)
    assert (den.kinds(1), den.game.waiting, den.game.progress.since) == (set(), [0], clock)


def test_a_joiner_who_rests_leaves_and_the_scene_goes_on():
    den = in_a_scene(company=1)
    den.state.thieves[1].harm = 1
    den.act(1, "rest")
    assert (den.scene.out, "wrap_up" in den.kinds(0)) == ([1], True)


@pytest.mark.parametrize("scene", [at_the_heist, lambda: in_gaol("2S").do("try_door")])
def test_nobody_goes_off_to_rest_from_the_heist_or_from_gaol(scene):
    den = scene()
    den.moth.harm = 1
    assert den.kinds(0) & {"rest", "move"} == {"move"}


def test_a_joiner_who_asks_for_madness_goes_alone():
    den = in_a_scene(company=1).stack("7D 8D")
    den.state.thieves[1].curse = 1
    den.act(1, "move", move="curse")
    assert (den.do("let_stand").scene.out, "wrap_up" in den.kinds(0)) == ([1], True)


@pytest.mark.parametrize(("line", "out"), [("2", [0]), ("1", [])])
def test_a_thief_who_bolts_leaves_the_scene(line, out):
    den = in_a_scene(3, company=1, dealer="first seat").suffer("curse", "7D").do("toll", pick=line)
    assert (den.scene.out, "bolts" in den.prose) == (out, bool(out))


@pytest.mark.parametrize(("limit", "ends"), [(5, True), (0, False)])
def test_the_round_limit_can_be_switched_off(limit, ends):
    den = in_a_scene(rounds_for_score=limit)
    den.state.round, den.state.turn = 9, 1
    assert bool(den.do("wrap_up").shown.ending) == ends


def test_no_round_limit_does_not_end_a_story_before_it_begins():
    assert Den(rounds_before_score=0, rounds_for_score=0).shown.round == 1


@pytest.mark.parametrize(("draws", "rating"), [("7D 8D 2S 3S", 1), ("AH 7D 2S 3S", 2)])
def test_a_bond_rises_by_one_in_a_scene_or_by_two_with_a_romance(draws, rating):
    den = in_a_scene().hold("JD", "companion").move("danger", f"{draws} 9D")
    den.quieten().do("prepare", ally=["Jacqueline"])
    if "claim" in den.kinds(0):
        den.do("claim", maybes=["AH"])
    den.do("allot", questions=["0"]).do("wrap_up").do("reflect", rewarded=["Jacqueline"])
    assert den.moth.bond_with("Jacqueline") == rating


def test_the_big_scores_cards_do_not_act_in_the_dealer_phase():
    den = Den().put(12, "QD").put(10, "7S")
    den.state.score = ["QD"]
    assert den.visit("10S").where("QD") == 12
