"""The secrecy harness is worth something only if it can fail."""

import pytest

from app.games import GAMES
from app.games.no_honor import view
from app.testing import check_secrecy

RULES = GAMES["no-honor"]

LEAKS = {
    "a rival's hand": lambda game: game.state.players[1].hand,
    "a rival's Agendas": lambda game: game.state.players[1].agendas,
    "the next Character": lambda game: game.state.characters[-1:],
    "the next Defense": lambda game: game.state.defenses[-1:],
    "the next Objective": lambda game: game.state.objectives[-1:],
    "a declared play": lambda game: len(getattr(game.step, "declared", ())),
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_leak_in_the_view_is_caught(monkeypatch, leak):
    honest = view.public
    monkeypatch.setattr(view, "public", lambda game: [honest(game), LEAKS[leak](game)])
    with pytest.raises(AssertionError, match="sees a secret"):
        check_secrecy(RULES, RULES.house_setup(3, rounds=4), *"leak")
