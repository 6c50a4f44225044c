"""What `prune` takes and what it spares, from under a running node."""

import asyncio

import pytest
from sqlalchemy import insert, select
from typer.testing import CliRunner

from app.cli import upkeep
from app.cli.main import cli
from app.cluster.clock import DAY_MS
from app.games import GAMES
from app.guests.identity import digest_of
from app.store import schema
from app.store.writer import Change

pytestmark = pytest.mark.anyio


@pytest.fixture
def prune(monkeypatch):
    async def run(house, days, *flags):
        """How many games, tokens, guests and packs it counted."""
        monkeypatch.setattr(upkeep, "SystemClock", lambda: house.clock)
        await house.db.write()  # Notes of use are written without waiting.
        words = ["prune", "--days", str(days), *flags, "--database-url", house.database_url]
        done = await asyncio.to_thread(CliRunner().invoke, cli, words, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return [int(word) for word in done.stdout.split() if word.isdecimal()]

    return run


async def ids(house, table):
    return {row["id"] for row in await house.db.read(select(table.c.id))}


async def upload(house, person, name):
    pack = GAMES["purse"].house_pack.model_copy(update={"name": name})
    return (await house.lobby.packs.keep(GAMES["purse"], pack, person.id)).id


async def test_what_nothing_uses_goes_and_the_rest_stays(either_house, prune):
    house = either_house
    old, live = await house.table("purse", start=False), await house.table("purse", pace="slow")
    played_with = await upload(house, old.host, "Played with")
    await old.host.call("PATCH", old.path, pack=played_with)
    await old.host.post(f"{old.path}/start")
    await old.abandon()
    passer_by, author = await house.guest("Passer-by"), await house.guest("Author")
    await upload(house, passer_by, "Forgotten")
    draft = await upload(house, author, "Draft")
    await live.host.post("/guests/me/transfer")

    house.clock.time += 40 * DAY_MS
    await author.get("/packs")
    assert await prune(house, 41) == [0, 1, 0, 0], "Only the expired code."
    everybody = await ids(house, schema.guests)
    assert await prune(house, 30) == [1, 5, 4, 2]
    assert await ids(house, schema.guests) == everybody
    assert await prune(house, 30, "--delete") == [1, 5, 4, 2]
    assert await prune(house, 30) == [0, 0, 0, 0]

    table = (await live.room()).table
    assert await ids(house, schema.guests) == {author.id, *(one.id for one in live.players)}
    assert await ids(house, schema.packs) == {draft, table.pack.id}
    assert await ids(house, schema.catalogs) == {table.catalog}
    assert await passer_by.refusal("GET", "/packs") == "unauthorized"
    await house.restart()
    await live.connect()
    await live.play(2)


async def test_a_node_stores_again_the_house_pack_that_was_pruned_under_it(house, prune):
    await (await house.table("purse")).abandon()
    assert await prune(house, 0) == [0, 0, 0, 0]
    house.clock.time += 1000
    assert await prune(house, 0, "--delete") == [1, 0, 0, 0], "A day's grace, but not for games."
    house.clock.time += 2 * DAY_MS
    assert await prune(house, 0, "--delete") == [0, 3, 3, 1]
    assert await ids(house, schema.catalogs) == set()

    table = await house.table("purse")
    await table.abandon()
    await house.restart()
    record = (await table.room()).table
    assert await ids(house, schema.packs) == {record.pack.id}
    assert await ids(house, schema.catalogs) == {record.catalog}


async def test_a_token_goes_when_no_browser_can_still_have_it(house, prune):
    table = await house.table("purse")
    house.clock.time += 400 * DAY_MS
    await table.host.get("/packs")
    assert await prune(house, 0, "--delete") == [0, 0, 0, 0]
    house.clock.time += 2 * DAY_MS
    assert await prune(house, 0, "--delete") == [0, 2, 0, 0]
    await table.host.get("/packs")


async def test_a_device_that_gets_alerts_keeps_its_token_and_its_guest(house, prune):
    ann, _ = await house.guest("Ann"), await house.guest("Bo")
    device = dict.fromkeys(["id", "site", "url", "host", "kinds"], "") | {"changed_at": 0}
    owner = {"guest_id": ann.id, "credential": digest_of(ann.token)}
    await house.db.write(Change(insert(schema.recipients).values(device | owner)))
    house.clock.time += 500 * DAY_MS
    assert await prune(house, 0, "--delete") == [0, 1, 1, 0]
    await ann.get("/packs")


async def test_a_group_keeps_its_members_and_its_games_unless_told(house, prune):
    table = await house.table("heat", seed=None)
    await table.play()
    group = await table.host.post("/groups", name="Thursdays", table=table.id)
    await (await house.guest("Onlooker")).post(f"/groups/{group['id']}/members")
    await house.wait(15)
    before = await table.host.get(f"/groups/{group['id']}")
    assert [member["games"] for member in before["members"]].count(1) == 3

    house.clock.time += 40 * DAY_MS
    assert await prune(house, 30, "--delete") == [0, 0, 0, 0]
    assert await prune(house, 30, "--delete", "--groups") == [1, 0, 0, 1]
    assert (await table.host.get(f"/groups/{group['id']}"))["members"] == before["members"]
