"""Bots' games, recorded as the messages that replay them from their seeds."""

import json
from functools import cache
from typing import Any

from app.games import GAMES
from app.testing import recordings
from rig.party import Party


@cache
def record(game_id: str, seats: int = 5, count: int = 12) -> dict[str, Any]:
    """With that many seats, or as many as the game takes."""
    rules, games = GAMES[game_id], []
    seats = min(seats, rules.about.max_players)
    for seed in map(str, range(count)):
        _, *made = recordings.record(rules, seed, ["bot"] * seats, {}).moves
        moves = [(move.seat, _action(number, move)) for number, move in enumerate(made)]
        games.append({"seed": seed, "moves": moves})
    return {"game": game_id, "seats": seats, "games": games}


def _action(number: int, move: recordings.RecordedMove) -> str:
    return json.dumps(
        {"type": "act", "id": str(number), "prompt": move.prompt, "answer": move.answer}
    )


def play(url: str, game_id: str, seats: int, script: dict[str, Any]) -> Party:
    party = Party(url, game_id, seats, seed=script["seed"])
    party.host.post(f"{party.path}/start")
    party.host.call("PUT", f"{party.path}/pause", on=True)  # No window may close by itself.
    headers = {"Content-Type": "application/json"}
    for seat, move in script["moves"]:
        party.players[seat].request(
            "POST", f"{party.path}/actions", content=move, headers=headers
        ).raise_for_status()
    return party


def play_longest(url: str, game_id: str, count: int = 3) -> Party:
    """Of some games at the largest table."""
    scripts = record(game_id, GAMES[game_id].about.max_players, count)
    longest = max(scripts["games"], key=lambda script: len(script["moves"]))
    return play(url, game_id, scripts["seats"], longest)
