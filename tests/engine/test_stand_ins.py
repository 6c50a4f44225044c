"""Events say who really chose: a stand-in, or whoever sealed a choice earlier."""

from app.engine import Game
from app.engine.events import heard_by
from app.games import GAMES
from app.testing import Sitting
from tests.engine.toy import Toy


def texts(game, seat):
    return [event["text"] for event in heard_by(seat, game.told)]


def test_the_table_hears_that_time_ran_out_and_the_owner_hears_what_was_chosen():
    table = Sitting(GAMES["heat"], 3)
    table.state.players[1].hand[0] = "lay-low"
    table.game.answer(1, table.prompt(1, "pass_card").id, {"card": ["0"]}, "clock")
    public = ["Time ran out, so a stand-in moves for {seat:1}."]
    assert texts(table.game, None) == texts(table.game, 0) == public
    own = "Time ran out: a stand-in answered “Pass a card to {seat:2}” with Lay Low."
    assert texts(table.game, 1) == [*public, own]


def test_an_absent_players_stand_in_tells_its_owner_alone_and_never_of_a_pass():
    game = Game.deal(Toy(), Toy().house_setup(3), "seed")
    game.answer(0, "0.open", {}, "absent")
    assert (texts(game, 0), texts(game, 1)) == (["Your stand-in chose “open”."], [])
    game.answer(2, "1.pass", {}, "absent")
    assert game.told == []


def test_a_reveal_says_at_which_move_each_choice_was_sealed():
    table = Sitting(GAMES["heat"], 3)
    for _ in range(3):
        for seat in range(3):
            table.act(seat, "pass_card", card="0")
    for seat in (2, 0, 1):
        table.state.players[seat].hand[0] = "heavy"
        table.act(seat, "play_card", "0")
    assert table.events("reveal")[0]["chosen_at"] == {"2": 10, "0": 11}
    assert [event.get("chosen_at") for event in table.events("phase")] == [
        {"0": 11},
        None,
        {"2": 10},
    ]
