"""The shared checks fail when they should."""

from collections import deque

import pytest

from app.engine import Game
from app.engine.events import heard_by
from app.games import GAMES
from app.games.heat import state, view
from app.games.heat.hidden import Hands
from app.history import log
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
    with pytest.raises(AssertionError, match="holds the state's own Exchange, Feats, Play, Player"):
        check_rules(RULES, RULES.house_setup(3), "seed")


def test_a_snapshot_that_counts_before_it_filters_is_caught(monkeypatch):
    class Careless(log.RecentLog):
        def __init__(self, players, size):
            self.latest = deque(maxlen=size)

        def add(self, seq, told):
            self.latest.extend((seq, item) for item in told)

        def page(self, seat):
            heard = [(seq, item) for seq, item in self.latest if heard_by(seat, [item])]
            return log.Page([log.Entry(seq, item.event) for seq, item in heard], None)

    monkeypatch.setattr(log, "RecentLog", Careless)
    with pytest.raises(AssertionError, match="counts other seats' secrets"):
        check_secrecy(RULES, RULES.house_setup(3), "seed")


def test_a_move_that_changes_more_than_it_claims_is_caught(monkeypatch):
    confine = Game.confine
    monkeypatch.setattr(Game, "confine", lambda game, _, public: confine(game))
    with pytest.raises(AssertionError, match="reached past its `confine`"):
        check_rules(RULES, RULES.house_setup(3), "seed")


def test_fortunes_that_change_with_a_sealed_choice_are_caught(monkeypatch):
    monkeypatch.setattr(type(RULES), "fortunes", lambda _, game: [len(game.waiting)] * 3)
    with pytest.raises(AssertionError, match="changed the fortunes"):
        check_rules(RULES, RULES.house_setup(3), "seed")
