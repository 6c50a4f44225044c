"""A lesson's table waits for its learner, and is cleared away in the end."""

import pytest

from app.teaching.lessons import FIRST

pytestmark = pytest.mark.anyio

LESSON = f"/games/heat/lessons/{FIRST}"


async def test_no_bot_moves_until_the_learner_plays_on(house):
    ann = await house.guest("Ann")
    path = f"/tables/{(await ann.post(LESSON))['id']}"
    await house.wait(60)
    assert (await ann.get(f"{path}/view"))["seq"] == 0
    await ann.call("DELETE", f"{path}/lesson")
    await house.wait(10)
    assert (await ann.get(f"{path}/view"))["view"]["waiting"] == [0]


async def test_old_lessons_are_removed_and_practice_games_are_kept(house):
    ann = await house.guest("Ann")
    tables = [await ann.post(path) for path in (LESSON, "/games/heat/practice")]
    house.clock.time += 30 * 86_400_000
    await house.restart()
    house.clock.time += 3_600_000  # Without every heartbeat on the way.
    await house.wait(1)
    answers = [await ann.request("GET", f"/tables/{table['id']}") for table in tables]
    assert [answer.status_code for answer in answers] == [404, 200]
