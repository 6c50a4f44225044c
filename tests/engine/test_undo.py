"""The engine finds by itself what a move showed, and the harness notices if it does not."""

import pytest

from app.engine import Game, Reply
from app.engine.errors import RevealedError, StalePromptError
from app.engine.saving import restore, save
from app.engine.undo import Slip, showed_something
from app.games import GAMES
from app.testing import Sitting, check_rules, check_secrecy, undoing
from tests.engine.heirloom import JEWEL, Heirloom


class Slippery(Sitting):
    def act(self, seat, kind, /, **answer):
        reply = Reply(self.prompt(seat, kind), **answer)
        self.before, self.slip = save(self.game), Slip(seat, reply.prompt.id, reply.answer)
        self.game.answer(*self.slip)

    def earlier(self):
        return restore(self.game.rules, self.game.setup, "test", self.before)

    def can_undo(self, seat, kind, /, **answer):
        self.act(seat, kind, **answer)
        return not showed_something(self.earlier, self.slip, "test")


@pytest.mark.parametrize("kind", ["roll", "draw", "deal", "flip", "peek", "ask", "wink", "end"])
def test_a_move_that_shows_something_stands_though_its_game_never_said_so(kind):
    table = Slippery(Heirloom("shrug", kind), 2)
    assert table.can_undo(0, "shrug")
    assert not table.can_undo(0, kind)


def test_a_prompt_can_show_a_secret_and_so_can_naming_a_card_in_hand():
    assert not Slippery(Heirloom("peek", extras=["read"]), 2).can_undo(0, "peek")
    assert not Slippery(Heirloom(extras=["flaunt"]), 2).can_undo(0, "flaunt")


@pytest.mark.parametrize("holder", [0, 1])
def test_the_offer_and_the_refusal_are_the_same_whether_or_not_a_rival_was_told(holder):
    table = Slippery(Heirloom("alarm"), 2)
    piles = [[JEWEL, 7, 8], [4, 5, 6]]
    table.state.hands, table.state.pile = [[1, 2, 3], piles[1 - holder]], piles[holder]
    assert not table.can_undo(0, "alarm")
    assert (len(table.game.told), table.game.progress.undoable_by) == (holder, 0)


def test_only_the_last_answer_of_a_sealed_round_stands_and_every_move_around_a_window():
    table = Slippery(Heirloom("seal", "dare"), 2)
    moves = (0, "seal"), (1, "whisper"), (0, "whisper"), (0, "dare"), (1, "pass"), (0, "pass")
    assert [table.can_undo(*move) for move in moves] == [True, True, False, False, False, False]


def test_a_game_that_does_not_say_what_is_hidden_has_no_undo(monkeypatch):
    monkeypatch.setattr(Heirloom, "hidden", None)
    table = Slippery(Heirloom("shrug"), 2)
    assert not table.can_undo(0, "shrug")
    with pytest.raises(RevealedError):
        table.game.undo(0, table.earlier())


def test_an_undo_is_a_new_move_that_restores_the_count_of_betrayals_and_no_prompts_id():
    table = Slippery(Heirloom("cheat"), 2)
    table.act(0, "cheat")
    game, later_id = table.game, table.prompt(0, "cheat").id
    assert game.progress.betrayals == [(0, 1)]
    game.undo(0, table.earlier())
    assert (game.progress.seq, game.progress.betrayals, game.state.turn) == (2, [], 0)
    assert [(t.event["kind"], t.event["seat"], t.event["move"]) for t in game.told] == [
        ("undo", 0, 1)
    ]
    for stale in table.slip.prompt, later_id:
        with pytest.raises(StalePromptError):
            game.answer(0, stale, {})


def test_the_plain_slips_of_a_heist_can_be_undone_and_its_last_disc_cannot():
    table = Slippery(GAMES["among-thieves"], 4)
    master = table.state.heist.heistmaster
    rival = (master + 1) % 4
    purse = table.state.players[rival].isk
    assert table.can_undo(rival, "bribe", to=str(master), amount=purse)
    assert table.can_undo(rival, "promise")
    assert table.can_undo(master, "promise_place", to=str(rival))
    assert table.can_undo(master, "choose_team", team=[str(master), str(rival)])
    assert table.can_undo(master, "choose_corporation", corporation=next(iter(table.state.decks)))
    assert table.can_undo(master, "choose_disc", disc="dishonorable")
    assert not table.can_undo(rival, "choose_disc", disc="honorable")


def check(*moves):
    rules = Heirloom(*moves)
    check_rules(rules, rules.house_setup(2), "seed")
    check_secrecy(rules, rules.house_setup(2), "one", "two")


def test_the_harness_catches_an_undo_that_lets_a_player_peek_at_the_pile(monkeypatch):
    check("shrug", "draw")
    monkeypatch.setattr(undoing, "showed_something", lambda *_: False)
    with pytest.raises(AssertionError, match="'draw' can be undone, though it shows seat 0"):
        check("shrug", "draw")


def test_the_harness_catches_a_refusal_that_rests_on_a_secret():
    with pytest.raises(AssertionError, match="whether 'alarm' can be undone tells"):
        check("alarm")


def test_the_harness_catches_an_undo_that_uses_an_id_again(monkeypatch):
    honest = Game.undo

    def undo(game, seat, earlier):
        asked = list(earlier.progress.asked)
        honest(game, seat, earlier)
        game.progress.asked = asked

    monkeypatch.setattr(Game, "undo", undo)
    with pytest.raises(AssertionError, match="an undo uses a prompt's id again"):
        check("shrug")
