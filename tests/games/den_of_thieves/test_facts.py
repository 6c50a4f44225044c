"""Events say what happened in their fields, and the brief is told in whole paragraphs."""

import pytest

from app.engine import Game
from app.games import GAMES
from app.games.den_of_thieves import view
from app.testing import Sitting, check_secrecy
from tests.games.den_of_thieves.table import HERE, Den, in_a_scene

RULES = GAMES["den-of-thieves"]
MOTH = {"id": 0, "seat": 0, "name": "Moth", "card": None}


def test_a_paragraph_is_whole_when_it_is_told(monkeypatch):
    told, announce = [], Game.announce

    def note(game, *event, **emphasis):
        announce(game, *event, **emphasis)
        told.append(game.told[-1].event["text"])

    den = Den()
    monkeypatch.setattr(Game, "announce", note)
    brief, aside = den.visit("4S", "2D 7D 9H").events("brief")
    assert told == [one.event["text"] for one in den.game.told]
    assert [one.event["kind"] for one in den.game.told] == ["round", "brief", "brief", "trouble"]
    assert [line.get("result") for line in brief["lines"]] == [None, "low", "high"]
    assert brief["text"].endswith("barman. On the stage an old man plays the bouzouki.")
    assert aside["text"] == "Somebody dreadful tries to start a fight with Moth."


def test_a_paragraph_is_told_before_play_waits_for_somebody():
    den = Den().visit("5S")
    assert den.kinds(0) == {"detail"}
    assert den.events("brief")[0]["text"].endswith("every one watching the others.")
    assert den.state.paragraph is None


def test_a_row_is_translated_with_its_lead_as_one_sentence():
    brief = Den().visit("8C", "2H").events("brief")[-1]
    assert brief["message"]["text"] == {
        "printed": "{thief} has heard that two gangs are brawling.",
        "args": {"thief": {"own": "thieves/0/name", "text": "Moth"}},
    }


def test_a_scene_says_who_went_where_and_what_turned_up():
    den = Den()
    den.state.face_down[HERE] = den.pull("2C")
    began = den.do("travel", to=str(HERE)).events("round")[-1]
    facts = [began[name] for name in ("actor", "origin", "to", "found")]
    assert facts == [MOTH, None, HERE, "2C"]
    assert began["changes"] == [{"type": "reveal", "at": f"space:{HERE}", "what": "2C"}]


def test_a_card_is_followed_from_the_map_through_two_hands_to_the_discards():
    den = in_a_scene(company=1).put(HERE, "QC").hold("5H").do("take", prize="QC/gift")
    den.do("give", card="QC", to="1").act(1, "give", card="QC", to="nobody")
    changes = (change for told in den.told for change in told.event.get("changes", ()))
    assert [(one["source"], one["to"]) for one in changes if one.get("cards") == ["QC"]] == [
        (f"space:{HERE}", "seat:0"),
        ("seat:0", "seat:1"),
        ("seat:1", "discards"),
    ]


def test_a_betrayal_is_dated_to_the_move_that_chose_it():
    den = in_a_scene(company=1).move("danger", "7D 8D 9D 10D 2D 3D").do("hinder")
    (hinder,) = den.events("hinder")
    assert (hinder["actor"]["seat"], hinder["mover"], hinder["trust"]) == (1, MOTH, 2)
    assert den.game.progress.betrayals == [(1, den.game.progress.seq)]


def test_what_a_player_types_is_never_a_template():
    table = Sitting(RULES, 2)
    table.act(0, "own_thief", name="moth {seat:1}", look="a {card} of ash", best="danger")
    table.act(0, "ratings", order="magic persuasion stealth")
    table.act(0, "bonus", bonus0="night")
    (made,) = table.events("thief")
    assert made["text"] == "{seat:0} plays moth (seat:1). a (card) of ash"
    assert made["message"]["text"]["args"]["actor"]["text"] == "moth (seat:1)"


@pytest.mark.parametrize("leak", [lambda state: state.deck[-1:], lambda state: state.face_down])
def test_a_leak_in_the_view_is_caught(monkeypatch, leak):
    honest = view.public
    monkeypatch.setattr(view, "public", lambda game: [honest(game), leak(game.state)])
    with pytest.raises(AssertionError, match="sees a secret"):
        check_secrecy(RULES, RULES.house_setup(2), "leak")
