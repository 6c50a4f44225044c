"""Taking a move back at a table: the vote, the bots, and the record."""

import json
from dataclasses import replace

import pytest

from app.games.among_thieves.bot.schemer import Schemer
from app.history.verify import VerifyError, read_export, verify
from app.rooms import receipts
from tests.engine.heirloom import Heirloom
from tests.rooms.house import House

pytestmark = pytest.mark.anyio


async def ask(table, seat):
    return (await table.players[seat].post(f"{table.path}/votes", motion="undo"))["vote"]


async def refusal(table, seat):
    response = await table.players[seat].request("POST", f"{table.path}/votes", motion="undo")
    return response.status_code, response.json()["error"]["code"]


async def answer(table, vote, *seats, agree=True):
    for seat in seats:
        await table.players[seat].call("PUT", f"{table.path}/votes/{vote}", agree=agree)


async def bribe(table, amount=2):
    return await table.act(0, "bribe", to=["1"], amount=amount)


def offered(table):
    """The seats whose latest patch or snapshot says that they may ask."""
    moves = ([m for m in eye.messages if m["type"] in ("patch", "snapshot")] for eye in table.eyes)
    return [seat for seat, messages in enumerate(moves) if messages[-1].get("may_undo")]


def without_ids(view):
    return view | {"prompts": [prompt | {"id": ""} for prompt in view["prompts"]]}


async def test_a_bribe_comes_back_once_everybody_agrees_even_over_a_restart(either_house):
    table = await either_house.table("among-thieves", people=4)
    before = [without_ids(eye.view) for eye in table.eyes]
    await bribe(table)
    assert offered(table) == [0]
    assert (await table.host.get(f"{table.path}/view"))["may_undo"]
    assert await refusal(table, 1) == (409, "nothing_to_undo")
    vote = await ask(table, 0)
    await answer(table, vote, 1, 2)
    await either_house.restart()
    await table.connect()
    (shown,) = table.eyes[3].table["votes"]
    assert (shown["by_seat"], shown["ayes"], shown["needed"]) == (0, [0, 1, 2], 4)
    assert (table.eyes[0].seq, offered(table)) == (1, [0])

    await answer(table, vote, 3)
    assert [without_ids(eye.view) for eye in table.eyes] == before
    assert (table.eyes[0].seq, table.eyes[0].table["votes"], offered(table)) == (2, [], [])
    assert await refusal(table, 0) == (409, "nothing_to_undo")
    log = (await table.host.get(f"{table.path}/log"))["entries"]
    assert [(e["seq"], e["event"]["kind"]) for e in log[-2:]] == [(1, "bribe"), (2, "undo")]


@pytest.mark.parametrize("objector", [0, 2])
async def test_one_no_keeps_the_move(house, objector):
    table = await house.table("among-thieves", people=4)
    await bribe(table)
    await answer(table, await ask(table, 0), objector, agree=False)
    assert (table.eyes[0].seq, table.eyes[0].table["votes"]) == (1, [])


async def test_an_absent_friend_has_a_say_until_a_stand_in_plays_for_them(house):
    table = await house.table("among-thieves", people=4, bot_delay_ms=5000)
    await bribe(table)
    await table.disconnect(3)
    await answer(table, await ask(table, 0), 1, 2)
    await house.wait(10)
    assert table.eyes[0].seq == 1
    await table.stand_in(3)
    await house.wait(4)
    assert (table.eyes[0].seq, table.eyes[0].table["votes"]) == (2, [])


async def test_another_players_move_ends_the_vote_at_every_node(house):
    table = await house.table("among-thieves", people=4)
    await bribe(table)
    async with House(house.database_url) as other:
        room = await other.lobby.room(table.id)
        vote = await ask(table, 0)
        await room.act(table.players[1].id, "late", table.eyes[1].prompt("promise")["id"], {})
    late = await table.players[2].refusal("PUT", f"{table.path}/votes/{vote}", agree=True)
    assert (late, table.eyes[0].seq, table.eyes[0].table["votes"]) == ("not_found", 2, [])
    assert table.eyes[0].table["notices"][-1]["text"].startswith("Play has moved on")


