"""Who has a say, as players come and go and a game rests."""

import pytest

from app.tables import rest

pytestmark = pytest.mark.anyio


async def move(table, motion, seat=None, by=0):
    return (await table.players[by].post(f"{table.path}/votes", motion=motion, seat=seat))["vote"]


async def refusal(table, seat):
    return await table.host.refusal("POST", f"{table.path}/votes", motion="stand_in", seat=seat)


def stand_ins(table):
    return [seat["stand_in"] for seat in table.eyes[0].table["seats"]]


async def test_one_player_can_neither_replace_a_group_that_has_gone_nor_end_its_game(house):
    table = await house.table("purse")
    await table.disconnect(1, 2)
    assert {await refusal(table, seat) for seat in (1, 2)} == {"too_few_voters"}
    await move(table, "abandon")
    await house.wait(600)
    assert (table.eyes[0].table["status"], table.eyes[0].seq) == ("playing", 0)


async def test_a_player_with_a_stand_in_keeps_their_say_until_they_leave(house):
    table = await house.table("purse", 2, 1, bot_delay_ms=600_000)
    await table.disconnect(1)
    await move(table, "stand_in", 1)
    await move(table, "abandon")
    assert stand_ins(table) == [False, True, False]
    assert [(vote["ayes"], vote["needed"]) for vote in table.eyes[0].table["votes"]] == [([0], 2)]
    await table.players[1].call("DELETE", f"{table.path}/seats/me")
    assert table.eyes[0].table["status"] == "abandoned"


async def test_after_a_rest_one_of_two_waits_for_the_other_even_if_she_moves(house, monkeypatch):
    monkeypatch.setattr(rest, "RESTS_AFTER_MS", 200_000)
    table = await house.table("purse", 2, 1)
    await table.disconnect()
    await house.wait(200)
    await table.reconnect(0)
    assert await refusal(table, 1) == "too_few_voters"
    await table.play(1)
    await house.restart()
    await table.reconnect(0)
    assert await refusal(table, 1) == "too_few_voters"

    await table.reconnect(1)
    await house.wait()
    await table.disconnect(1)
    await move(table, "stand_in", 1)
    assert stand_ins(table) == [False, True, False]


async def test_two_who_are_back_can_play_on_without_the_others(house):
    table = await house.table("heat", 4)
    await table.disconnect(2, 3)
    await table.vote(await move(table, "stand_in", 3), 1)
    assert stand_ins(table) == [False, False, False, True]


async def test_a_vote_is_counted_again_when_a_voter_goes_but_not_when_they_reload(house):
    table = await house.table("purse")
    await table.disconnect(2)
    await move(table, "stand_in", 2)
    await house.wait(10)
    await table.disconnect(1)
    await house.wait(2)
    await table.reconnect(1)
    await house.wait(10)
    assert [(vote["ayes"], vote["needed"]) for vote in table.eyes[0].table["votes"]] == [([0], 2)]
    await table.disconnect(1)
    await house.wait(3)
    assert (table.eyes[0].table["votes"], stand_ins(table)) == ([], [False, False, True])


@pytest.mark.parametrize("path", ["{}/seats/me", "/guests/me"], ids=["leaves", "is erased"])
async def test_a_vote_is_counted_again_at_once_when_a_voter(house, path):
    table = await house.table("purse")
    await table.disconnect(2)
    await move(table, "stand_in", 2)
    await table.players[1].call("DELETE", path.format(table.path))
    assert (table.eyes[0].table["votes"], stand_ins(table)) == ([], [False, True, True])


async def test_a_vote_goes_with_its_only_supporter(house):
    table = await house.table("purse")
    await move(table, "abandon", by=1)
    await table.players[1].call("DELETE", f"{table.path}/seats/me")
    assert (table.eyes[0].table["votes"], table.eyes[0].table["status"]) == ([], "playing")


async def test_nothing_carries_at_a_table_that_everybody_has_gone_from(house):
    table = await house.table("purse")
    await table.disconnect(2)
    await move(table, "stand_in", 2)
    await table.disconnect(1, 0)
    await house.wait(60)
    assert not (await table.host.get(table.path))["seats"][2]["stand_in"]


async def test_everybody_hears_when_a_vote_lapses(house):
    table = await house.table("purse")
    await table.disconnect(2)
    await move(table, "stand_in", 2)
    await house.wait(299)
    assert len(table.eyes[1].table["votes"]) == 1
    await house.wait(2)
    assert table.eyes[1].table["votes"] == []
