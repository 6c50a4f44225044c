"""The server passes for those who ask it to, and its passes say little about anybody's hand."""

from datetime import datetime

import pytest
from msgspec import convert

from app.engine import Prompt
from app.tables import auto_pass
from tests.engine.toy import Shout

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def a_window_of_twelve_seconds(monkeypatch):
    monkeypatch.setattr(Shout, "seconds", 12)


async def switch(table, *seats, on=True):
    for seat in seats:
        await table.players[seat].call("PUT", f"{table.path}/auto-pass", on=on)


def asked(table):
    return [seat for seat, eye in enumerate(table.eyes) if eye.prompt("pass")]


async def test_it_passes_only_for_those_who_asked_and_cannot_react(house):
    table = await house.table("toy")
    await switch(table, 0, 1)
    await table.act(0, "open")
    assert [eye.prompt("pass").get("forced") for eye in table.eyes] == [True, None, True]
    await house.wait(0.99)
    assert asked(table) == [0, 1, 2]
    await house.wait(9)
    assert asked(table) == [1, 2]


async def test_it_passes_for_a_sleeping_phone_after_a_restart_and_not_once_switched_off(house):
    table = await house.table("toy")
    await switch(table, 0, 2)
    await switch(table, 0, on=False)
    await table.act(0, "open")
    await house.restart()
    await table.reconnect(1)
    await house.wait(10)
    await table.connect()
    assert asked(table) == [0, 1]
    assert [eye.latest_snapshot["auto_pass"] for eye in table.eyes] == [False, False, True]


async def test_others_are_sent_what_a_tap_would_have_sent_them(house):
    heard = []
    for by_itself in (True, False):
        table = await house.table("toy")
        await switch(table, 2, on=by_itself)
        await table.act(0, "open")
        before = len(table.eyes[1].messages)
        await (house.wait(10) if by_itself else table.act(2, "pass"))
        heard.append(table.eyes[1].messages[before:])
        assert "auto_pass" not in str(table.eyes[1].table)
    assert heard[0] == heard[1] != []


async def test_some_windows_linger_though_nobody_can_react(house):
    table = (await (await house.table("toy")).room()).table
    windows = [[auto_pass.delay(table, seat, f"{n}.pass") for seat in range(3)] for n in range(500)]
    assert min(map(min, windows)) >= 1000
    assert 75 <= sum(min(delays) > 3000 for delays in windows) <= 125
    assert sum(max(delays) <= 3000 for delays in windows) >= 375


async def test_the_host_lengthens_windows_in_play(house):
    table = await house.table("toy")
    await table.act(0, "open")
    longer = await table.host.call("PATCH", table.path, window_factor=3)
    ends = datetime.fromisoformat(longer["clock"]["ends_at"]).timestamp()
    assert ends - house.clock.now() / 1000 == 36
    await house.wait(35)
    assert asked(table) == [0, 1, 2]
    await house.wait(2)
    assert asked(table) == []
    assert await table.players[1].refusal("PATCH", table.path, window_factor=1) == "not_host"


async def test_a_person_makes_no_forced_tap_in_a_whole_game_of_no_honor(house):
    table = await house.table("no-honor", 1, 2, options={"rounds": 4})
    await switch(table, 0)
    (eye,), answered_for_them = table.eyes, set()
    while not eye.view["result"]:
        awaited = [convert(one, Prompt) for one in eye.view["prompts"] if one["awaited"]]
        # Sending in a team is a choice for as long as it can be changed instead.
        rearranges = any(one["kind"] == "reassign" for one in eye.view["prompts"])
        if len(awaited) == 1 and awaited[0].only_answer() is not None and not rearranges:
            seq = eye.seq
            await house.wait()
            assert eye.seq > seq, f"They are left to tap '{awaited[0].kind}'."
            answered_for_them.add(awaited[0].kind)
        else:
            await table.play(1)
    assert "pass" in answered_for_them
