"""The shared checks fail when they should."""

import pytest

from app.games import GAMES
from app.games.heat import state, view
from app.games.heat.hidden import Hands
from app.testing import check_rules, check_secrecy

RULES = GAMES["heat"]


@pytest.mark.parametrize(
    ("redeal", "complaint"),
    [
        (lambda game, rng: None, "redeal never changes the game"),
        (lambda game, rng: game.state.deck.reverse(), "never changes a rival's exchange or hand"),
    ],
)
def test_a_redeal_that_changes_no_hand_is_caught(monkeypatch, redeal, complaint):
    monkeypatch.setattr(Hands, "redeal", lambda _, game, seat, rng: redeal(game, rng))
    with pytest.raises(AssertionError, match=complaint):
        check_secrecy(RULES, RULES.house_setup(3), "seed")


def test_a_view_that_holds_a_struct_of_the_state_is_caught(monkeypatch):
    class Careless(view.Public):
        players: list[state.Player]

    monkeypatch.setattr(type(RULES), "public_type", Careless)
    with pytest.raises(AssertionError, match="holds the state's own Exchange, Play, Player"):
        check_rules(RULES, RULES.house_setup(3), "seed")
