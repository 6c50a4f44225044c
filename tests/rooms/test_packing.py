"""Nobody can tell that a game has been packed, or is being."""

import pytest
from sqlalchemy import func, select

from app.history import packing
from app.store import bundles, schema
from app.store.errors import ConflictError
from tests.rooms.house import House, Person
from tests.store.opening import count, value

pytestmark = pytest.mark.anyio

SOON = packing.SETTLING_MS / 1000 + packing.EVERY_SECONDS
PARTS = "", "/export", "/story", "/book", "/markdown", "/log?seat=1", "/log?last=40&limit=5"
FRAMES = "/frames?seat=all&first=20", "/frames/31?seat=0", "/frames/32?seat=2&upgraded=true"


@pytest.fixture(autouse=True)
def _small_bundles(monkeypatch):
    """So that a short game has several."""
    monkeypatch.setattr(bundles, "SIZE", 32)


async def finished(house, game="heat"):
    table = await house.table(game, 5 if game == "heat" else 3)
    await table.play()
    return table


async def readings(table):
    paths = [*(table.replay + part for part in PARTS + FRAMES), f"{table.path}/log"]
    read = [await table.host.request("GET", path) for path in [*paths, f"{table.path}/view"]]
    assert {answer.status_code for answer in read} == {200}
    return [answer.content for answer in read]


async def commits(house):
    """The packer's commits for the latest game, for a test to make one by one."""
    game = await bundles.next_to_pack(house.db, house.clock.time + 1)
    return packing._commits(house.db, game)


async def weight(db, table):
    blobs = [column for column in table.c if column.type.python_type is bytes]
    return sum([await value(db, select(func.sum(func.length(one)))) or 0 for one in blobs])


async def test_a_game_is_packed_within_seconds_and_reads_the_same_to_the_byte(either_house):
    db, table = either_house.db, await finished(either_house)
    playing = await either_house.table("heat")
    before, loose = await readings(table), await weight(db, schema.moves)
    await either_house.wait(SOON)
    assert SOON <= 10
    assert await count(db, schema.moves) == 2, "Its last move, and the other table's deal."
    assert await weight(db, schema.bundles) < 0.1 * loose
    assert await readings(table) == before
    await either_house.restart()
    assert await readings(table) == before
    await playing.connect()
    await playing.play(3)


async def test_it_reads_the_same_after_each_commit_and_a_restart_takes_the_packing_up(either_house):
    table = await finished(either_house)
    before, made = await readings(table), 0
    async for changes in await commits(either_house):
        await either_house.db.write(*changes)
        assert await readings(table) == before
        if (made := made + 1) == 2:
            break
    assert await count(either_house.db, schema.moves) > 1
    await either_house.restart()
    await either_house.wait(SOON)
    assert await count(either_house.db, schema.moves) == 1
    assert await readings(table) == before


async def test_a_bundle_made_between_a_readers_two_queries_is_neither_missed_nor_read_twice(
    house, monkeypatch
):
    table = await finished(house)
    before, steps, between = await readings(table), await commits(house), bundles.between
    await house.db.write(*await anext(steps))
    waiting = [await anext(steps)]

    async def overtaken(*arguments):
        if waiting:
            await house.db.write(*waiting.pop())
        return await between(*arguments)

    monkeypatch.setattr(bundles, "between", overtaken)
    assert (await table.host.request("GET", f"{table.replay}/export")).content == before[1]
    assert not waiting


async def test_of_two_nodes_that_pack_one_bundle_the_second_gives_way(either_house):
    await finished(either_house)
    first, second = [await anext(await commits(either_house)) for _ in range(2)]
    await either_house.db.write(*first)
    with pytest.raises(ConflictError):
        await either_house.db.write(*second)


@pytest.mark.parametrize("when", ["while its bundle is being made", "afterwards"])
async def test_a_struck_line_stays_struck(either_house, when):
    table = await either_house.table("tale")
    await table.act(0, "name", name="Al")
    await table.play()
    assert "Spiders" in (await table.host.request("GET", f"{table.replay}/export")).text
    stale = await anext(await commits(either_house))
    await either_house.wait(SOON if when == "afterwards" else 0)
    await table.host.call("DELETE", f"{table.path}/story/1.0")
    with pytest.raises(ConflictError):
        await either_house.db.write(*stale)
    await either_house.wait(SOON)
    assert await count(either_house.db, schema.moves) == 1
    for part in "export", "book", "frames", "log":
        assert "Spiders" not in (await table.host.request("GET", f"{table.replay}/{part}")).text


async def test_betrayals_are_still_laid_at_the_right_door(house):
    table = await finished(house, "among-thieves")
    before = [(await one.get(table.replay))["betrayals"] for one in table.players]
    await house.wait(SOON)
    assert any(before)
    assert [(await one.get(table.replay))["betrayals"] for one in table.players] == before


async def test_a_move_sent_again_after_the_packing_is_acknowledged_as_before(house):
    table = await finished(house)
    move = (await table.host.get(f"{table.replay}/export"))["moves"][-3]
    given = move["input"]
    sent = table.players[given["seat"]].id, str(move["seq"] - 1), given["prompt"], given["answer"]
    await house.wait(SOON)
    await house.restart()
    assert await (await table.room()).act(*sent) == move["seq"]


async def test_a_node_that_missed_the_end_catches_up_from_bundles(postgres, faults):
    async with House(url := postgres.new_database()) as near, House(url) as far:
        table = await near.table("heat")
        eye = await Person(far, table.host.token, table.host.id).watch(table.id)
        await table.play()
        await near.wait(SOON)
        await far.wait(30)
        assert (eye.seq, eye.view) == (table.eyes[0].seq, table.eyes[0].view)


async def test_an_abandoned_game_is_packed_and_one_that_never_began_is_passed_over(house):
    table, unbegun = await house.table("heat"), await house.table("heat", start=False)
    await table.play(40)
    await table.abandon()
    before = await readings(table)
    for player in unbegun.players:
        await player.call("DELETE", f"{unbegun.path}/seats/me")
    await house.wait(SOON)
    assert (await unbegun.room()).table.over
    assert await bundles.next_to_pack(house.db, house.clock.time) is None
    assert await readings(table) == before
