"""Frames a second while a table is in motion, on a phone's screen with the CPU slowed four times.

python -m bench.motion [GAME ...]
"""

import sys

from playwright.sync_api import Browser

from app.games import GAMES
from app.tables.record import HUMAN_PACE_MS
from bench.phone import chromium, phone
from rig.party import Party
from rig.server import Server
from rig.services import Postgres

SECONDS, LEAST_FPS = 30, 50

GAPS = """(seconds) => new Promise((resolve) => {
  const gaps = [];
  let [last, moving, looked, end] = [0, false, 0, performance.now() + seconds * 1000];
  requestAnimationFrame(function frame(now) {
    if (moving) gaps.push(now - last);
    last = now;
    if (now - looked > 250) {  // Looking at every frame would cost more than drawing it.
      moving = document.getAnimations().some(({ playState }) => playState === "running");
      looked = now;
    }
    if (now < end) requestAnimationFrame(frame);
    else resolve(gaps);
  });
})"""


def gaps_between_frames(browser: Browser, url: str, game: str) -> list[float]:
    """In milliseconds, from a seat at the largest table while a bot plays it."""
    party = Party(url, game, 1, GAMES[game].about.max_players - 1, bot_delay_ms=HUMAN_PACE_MS)
    with phone(browser, party.host) as (tab, tools):
        party.host.post(f"{party.path}/start")
        tab.goto(f"{url}/t/{party.id}")
        tab.wait_for_selector(".table .board *")
        party.host.call("PUT", f"{party.path}/stand-in", on=True)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        return sorted(tab.evaluate(GAPS, SECONDS))


def main(games: list[str]) -> None:
    print("| | seconds in motion | frames a second | p99 gap, ms |")
    slowest = 60.0
    with Postgres() as postgres, chromium() as browser:
        for game in games or GAMES:
            with Server(postgres.new_database()) as server:
                gaps = gaps_between_frames(browser, server.url, game)
            seconds, p99 = sum(gaps) / 1000, gaps[len(gaps) * 99 // 100]
            slowest = min(slowest, fps := len(gaps) / seconds)
            print(f"| {game} | {seconds:.0f} | {fps:.0f} | {p99:.0f} |", flush=True)
    sys.exit(slowest < LEAST_FPS)


if __name__ == "__main__":
    main(sys.argv[1:])
