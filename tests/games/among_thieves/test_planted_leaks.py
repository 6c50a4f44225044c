"""The secrecy harness is worth something only if it can fail."""

import pytest

from app.games import GAMES
from app.games.among_thieves import view
from app.games.among_thieves.play.heist import ChooseDiscs
from app.testing import check_secrecy

RULES = GAMES["among-thieves"]

LEAKS = {
    "a rival's ISK": lambda game: game.state.players[1].isk,
    "the size of a stash": lambda game: len(game.state.players[1].stash),
    "the next event": lambda game: game.state.events[-1:],
    "the top of a deck": lambda game: [deck.cards[-1:] for deck in game.state.decks.values()],
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_leak_in_the_view_is_caught(monkeypatch, leak):
    honest = view.public
    monkeypatch.setattr(view, "public", lambda game: [honest(game), LEAKS[leak](game)])
    with pytest.raises(AssertionError, match="sees a secret, at /public/"):
        check_secrecy(RULES, RULES.house_setup(4), "leak")


def test_a_sealed_answer_in_an_event_is_caught(monkeypatch):
    honest = ChooseDiscs.take

    def take(step, game, choice):
        honest(step, game, choice)
        game.announce("ready", "A disc is down.", size=len(str(choice.answer)))

    monkeypatch.setattr(ChooseDiscs, "take", take)
    with pytest.raises(AssertionError, match="sealed answer shows"):
        check_secrecy(RULES, RULES.house_setup(4), "leak")
