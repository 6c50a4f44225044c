"""A group's page costs the same however long its past. `bench.groups` times it."""

import pytest
from sqlalchemy import event
from sqlalchemy.util import await_

from rig.groups import lengthen_past

pytestmark = pytest.mark.anyio


async def steps_to_open(club, paths):
    """For each path, how many instructions SQLite's virtual machine runs to answer it."""
    steps, engine = [], club.house.db.engine

    def step():
        steps[-1] += 1

    def watch(connection, *_):
        await_(connection.driver_connection.set_progress_handler(step, 1))

    await engine.dispose()
    event.listen(engine.sync_engine, "connect", watch)
    for path in paths[0], *paths:  # The first also opens a connection.
        steps.append(0)
        await club.ann.get(path)
    event.remove(engine.sync_engine, "connect", watch)
    await engine.dispose()
    return dict(zip(paths, steps[1:], strict=True))


async def test_5000_games_take_no_more_work_than_50(club):
    await club.play("betrayal 1", "bribe 0", "win 0")
    await club.table()
    (game,) = await club.past()
    await club.ann.get(club.path)
    filters = "", "game=grift", "game=heat", "player=me", f"until={game['ended_at']}"
    paths = [club.path, "/groups", *(f"{club.path}/games?{query}" for query in filters)]
    work = []
    for games in 50, 5000:
        await lengthen_past(club.house.db, club.id, games, to_count=False)
        work.append(await steps_to_open(club, paths))
    few, many = work
    assert len(await club.past("limit=100")) == 100
    assert min(few.values()) > 0
    assert {path: (few[path], many[path]) for path in paths if many[path] > 1.1 * few[path]} == {}
