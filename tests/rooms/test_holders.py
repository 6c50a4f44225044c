"""The past keeps its names when a seat changes hands."""

import asyncio

import pytest
from sqlalchemy import text

from app.engine import Game
from app.store import moves as stored_moves
from app.store import tables as stored_tables
from app.store.errors import ConflictError
from tests.rooms.house import House, Person

pytestmark = pytest.mark.anyio


def entries(holding, seat):
    own = [holder for holder in holding["holders"] if holder["seat"] == seat]
    return [(holder["name"], holder["from_seq"], holder["stand_in"]) for holder in own]


async def hand_over(table, seat, newcomer):
    """The seat's player leaves, and the others vote a newcomer into it."""
    await table.players[seat].call("DELETE", f"{table.path}/seats/me")
    vote = (await newcomer.post(f"{table.path}/votes", motion="take_seat", seat=seat))["vote"]
    for voter in table.players[:seat] + table.players[seat + 1 :]:
        await voter.call("PUT", f"{table.path}/votes/{vote}", agree=True)
    table.players[seat], table.eyes[seat] = newcomer, await newcomer.watch(table.id)


async def test_an_entry_begins_at_the_next_move_and_one_that_covered_none_is_replaced(house):
    table = await house.table("purse", 2, 1)
    assert entries(table.eyes[0].table, 2) == [("Magpie", 0, False)]
    await table.stand_in(1)
    assert entries(await table.stand_in(1, on=False), 1) == [("Bo", 0, False)]
    await table.play(1)
    await table.stand_in(1)
    await house.wait()
    await table.stand_in(1, on=False)
    await table.play()
    await table.players[1].call("DELETE", f"{table.path}/seats/me")
    for path in (table.path, table.replay, f"{table.replay}/export"):
        holding = await table.host.get(path)
        assert entries(holding, 1) == [("Bo", 0, False), ("Bo", 2, True), ("Bo", 4, False)]
    story = (await table.host.request("GET", f"{table.replay}/markdown")).text
    assert (story.count("Bo's stand-in takes"), story.count("Bo takes")) == (2, 24)


async def test_a_former_holder_reads_the_replay_and_can_be_erased_from_it(either_house):
    table = await either_house.table("purse", spectators=False)
    cy, zoe = table.players[2], await either_house.guest("Zoe")
    await table.play(3)
    await hand_over(table, 2, zoe)
    await table.play(3)
    await cy.post(f"{table.path}/seats/me/reclaim")
    assert await zoe.refusal("GET", f"{table.path}/log") == "no_spectators"
    await table.abandon()
    (listed,) = (await zoe.get("/replays"))["replays"]
    assert listed == await zoe.get(table.replay)
    assert entries(listed, 2) == [("Cy", 0, False), ("Zoe", 4, False), ("Cy", 7, False)]
    await zoe.call("DELETE", "/guests/me")
    for part in ("", "/export", "/markdown"):
        page = (await cy.request("GET", table.replay + part)).text
        assert ("Zoe" in page, "A former guest" in page) == (False, True)


async def test_a_betrayal_counts_against_whoever_chose_it_in_person(house):
    async def send(team):
        while not (master := [s for s in range(4) if table.eyes[s].prompt("choose_team")]):
            await table.play(1)
        size = table.eyes[master[0]].prompt("choose_team")["fields"][0]["min"]
        await table.act(master[0], "choose_team", team=[str(seat) for seat in team[:size]])
        while not table.eyes[2].prompt("choose_disc"):
            await table.play(1)
        return team[1:size]

    table = await house.table("among-thieves", 4)
    cy, zoe = table.players[2], await house.guest("Zoe")
    others = await send([2, 0, 1])
    await table.act(2, "promise")
    chosen = await table.act(2, "choose_disc", disc=["dishonorable"])
    await hand_over(table, 2, zoe)
    for seat in others:
        await table.act(seat, "choose_disc", disc=["honorable"])
    await table.stand_in(2)
    for seat in (0, 1, 3):
        await table.stand_in(seat)
    await house.wait()

    story = (await zoe.request("GET", f"{table.replay}/markdown")).text
    assert ("Cy broke the promise" in story, "Zoe broke" in story) == (True, False)
    moments = (await zoe.get(f"{table.replay}/story"))["moments"]
    broken = next(moment for moment in moments if moment["kind"] == "promise_broken")
    assert broken["chosen_at"] == {"2": chosen}
    callers = cy, zoe, Person(house), await house.guest("Eli")
    assert [(await c.get(table.replay))["betrayals"] for c in callers] == [1, 0, None, None]
    assert (await cy.get("/replays?player=me"))["replays"][0]["betrayals"] == 1


async def test_betrayals_leave_out_stand_ins_and_give_unrecorded_ones_to_the_first_holder(
    either_house, monkeypatch
):
    house = either_house
    table = await house.table(
        "purse", options={"turns": 15}, clock_mode="enforced", clock_seconds=5
    )
    cy, zoe = table.players[2], await house.guest("Zoe")
    with monkeypatch.context() as first_release:
        first_release.setattr(Game, "count_betrayal", lambda *_: None)
        await table.play(3)
    await table.play(3)
    await hand_over(table, 2, zoe)
    await house.wait(5)  # Ann's time runs out.
    await table.stand_in(1)
    await house.wait()
    await table.stand_in(1, on=False)
    await table.play()
    callers = *table.players, cy
    assert [(await c.get(table.replay))["betrayals"] for c in callers] == [4, 4, 3, 2]


async def test_an_entry_is_exact_when_another_node_moved_first(either_house):
    table = await either_house.table("purse")
    async with House(either_house.database_url) as other:
        bo = Person(other, table.players[1].token)
        await bo.get(table.path)
        await table.play(4)
        changed = await bo.call("PUT", f"{table.path}/stand-in", on=True)
    assert entries(changed, 1) == [("Bo", 0, False), ("Bo", 5, True)]


async def test_a_change_of_seat_waits_for_a_move_in_flight_and_then_sees_it(postgres, faults):
    async with House(postgres.new_database()) as house:
        table = await house.table("purse")
        draft, db = (await table.room()).table.copy(), house.db
        blobs = dict.fromkeys(["input", "events", "patches", "standing", "state"], b"")
        move = stored_moves.add(table.id, draft.rev, {"seq": 1, "free": False, **blobs})
        draft.rev += 1
        change = stored_tables.replace(draft.row()), stored_moves.require_absent(table.id, 1)
        async with db.engine.begin() as other_node:
            await other_node.execute(move.statement, [move.row])
            writing = asyncio.ensure_future(db.write(*change))
            while not await db.read(text("SELECT 1 FROM pg_locks WHERE NOT granted")):
                assert not writing.done()
        with pytest.raises(ConflictError):
            await writing
