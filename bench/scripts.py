"""Bots' games, recorded as the messages that replay them from their seeds."""

import json
from functools import cache
from typing import Any

from app.games import GAMES
from app.testing import recordings

RECORDED_GAMES = 12


@cache
def record(game_id: str) -> dict[str, Any]:
    """Five seats, or as many as the game takes."""
    rules, games = GAMES[game_id], []
    seats = min(5, rules.about.max_players)
    for seed in map(str, range(RECORDED_GAMES)):
        _, *made = recordings.record(rules, seed, ["bot"] * seats, {}).moves
        moves = [(move.seat, _action(number, move)) for number, move in enumerate(made)]
        games.append({"seed": seed, "moves": moves})
    return {"game": game_id, "seats": seats, "games": games}


def _action(number: int, move: recordings.RecordedMove) -> str:
    return json.dumps(
        {"type": "act", "id": str(number), "prompt": move.prompt, "answer": move.answer}
    )
