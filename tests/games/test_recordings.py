"""Recorded games go as they went. After a change of rules: `python -m tests.games.recordings`."""

from pathlib import Path

import pytest

from app.games import GAMES
from app.games.heat.play import phases
from app.testing.recordings import read_recordings, replay


def recordings(game):
    return read_recordings(Path(__file__).parent / "recordings" / f"{game}.jsonl")


def test_recorded_games_go_as_they_went(game_id):
    for recording in recordings(game_id):
        *_, game = replay(GAMES[game_id], recording)
        assert game.result


def test_a_changed_rule_is_caught_at_its_move(monkeypatch):
    monkeypatch.setattr(phases, "FINE", 4)
    with pytest.raises(AssertionError, match=r"Heat, recording '\d+', move \d+ goes differently"):
        test_recorded_games_go_as_they_went("heat")
