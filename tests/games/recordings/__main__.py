"""`python -m tests.games.recordings [GAME ...]` records games afresh, after a change of rules."""

import sys
from pathlib import Path

from app.games import GAMES
from app.testing.recordings import record, write_recordings
from tests.games.variants import SHORTER, tables

GAMES_A_TITLE = 30


def recordings(game):
    for number, (players, options) in enumerate(tables(game, GAMES_A_TITLE)):
        seats = ["bot"] * players
        if number % 5 == 3:
            seats[::2] = ["random"] * len(seats[::2])
        if number % 5 == 4:
            seats, options = ["random"] * players, options | SHORTER.get(game, {})
        yield record(GAMES[game], str(number), seats, options)


if __name__ == "__main__":
    for game in sys.argv[1:] or GAMES:
        write_recordings(Path(__file__).with_name(f"{game}.jsonl"), recordings(game))
        print(f"Recorded {GAMES_A_TITLE} games of {GAMES[game].about.title}.")
