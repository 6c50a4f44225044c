"""The table puts right a slip, a doubtful claim, a wrong rating and a line it would not have."""

import pytest

from app.engine import Rng
from tests.games.den_of_thieves.table import HERE, Den, in_a_scene


@pytest.mark.parametrize("wound", ["harm", "curse"])
@pytest.mark.parametrize("draws", ["2D 3D 4D", "7D 8D 9D"])
def test_a_wound_that_was_a_slip_can_be_taken_back_even_a_fatal_one(wound, draws):
    den = in_a_scene().hold("5H")
    setattr(den.moth, wound, 2)
    slip = den.move(wound, draws).game.progress.seq
    assert "undo_slip" not in den.mending(1)
    den.do("undo_slip")
    assert (getattr(den.moth, wound), den.held(), "move" in den.kinds(0)) == (2, ["5H"], True)
    assert [(one["since"], one["what"]) for one in den.events("rewound")] == [(slip, wound)]
    assert "undo_slip" not in den.move(wound, draws).mending(0)


def test_a_dealer_can_take_back_harm_that_they_dealt():
    den = in_a_scene(dealer="first seat").stack("7D").do("inflict", thief="0", wound="harm")
    assert den.do("undo_slip").moth.harm == 0


def test_a_failed_move_and_the_harm_that_it_brings_cannot_be_taken_back():
    den = in_a_scene(dealer="first seat").move("danger", "2D 3D 4D 5D 2H")
    den.do("consequence", pick="3")
    assert (den.moth.harm, den.state.checkpoint) == (1, None)


def test_a_journey_can_be_taken_back_once_and_teaches_nothing():
    den = Den()
    den.state.face_down = {HERE: den.pull("3C"), 10: den.pull("2C")}
    before = den.shown
    den.do("travel", to=str(HERE)).do("undo_slip")
    assert (den.shown, den.kinds(0)) == (before, {"travel"})
    assert den.state.face_down != {HERE: "3C", 10: "2C"}
    assert "undo_slip" not in den.do("travel", to="10").mending(0)


def test_a_journey_stands_once_somebody_has_acted_in_its_scene():
    den = in_a_scene(company=1)
    assert "undo_slip" in den.mending(0)
    den.act(1, "bond", who="other", name="Nan", points=1)
    assert "undo_slip" not in den.mending(0)


@pytest.mark.parametrize("wound", ["harm", "curse"])
def test_a_dealer_can_correct_a_rating(wound):
    den = in_a_scene(dealer="first seat")
    setattr(den.moth, wound, 3)
    den.do("amend", thief="0", wound=wound, rating=1)
    assert (getattr(den.moth, wound), den.events("amended")[0]["by"]) == (1, -2)
    assert "amend" not in den.kinds(1)


def claimed(draws="7D 8D 9D", players=3):
    den = in_a_scene(players, calm=False).beset("conceal").quieten()
    den.moth.ratings["stealth"] = 2
    return den.move("conceal", draws).do("prepare", extras=["night"])


def test_a_withdrawn_claim_takes_the_move_back_and_cannot_be_made_again():
    den = claimed()
    assert [den.mending(seat) & {"query"} for seat in range(3)] == [set(), {"query"}, {"query"}]
    den.do("query", claim="0").do("withdraw")
    assert (den.scene.overcome, bool(den.scene.obstacle)) == (0, True)
    assert len(den.move("conceal", "2D 3D 4D").events("draw")[-1]["cards"]) == 2


@pytest.mark.parametrize(("vote", "overcome"), [("strike", 0), ("uphold", 1), ("abstain", 1)])
def test_the_rest_of_the_table_judges_a_claim_that_is_stood_by(vote, overcome):
    den = claimed().do("query", claim="0").do("stand_by_it")
    assert den.game.waiting == [2]
    assert den.do(vote).scene.overcome == overcome
    assert "query" not in den.mending(1) | den.mending(2)


def test_a_claim_can_still_be_queried_once_its_scene_has_ended():
    den = claimed().do("wrap_up").do("query", claim="0").do("withdraw")
    assert (den.state.turn, bool(den.scene.obstacle)) == (0, True)


def test_a_query_is_no_second_chance_for_a_move_that_failed():
    assert "query" not in claimed("2D 3D 4D").mending(1)


def test_a_bot_withdraws_a_claim_that_is_queried():
    game = claimed().do("query", claim="0").game
    assert game.rules.bot(0, game.setup, Rng("s")).choose(game.view(0)).prompt.kind == "withdraw"


def test_anybody_can_have_a_trouble_drawn_again_twice_and_it_is_no_easier():
    den = Den().visit("KC")
    clock = den.game.progress.since
    for _ in range(2):
        den.act(1, "redraw", den.scene.obstacle.slot)
    first, second, third = den.events("trouble")
    assert (second["replaces"], third["replaces"]) == (first["slot"], second["slot"])
    assert len({one["text"] for one in (first, second, third)}) == 3
    assert (den.shown.scene.obstacle.hinders, den.game.progress.since) == (2, clock)
    assert third["slot"] not in [prompt.subject for prompt in den.game.prompts(1)]
    assert "{seat" not in third["text"]


def test_a_consequence_that_is_drawn_again_does_the_same_and_only_once():
    den = in_a_scene(dealer="first seat").move("danger", "2D 3D 4D 5D 2H")
    (old,) = den.do("consequence", pick="3").events("consequence")
    new = den.do("redraw", old["slot"]).events("consequence")[-1]
    assert (new["does"], new["story"], den.moth.harm) == ("harm", True, 1)
    assert new["text"] != old["text"]


def test_a_paragraph_that_is_drawn_again_is_what_stays_settled():
    den = Den().visit("5H", "2C")
    new = den.do("redraw", den.events("brief")[0]["slot"]).events("brief")[-1]["text"]
    (settled,) = den.shown.lore["5H"]
    assert ("sapphires" in new, settled in new, den.shown.scene.brief) == (False, True, [new])


def test_a_typed_name_and_look_can_be_corrected_and_a_ready_made_one_cannot():
    den = Den()
    den.state.thieves[1].card = "JD"
    assert [(one.key, one.seat) for one in den.shown.correctable] == [
        ("thieves/0/name", 0),
        ("thieves/0/look", 0),
    ]
