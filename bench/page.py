"""From a table's link to its drawn board, in a cold browser on a poor phone connection.

python -m bench.page [--language es] [--waterfall]
"""

import sys
from statistics import median
from typing import Any

import typer
from playwright.sync_api import Browser

from app.games import GAMES
from bench.phone import chromium, phone
from rig.party import Party
from rig.server import Server
from rig.services import Postgres

NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
MOST_MS = 1500
RUNS = 5

WATCH = """window.drawn = new Promise((resolve) => {
  const painted = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  new MutationObserver((_, watcher) => {
    if (!document.querySelector(".table .board *")) return;
    watcher.disconnect();
    painted();
  }).observe(document, { childList: true, subtree: true });
});"""
FIGURES = """async () => {
  const board = await window.drawn;
  const files = performance.getEntries().filter((one) => one.transferSize && one.startTime < board);
  return {
    board,
    seen: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    files: files.map((one) => [one.name, one.startTime, one.responseEnd, one.transferSize]),
  };
}"""


def visit(browser: Browser, url: str, party: Party, language: str) -> dict[str, Any]:
    with phone(browser, party.host, language) as (tab, tools):
        tab.add_init_script(WATCH)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", NETWORK)
        tab.goto(f"{url}/t/{party.id}", wait_until="commit")
        return dict(tab.evaluate(FIGURES))


def main(language: str = "en", waterfall: bool = False, runs: int = RUNS) -> None:
    print("| | first paint, ms | board, ms | requests | KB |\n| --- | ---: | ---: | ---: | ---: |")
    slowest = 0.0
    with Postgres() as postgres, Server(postgres.new_database()) as server, chromium() as browser:
        for game, rules in GAMES.items():
            with Party(server.url, game, rules.about.max_players) as party:
                party.play(20)
                # The first visit warms the server: only the browser is meant to be cold.
                _, *visits = (visit(browser, server.url, party, language) for _ in range(runs + 1))
            seen, board = (median(one[key] for one in visits) for key in ("seen", "board"))
            files, slowest = visits[-1]["files"], max(slowest, board)
            size = sum(file[3] for file in files) / 1000
            print(f"| {game} | {seen:.0f} | {board:.0f} | {len(files)} | {size:.0f} |", flush=True)
            for name, start, end, size in files if waterfall else ():
                print(f"    {start:5.0f} {end:5.0f} {size:7} {name.removeprefix(server.url)}")
    sys.exit(slowest > MOST_MS)


if __name__ == "__main__":
    typer.run(main)
