"""Templates, typed events, and the check that every text has a template."""

from types import ModuleType

import pytest
from msgspec import to_builtins

from app.engine import (
    Game,
    Happening,
    Option,
    Prompt,
    Seat,
    happenings_in,
    named,
    printed,
    say,
    say_n,
    verbatim,
)
from app.games import GAMES
from app.games.heat import events
from app.games.heat.play import draft
from app.testing import RandomPlay, Sitting, check_words
from tests.engine.toy import Toy

HEAT = GAMES["heat"]


def test_a_label_keeps_its_english_and_carries_its_template():
    label = say_n("Pay {to} {count} Coin", "Pay {to} {count} Coins", to=named(1, 2), count=3)
    sent = to_builtins(Prompt("pay", label, hint=say("No arguments.")))
    assert (sent["label"], sent["hint"]) == ("Pay {seat:1} and {seat:2} 3 Coins", "No arguments.")
    assert sent["message"] == {
        "label": {
            "id": "Pay {to} {count} Coin",
            "plural": "Pay {to} {count} Coins",
            "args": {"to": {"join": "and", "items": ["{seat:1}", "{seat:2}"]}, "count": 3},
        }
    }


def test_what_a_player_or_a_pack_wrote_is_never_read_as_a_template():
    typed = verbatim("{card} {0} %s")
    assert say("{who} takes {card}.", who=typed, card=printed("{who}")) == f"{typed} takes {{who}}."
    assert printed("{who}, {card} and {x}", who=typed, card=say("it")) == f"{typed}, it and {{x}}"
    assert to_builtins(Option("1", verbatim("Pass")))["message"] == {"label": "Pass"}


def test_a_bare_string_is_no_argument():
    with pytest.raises(TypeError, match="'verb' needs"):
        say("{who} {verb}.", who=named(0), verb="wins")


def test_an_untyped_event_and_a_plain_label_still_work():
    game = Game.deal(Toy(), Toy().house_setup(3), "seed")
    game.announce("shout", named(1), loud=True)
    game.tell([2], kind="whisper", text="Psst.")
    game.new_round("Round 2")
    assert to_builtins([(told.event, told.to) for told in game.told]) == [
        ({"kind": "shout", "text": "{seat:1}", "loud": True}, None),
        ({"kind": "whisper", "text": "Psst.", "private": True}, [2]),
        ({"kind": "round", "text": "Round 2"}, None),
    ]
    assert "message" not in to_builtins(game.prompts(0)[0])


def test_an_event_does_not_change_with_the_state_that_it_was_told_from():
    game, cards = Sitting(HEAT, 3).game, ["fence"]
    game.tell([0], events.Drew(0, cards))
    cards.append("heavy")
    assert game.told[-1].event["cards"] == ["fence"]


def test_an_event_from_before_its_facts_is_not_read():
    assert events.Drew.read({"kind": "draw", "text": "You draw Fence."}) is None


def test_a_fact_may_not_take_a_shared_key():
    class Loud(Happening, tag="loud"):
        seat: Seat
        text: str

    module = ModuleType(__name__)
    module.Loud = Loud
    with pytest.raises(TypeError, match="cannot have a fact called 'text'"):
        happenings_in(module)


GLUE = {
    "no template": lambda template, **args: str(say(template, **args)),
    "not written whole": lambda template, **args: say(template + "!", **args),
    "is verbatim": lambda template, **args: verbatim("Pass a card"),
}


@pytest.mark.parametrize("complaint", GLUE)
def test_a_glued_label_is_caught(monkeypatch, complaint):
    monkeypatch.setattr(draft, "say", GLUE[complaint])
    with pytest.raises(AssertionError, match=complaint):
        check_words(HEAT, RandomPlay(HEAT, HEAT.house_setup(3), "glue"))


def test_english_in_the_state_is_caught():
    game = Sitting(HEAT, 3).game
    game.state.deck.append("You draw a card.")
    with pytest.raises(AssertionError, match="the state holds English"):
        check_words(HEAT, [game])
