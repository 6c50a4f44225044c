"""A fault in a game's code is counted and logged, and its table goes on or says that it cannot."""

import pytest
from prometheus_client import REGISTRY

from app.engine import Reply
from app.engine.bots import RandomBot
from app.games import GAMES
from app.rooms.driver import Driver
from app.store.schema import moves
from app.store.writer import Change
from app.tables.errors import RefusalError
from app.web.logs import where_it_failed
from tests.rooms.house import Person
from tests.rooms.purse import Purse, Turn, WithAPot, WithoutTips

pytestmark = pytest.mark.anyio


def fail(*_):
    raise KeyError("a secret hand")


@pytest.fixture
def reported(faults):
    """Takes the names of the faults logged so far, each of which must have been counted."""

    def counted():
        samples = ({"game": game} for game in ("toy", "purse"))
        return sum(REGISTRY.get_sample_value("thieves_rule_faults_total", s) or 0 for s in samples)

    def take():
        nonlocal before
        written = [where_it_failed(None, "", entry) for entry in faults]
        assert "secret hand" not in str(written)
        assert all(entry["stack"] for entry in written)
        assert counted() - before == len(written)
        before = counted()
        faults.clear()
        return [entry["event"] for entry in written]

    before = counted()
    return take


async def test_a_fault_in_the_rules_stops_that_move_only(house, reported):
    table = await house.table("toy")
    with pytest.raises(RefusalError, match="rules_fault"):
        await table.act(0, "break")
    assert await table.act(0, "again") == 1
    assert table.eyes[0].view["public"] == {"shouts": 0}
    assert reported() == ["rules_failed"]


@pytest.mark.parametrize("part", ["deal", "public", "catalog"])
async def test_a_failed_deal_is_explained_and_leaves_the_table_open(house, reported, part):
    table = await house.table("purse", start=False)
    setattr(GAMES["purse"], part, fail)
    error = (await table.host.request("POST", f"{table.path}/start")).json()["error"]
    assert (error["code"], "could not be dealt" in error["message"]) == ("rules_fault", True)
    assert (reported(), (await table.host.get(table.path))["status"]) == (["deal_failed"], "open")
    delattr(GAMES["purse"], part)
    assert (await table.host.post(f"{table.path}/start"))["status"] == "playing"


def bot_that(**methods):
    return staticmethod(type("Faulty", (RandomBot,), methods))


FAULTY_BOTS = {
    "cannot be made": {"bot": fail},
    "cannot read its view": {"private_type": int},
    "raises": {"bot": bot_that(move=fail)},
    "has no answer": {"bot": bot_that(move=lambda self, view: None)},
    "cheats": {"bot": bot_that(move=lambda self, view: Reply(view.awaited[0], peeks=99))},
}


@pytest.mark.parametrize("fault", FAULTY_BOTS)
async def test_a_faulty_bot_does_not_stall_its_table(house, install, reported, fault):
    install(type("Faulty", (Purse,), FAULTY_BOTS[fault] | {"__module__": __name__})())
    table = await house.table("purse", 2, 1, options={"turns": 7})
    await table.play()
    assert (table.eyes[0].table["status"], reported()) == ("finished", ["bot_failed"] * 2)


@pytest.mark.parametrize(
    ("owner", "name", "fault"),
    [
        (Turn, "resolve", "rules_failed"),
        (Driver, "plan", "driver_failed"),
        (Driver, "make_due_move", "driver_failed"),
    ],
)
async def test_a_table_backs_off_says_that_it_is_stuck_and_recovers(
    house, reported, owner, name, fault
):
    table = await house.table("purse")
    with pytest.MonkeyPatch.context() as broken:
        broken.setattr(owner, name, fail)
        await table.stand_in(0)
        await house.wait(2.9)
        assert table.eyes[1].table["trouble"] is None
        await house.wait(0.1)
        assert table.eyes[1].table["trouble"] == "stuck"
        assert (await table.host.get("/tables?mine=true"))["tables"][0]["trouble"] == "stuck"
        assert set(reported()) == {fault}
        await house.wait(3.9)
        assert reported() == []
    await house.wait(10)
    assert (table.eyes[1].seq, table.eyes[1].table["trouble"]) == (1, None)


