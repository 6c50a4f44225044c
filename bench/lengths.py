"""How long each game lasts for one person among bots, for `About.minutes_with_bots`.

python -m bench.lengths

The recorded games between bots are timed as a table at the usual pace would play them, with a
person in seat 0. Seats that are awaited together think together, and free actions take no time.
"""

from pathlib import Path
from statistics import median

from app.engine.ruleset import AnyRuleset
from app.games import HOUSE_GAMES
from app.rooms.driver import FOLLOW_UP
from app.tables.record import HUMAN_PACE_MS
from app.testing.recordings import Recording, read_recordings, replay

RECORDINGS = Path(__file__).parents[1] / "tests/games/recordings"
QUICK_MS, SLOW_MS = 10_000, 20_000
"""What a person is taken to spend on each decision."""


def minutes(rules: AnyRuleset, recording: Recording, decision_ms: int) -> float:
    now, answers_at = 0.0, dict[int | None, float]()
    for move, game in zip(recording.moves, replay(rules, recording), strict=True):
        if move.seat not in game.waiting or game.progress.since == game.progress.seq:
            now = max(now, answers_at.pop(move.seat, now))
        reading = max((told.event.get("dwell", 0) for told in game.told), default=0)
        pace = game.step.pace if game.step else 1
        shown = min(reading, 3 * HUMAN_PACE_MS) + HUMAN_PACE_MS * min(pace, FOLLOW_UP)
        bots = max(shown, HUMAN_PACE_MS * pace)
        answers_at = {
            seat: answers_at.get(seat, now + (bots if seat else reading + decision_ms))
            for seat in game.waiting
        }
    return now / 60_000


def main() -> None:
    print("| median minutes | a quick person | a slow one |")
    for rules in HOUSE_GAMES:
        recorded = read_recordings(RECORDINGS / f"{rules.about.id}.jsonl")
        games = [game for game in recorded if "random" not in game.players]
        quick, slow = (median(minutes(rules, g, ms) for g in games) for ms in (QUICK_MS, SLOW_MS))
        print(f"| {rules.about.id} | {quick:.1f} | {slow:.1f} |")


if __name__ == "__main__":
    main()