async def test_no_vote_opens_on_a_move_that_another_node_has_followed(house):
    table = await house.table("among-thieves", people=4)
    await bribe(table)
    async with House(house.database_url) as other:
        room = await other.lobby.room(table.id)
        await room.act(table.players[1].id, "late", table.eyes[1].prompt("promise")["id"], {})
    assert await refusal(table, 0) == (409, "nothing_to_undo")


@pytest.mark.parametrize(("kind", "button"), [("roll", []), ("end", []), ("draw", [0])])
async def test_a_move_that_showed_something_is_refused(house, install, kind, button):
    install(Heirloom(kind))
    table = await house.table("heirloom", people=2)
    await table.act(0, kind)
    assert (offered(table), await refusal(table, 0)) == (button, (409, "revealed"))
    assert table.eyes[1].table["votes"] == []


async def test_bots_wait_half_a_minute_for_the_vote_and_then_play_on(house):
    table = await house.table("among-thieves", people=2, bots=2, bot_delay_ms=100)
    await bribe(table)
    await ask(table, 0)
    await house.wait(29)
    assert (table.eyes[0].seq, len(table.eyes[0].table["votes"])) == (1, 1)
    await house.wait(2)
    assert table.eyes[0].seq > 1
    assert table.eyes[0].table["votes"] == []


@pytest.mark.parametrize("bot_heard_it", [False, True])
async def test_bots_agree_at_once_and_forget_the_move(house, monkeypatch, tmp_path, bot_heard_it):
    diary = tmp_path / "diary"
    diary.touch()

    def observe(bot, event):
        if event["kind"] == "bribe":
            bot.bribes = (*getattr(bot, "bribes", ()), event["amount"])
        with diary.open("a") as file:  # Bots think in another process.
            print(json.dumps([bot.seat, getattr(bot, "bribes", ())]), file=file)

    def bribes():
        latest = dict(map(json.loads, diary.read_text().splitlines()))
        return set(map(tuple, latest.values()))

    monkeypatch.setattr(Schemer, "observe", observe)
    monkeypatch.setattr(Schemer, "volunteer", lambda *_: None)
    table = await house.table("among-thieves", people=1, bots=3, bot_delay_ms=1000)
    await bribe(table, 1)
    await bribe(table, 2)
    if bot_heard_it:
        await house.wait(5)
        assert bribes() == {(1, 2)}
    await ask(table, 0)
    assert table.eyes[0].seq == 3
    await house.wait(5)
    assert bribes() == {(1,)}


async def test_undos_count_as_free_actions(house, install, monkeypatch):
    install(Heirloom("shrug"))
    monkeypatch.setattr(receipts, "MOST_FREE_ACTIONS", 1)
    monkeypatch.setattr(house.lobby.node, "policy", replace(house.lobby.node.policy, quotas=True))
    table = await house.table("heirloom", people=1, bots=1)
    await table.act(0, "shrug")
    await ask(table, 0)
    await table.act(0, "shrug")
    assert await refusal(table, 0) == (429, "rate_limited")


async def test_the_story_leaves_an_undone_move_out_and_the_export_verifies(house):
    table = await house.table("among-thieves", people=4)
    await bribe(table)
    await answer(table, await ask(table, 0), 1, 2, 3)
    await table.play()
    story = await table.host.get(f"{table.replay}/story")
    assert min(moment["seq"] for moment in story["moments"]) > 2
    markdown = (await table.host.request("GET", f"{table.replay}/markdown")).text
    assert "takes back" not in markdown
    assert "Ann pays Bo 2 ISK" not in markdown

    file = await table.host.get(f"{table.replay}/export")
    assert file["moves"][2]["input"] == {"by": "undo", "seat": 0}
    assert verify(read_export(json.dumps(file).encode())) == 0

    reveal = next(m for m in file["moves"] if "reveal" in json.dumps(m["events"]))
    file["moves"][reveal["seq"] + 1]["input"] = {"by": "undo", "seat": reveal["input"]["seat"]}
    with pytest.raises(VerifyError, match="may have shown somebody something"):
        verify(read_export(json.dumps(file).encode()))
