"""Each game's lessons play, and its rulebook has a tip for all that a player is asked."""

import pytest

from app.games import GAMES
from app.testing import check_teaching
from app.testing.recordings import replay
from tests.games.test_recordings import recordings


@pytest.mark.parametrize("game", GAMES)
def test_a_game_teaches_itself(game):
    kinds = {
        prompt.kind
        for recording in recordings(game)[:6]
        for position in replay(GAMES[game], recording)
        for seat in position.seats
        for prompt in position.prompts(seat)
    }
    check_teaching(GAMES[game], kinds)
