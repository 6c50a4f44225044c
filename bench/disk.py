"""What finished games take on disk before and after they are packed, and how soon they are.

python -m bench.disk
"""

import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

from app.games import GAMES
from app.store.database import Database
from bench.scripts import play, play_longest, record
from rig.party import Party
from rig.programs import eventually
from rig.server import Server
from rig.services import Postgres
from rig.stock import WITHOUT_PACKING, copy_game, in_database, unpacked

GAMES_EACH, COPIES = 6, 5
"""Each is stored several times over, because a database grows a page at a time."""
MOST_SHARE, MOST_SECONDS = 0.15, 10


async def size_of(db: Database) -> int:
    """The whole database's. PostgreSQL keeps freed room for its next rows, so that is left out."""
    async with db.engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        if db.engine.name == "postgresql":
            await connection.exec_driver_sql("VACUUM FULL")
            query = "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables"
        return int((await connection.exec_driver_sql(query)).scalar_one())


def measure(url: str, game: str) -> tuple[float, float, float, float]:
    """Moves a game, bytes a move before and after, and the seconds from an end to its packing."""
    scripts = record(game, GAMES[game].about.max_players, GAMES_EACH)
    with Server(url, preamble=WITHOUT_PACKING) as server:
        with Party(server.url, game):  # The pack is stored once, however many games use it.
            empty = in_database(url, size_of)
        for script in scripts["games"]:
            table_id = play(server.url, game, scripts["seats"], script).id
            in_database(url, partial(copy_game, table_id=table_id, times=COPIES - 1))
    loose = in_database(url, size_of) - empty
    with Server(url) as server:
        eventually(lambda: not unpacked(url), seconds=300)
        packed = in_database(url, size_of) - empty
        play_longest(server.url, game, GAMES_EACH)
        ended = time.monotonic()
        eventually(lambda: not unpacked(url))
        seconds = time.monotonic() - ended
    moves = sum(len(script["moves"]) for script in scripts["games"])
    return moves / GAMES_EACH, loose / moves / COPIES, packed / moves / COPIES, seconds


def main() -> None:
    print("| | | moves a game | bytes a move, in play | packed | share | seconds to pack |")
    missed = False
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        places: dict[str, Callable[[str], str]] = {
            "SQLite": lambda game: f"sqlite:///{folder}/{game}.db",
            "PostgreSQL": lambda _: postgres.new_database(),
        }
        for name, place in places.items():
            for game in GAMES:
                moves, loose, packed, seconds = measure(place(game), game)
                missed |= packed / loose > MOST_SHARE or seconds > MOST_SECONDS
                figures = f"{moves:.0f} | {loose:,.0f} | {packed:,.0f} | {packed / loose:.3f}"
                print(f"| {name} | {game} | {figures} | {seconds:.1f} |", flush=True)
    sys.exit(missed)


if __name__ == "__main__":
    main()