async def test_a_game_that_cannot_be_restored_is_shown_afresh_once_it_can(house, install, reported):
    table = await house.table("purse")
    await table.play(4)
    install(WithAPot())
    GAMES["purse"].public = fail
    await house.restart()
    await table.connect()
    await house.wait(3)
    assert (table.eyes[0].table["trouble"], set(reported())) == ("stuck", {"restore_failed"})
    assert table.eyes[0].view["public"] == {"turn": 4, "coins": [4, 2, 2]}
    del GAMES["purse"].public
    await house.wait(4)
    assert (table.eyes[0].table["trouble"], table.eyes[0].view["public"]["pot"]) == (None, 8)
    await table.play()


@pytest.mark.parametrize("cause", ["a damaged state", "an option dropped with no upgrade"])
async def test_a_stuck_table_explains_itself_and_can_be_abandoned(house, install, reported, cause):
    table = await house.table("purse")
    await table.play(3)
    if cause == "a damaged state":
        await house.db.write(Change(moves.update().values(state=b"{")))
    else:
        install(type("Careless", (WithoutTips,), {"upgrades": (), "__module__": __name__})())
    await house.restart()
    await table.connect()
    with pytest.raises(RefusalError) as refusal:
        await table.play(1)
    assert "cannot open this game" in refusal.value.message
    await house.wait(3)
    assert (await table.host.get(table.path))["trouble"] == "stuck"
    await table.abandon()
    assert (table.eyes[2].table["status"], table.eyes[2].table["trouble"]) == ("abandoned", None)
    assert set(reported()) == {"restore_failed"}
    await house.wait(20)
    assert (reported(), (await table.host.get(table.replay))["last_seq"]) == ([], 3)


async def test_the_tables_of_a_removed_game_can_be_read_but_not_played(house):
    waiting = await house.table("purse", 2, start=False)
    playing = await house.table("purse", 2, 1, clock_mode="enforced", clock_seconds=5)
    over = await house.table("purse", visibility="public", seed=None)
    await playing.play(2)
    await over.play()
    parts = "", "/frames?upgraded=true", "/log", "/export"
    kept = [f"{over.path}/cards", f"{over.path}/view", *(over.replay + part for part in parts)]
    before = [await over.host.get(path) for path in kept]
    del GAMES["purse"]
    await house.restart()

    for table in (waiting, playing, over):
        await table.connect()
        (listed,) = (await table.host.get("/tables?mine=true"))["tables"]
        assert listed["trouble"] == table.eyes[0].table["trouble"] == "game_missing"
        assert (await house.http.get(f"/t/{table.id}")).status_code == 200
        await table.host.get(f"{table.path}/cards")
    await house.wait(10)
    assert [await over.host.get(path) for path in kept] == before
    assert [replay["id"] for replay in (await Person(house).get("/replays"))["replays"]] == [
        over.id
    ]
    assert (await over.host.get(f"{over.replay}/story"))["moments"]
    assert "Ann takes a coin" in (await over.host.request("GET", f"{over.replay}/markdown")).text

    zoe, action = await house.guest("Zoe"), {"id": "a", "prompt": "p", "answer": {}}
    assert {
        await zoe.refusal("POST", f"{waiting.path}/seats"),
        await zoe.refusal("POST", f"{playing.path}/votes", motion="take_seat", seat=2),
        await waiting.host.refusal("POST", f"{waiting.path}/bots"),
        await waiting.host.refusal("POST", f"{waiting.path}/start"),
        await playing.host.refusal("POST", f"{playing.path}/actions", **action),
        await over.host.refusal("POST", f"{over.replay}/redeal"),
        await over.host.refusal("POST", f"{over.path}/rematch"),
        await over.host.refusal("POST", f"{over.path}/rematch", game="purse"),
    } == {"game_missing"}
    assert (await over.host.post(f"{over.path}/rematch", game="heat"))["trouble"] is None
    await playing.abandon()
    for table in (waiting, playing, over):
        await table.players[1].call("DELETE", "/guests/me")
        assert "Bo" not in [seat["name"] for seat in (await table.host.get(table.path))["seats"]]
