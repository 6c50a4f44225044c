"""Bots' games, recorded as the messages that replay them from their seeds."""

import json
from functools import cache
from typing import Any

from app.engine import Choice, Game
from app.engine.simulation import play_out
from app.games import GAMES

RECORDED_GAMES = 12


class RecordedGame(Game[Any, Any, Any]):
    moves: list[tuple[int, str]]

    def answer(self, seat: int, prompt_id: str, answer: object) -> Choice:
        action = {"type": "act", "id": str(len(self.moves)), "prompt": prompt_id, "answer": answer}
        self.moves.append((seat, json.dumps(action)))
        return super().answer(seat, prompt_id, answer)


@cache
def record(game_id: str) -> dict[str, Any]:
    """Five seats, or as many as the game takes."""
    rules, games = GAMES[game_id], []
    seats = min(5, rules.about.max_players)
    for seed in map(str, range(RECORDED_GAMES)):
        game = RecordedGame.deal(rules, rules.house_setup(seats), seed)
        game.moves = []
        for _ in play_out(game, ["bot"] * seats, seed):
            pass
        games.append({"seed": seed, "moves": game.moves})
    return {"game": game_id, "seats": seats, "games": games}
