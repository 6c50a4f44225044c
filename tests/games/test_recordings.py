"""Recorded games go as they went. After a change of rules: `python -m tests.games.recordings`."""

from pathlib import Path

import pytest

from app.games import GAMES
from app.games.heat.play import phases
from app.testing.recordings import read_recordings, replay


def recordings(game):
    return read_recordings(Path(__file__).parent / "recordings" / f"{game}.jsonl")


def test_a_changed_rule_is_caught_at_its_move(monkeypatch):
    monkeypatch.setattr(phases, "FINE", 4)
    with pytest.raises(AssertionError, match=r"Heat, recording '\d+', move \d+ goes differently"):
        [list(replay(GAMES["heat"], recording)) for recording in recordings("heat")]
