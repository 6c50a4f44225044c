"""How long a group's page takes to open with 50 games and with 5,000, on each kind of database.

python -m bench.groups
"""

import asyncio
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from app.groups import counting
from app.store.connect import parse_url
from app.store.database import Database
from bench.replays import milliseconds, row
from rig import programs
from rig.client import Caller
from rig.groups import lengthen_past
from rig.party import Party
from rig.server import Server
from rig.services import Postgres

SIZES = 50, 5000
PLAYED = "among-thieves", "heat", "among-thieves"
REQUESTS, OPENINGS = 100, 11
DRAWN_AT = """() => new Promise((done) => {
  const drawn = () => document.querySelector(".ranking");
  const look = () => (drawn() ? done(performance.now()) : setTimeout(look));
  look();
})"""


class Home(NamedTuple):
    member: Caller
    id: str


def play_some_games(url: str) -> Home:
    """Four members and a bot."""
    party = Party(url, people=4)
    group = party.host.post("/groups", name="Bench")["id"]
    for player in party.players:
        player.post(f"/groups/{group}/members")
    for game in PLAYED:
        party.open(game, bots=1, seed=None, group=group)
        with party:
            party.play()
    return Home(party.host, group)


async def count_copies(url: str, home: Home, games: int) -> None:
    db = Database(parse_url(url))
    await lengthen_past(db, home.id, games, to_count=True)
    await counting.catch_up(db)
    async with db.engine.begin() as connection:
        await connection.exec_driver_sql("ANALYZE")
    await db.close()


def time_requests(homes: list[Home]) -> Iterator[str]:
    """The servers take turns, so that a noisy moment hits both alike."""
    paths = {
        "the group, with its standings": "",
        "past games": "/games?limit=12",
        "past games of one title": "/games?limit=12&game=heat",
        "past games of one player": "/games?limit=12&player=me",
        "past games of one who played none": f"/games?limit=12&player={'0' * 24}",
    }
    for label, path in paths.items():
        times = [
            [milliseconds(home.member, f"/groups/{home.id}{path}") for home in homes]
            for _ in range(REQUESTS)
        ]
        yield row(label, times)


def time_page(browser: Browser, homes: list[Home]) -> str:
    """From navigation until the standings are drawn, with the client's files in the cache."""
    pages = [browser.new_page() for _ in homes]
    times: list[list[float]] = []
    for _ in range(1 + OPENINGS):
        times.append([])
        for page, (member, group) in zip(pages, homes, strict=True):
            assert member.token
            page.context.add_cookies(
                [{"name": "thieves_guest", "value": member.token, "url": member.url}]
            )
            page.goto(f"{member.url}/g/{group}", wait_until="commit")
            times[-1].append(page.evaluate(DRAWN_AT))
            page.goto("about:blank")
    return row("the page in Chromium", times[1:])


def measure(databases: list[str]) -> None:
    with ExitStack() as stack:
        homes = []
        for database, games in zip(databases, SIZES, strict=True):
            with Server(database) as server:
                member, group = home = play_some_games(server.url)
            asyncio.run(count_copies(database, home, games))
            member = Caller(stack.enter_context(Server(database)).url, token=member.token)
            assert member.get(f"/groups/{group}")["games"] == games
            homes.append(Home(member, group))
        print(*time_requests(homes), sep="\n")
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=programs.find("chromium-headless-shell"))
        print(time_page(browser, homes), flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        print("SQLite, with 50 games and with 5,000:")
        measure([f"sqlite:///{folder}/{games}.sqlite3" for games in SIZES])
    with Postgres() as postgres:
        print("PostgreSQL, with 50 games and with 5,000:")
        measure([postgres.new_database() for _ in SIZES])


if __name__ == "__main__":
    main()
