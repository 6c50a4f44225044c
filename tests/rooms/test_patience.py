"""A bot holds its answer back for people whom the step invites to have their say."""

import pytest

pytestmark = pytest.mark.anyio

SEED = "patience"
"""It makes seat 2, the first bot, the Heistmaster."""


async def haggle(house, bot_delay_ms=1500):
    table = await house.table("among-thieves", 2, 3, seed=SEED, bot_delay_ms=bot_delay_ms)
    assert heist(table)["heistmaster"] == 2
    return table


def heist(table):
    return table.eyes[0].view["public"]["heist"]


def is_settled(table):
    return bool(heist(table)["team"]) or heist(table)["number"] > 1


async def test_it_waits_for_every_person_and_then_takes_the_best_offer(house):
    table = await haggle(house)
    await table.act(0, "offer", amount=2)
    await house.wait(20)
    assert table.eyes[0].view["public"]["haggling"]["undecided"] == [1]
    await table.act(1, "no_offer")
    await house.wait(2.6)
    assert not is_settled(table)
    await house.wait(9)
    assert 0 in heist(table)["team"]
    assert {"payer": 0, "payee": 2, "amount": 2} in heist(table)["bribes"]


async def test_its_patience_ends_however_long_somebody_keeps_talking(house):
    table = await haggle(house)
    for second in range(22):
        await table.act(0, "offer", amount=1 + second % 2)
        await house.wait(2)
    assert not is_settled(table)
    await house.wait(20)
    assert is_settled(table)


async def test_it_does_not_wait_for_a_person_who_has_a_stand_in(house):
    table = await haggle(house)
    await table.act(0, "no_offer")
    await house.wait(15)
    await table.stand_in(1)
    await house.wait(14)
    assert is_settled(table)


async def test_a_pause_does_not_use_up_its_patience(house):
    table = await haggle(house)
    await table.host.call("PUT", f"{table.path}/pause", on=True)
    await house.wait(60)
    await table.host.call("PUT", f"{table.path}/pause", on=False)
    await house.wait(40)
    assert not is_settled(table)


async def test_with_no_delay_it_answers_at_once(house):
    table = await haggle(house, bot_delay_ms=0)
    await house.wait()
    assert is_settled(table)
