"""What each game sends: its patches beside its views, and early moves beside late.

python -m bench.weight
"""

import json
import time
from statistics import fmean

from msgspec.json import decode, encode

from app.engine import Game
from app.games import GAMES
from app.history.frames import Frame, ops_for
from app.history.moves import Input, Move
from bench.scripts import record


def moves(game_id: str) -> str:
    rules, scripts = GAMES[game_id], record(game_id)
    patch_bytes = view_bytes = prompt_bytes = 0
    early, late = list[float](), list[float]()
    for script in scripts["games"]:
        game = Game.deal(rules, rules.house_setup(scripts["seats"]), script["seed"])
        last, costs = Move.just_made(game, Frame.of(game), None, 0), []
        for seat, text in script["moves"]:
            action = json.loads(text)
            given, start = (
                Input("player", seat, action["prompt"], action["answer"]),
                time.thread_time(),
            )
            given.apply(game)
            last = Move.just_made(game, Frame.of(game, last.frame), last, 0)
            last.row(given, game)
            costs.append((time.thread_time() - start) * 1e6)
            for each in game.seats:
                ops = ops_for(each, last.patches)
                patch_bytes += len(ops)
                view_bytes += len(last.frame.view_json(each))
                prompts = [op for op in decode(ops) if op["path"].startswith("/prompts")]
                prompt_bytes += len(encode(prompts))
        early += costs[: len(costs) // 3]
        late += costs[-len(costs) // 3 :]
    shares = f"{patch_bytes / view_bytes:.0%} | {prompt_bytes / patch_bytes:.0%}"
    return f"{shares} | {fmean(early):.0f} | {fmean(late):.0f}"


if __name__ == "__main__":
    print("| | patch / view | prompts / patch | µs early | µs late |")
    for name in GAMES:
        print(f"| {name} | {moves(name)} |", flush=True)
