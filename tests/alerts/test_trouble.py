"""Services that refuse, ask for a rest, redirect, hang or cannot be trusted."""

import pytest
import trustme

from app.alerts.courier import AT_ONCE_A_HOST
from tests.alerts.services import HANG, Service

pytestmark = pytest.mark.anyio


async def bo_is_called(house):
    table = await house.called_table()
    await table.act(0, "take", peeks=0)
    return table, table.phones[1]


async def test_retry_after_is_honoured_over_a_restart_and_for_later_alerts(house):
    table, phone = await bo_is_called(house)
    house.service.answers.append((429, {"Retry-After": "300"}))
    await house.wait(2)
    await house.restart()
    await (await table.room()).say(table.host.id, "Psst", 1, "talk")
    await house.skip(299)
    assert len(phone.calls) == 1
    await house.wait(1)
    assert sorted(phone.titles[1:]) == ["Somebody has whispered to you", "Your move"]


async def test_a_failing_service_is_tried_ever_more_slowly_until_the_news_is_old(house):
    _, phone = await bo_is_called(house)
    house.service.usual, tries = 503, []
    for seconds in (2, 4, 1, 9, 1, 19, 1, 3600, 3600):
        await house.skip(seconds)
        tries.append(len(phone.calls))
    assert tries == [1, 1, 2, 2, 3, 3, 4, 4, 4]


@pytest.mark.parametrize(("status", "kept"), [(404, False), (410, False), (403, True), (400, True)])
async def test_a_refusal_is_final_and_a_subscription_that_is_gone_is_dropped(
    house, faults, status, kept
):
    table, phone = await bo_is_called(house)
    house.service.answers.append(status)
    await house.wait(2)
    await house.skip(600)
    assert len(phone.calls) == 1
    assert (await table.players[1].request("GET", phone.address)).is_success == kept
    assert (table.players[1].id in house.lobby.outbox.roll.owners) == kept
    assert [entry["status"] for entry in faults if entry["event"] == "alert_not_sent"] == [status]
    assert phone.path not in str(faults)


async def test_no_redirect_is_followed_even_to_a_host_on_the_list(house):
    _, phone = await bo_is_called(house)
    house.service.usual = 307, {"Location": f"{house.other.url}/push/moved"}
    await house.wait(2)
    await house.skip(600)
    assert (len(phone.calls), house.other.connections) == (1, 0)


async def test_a_service_that_hangs_holds_up_neither_play_nor_other_services(house):
    table = await house.called_table()
    for _ in range(AT_ONCE_A_HOST):
        await house.phone(table.players[1])
    elsewhere = await house.phone(table.players[2], house.other)
    house.service.usual = HANG
    await table.act(0, "take", peeks=0)
    await house.until(lambda: len(house.service.calls) == AT_ONCE_A_HOST, after=2)

    assert await table.act(1, "take", peeks=0) == 2
    await house.until(lambda: elsewhere.calls, after=2)
    assert len(house.service.calls) == AT_ONCE_A_HOST

    house.service.usual = 201
    await house.until(lambda: table.phones[2].calls, after=20)
    await house.skip(60)
    assert len(house.service.calls) == AT_ONCE_A_HOST + 1  # Bo has moved, so he is left alone.


async def test_a_push_that_got_no_answer_is_sent_again_as_the_same_alert(house):
    table, phone = await bo_is_called(house)
    house.service.answers.append(HANG)
    await house.until(lambda: phone.calls, after=2)
    await house.skip(20)
    assert (await table.players[1].get(phone.address))["outcome"] == "unanswered"
    await house.skip(5)
    first, second = phone.alerts
    assert first == second


async def test_a_certificate_that_is_not_trusted_gets_no_request(own_house, monkeypatch):
    house = own_house
    with Service(trustme.CA()) as impostor:
        monkeypatch.setenv("THIEVES_ALERT_HOSTS", impostor.host)
        await house.restart()
        ann = await house.guest("Ann")
        phone = await house.phone(ann, impostor)
        await ann.post(f"{phone.address}/trial")
        await house.wait()
        assert (impostor.connections, impostor.calls) == (1, [])
        assert (await ann.get(phone.address))["outcome"] == "unreachable"
