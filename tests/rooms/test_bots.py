"""A bot's level, temper and lines at a table, and how long it keeps people waiting."""

import pytest

from app.engine import Banter, Happening, Remark, Reply, named, say
from app.engine.bots import RandomBot
from app.rooms import driver
from app.rooms.bots.courier import Courier
from app.rooms.bots.minds import WhatLine
from tests.rooms.purse import Purse, Turn

pytestmark = pytest.mark.anyio

LEVELS = {"easy": 1, "normal": 2, "hard": 3}
TEMPERS = {None: 0, "loyal": 1, "greedy": 2, "vengeful": 3}


class Took(Happening, tag="take"):
    coin: int


class Peeked(Happening, tag="peek"):
    pass


class Gossip(Banter):
    """Every seat would speak of every move, and of a private peek above all."""

    hears = (Peeked, Took)
    takes = 0

    def remarks(self, happening):
        self.takes += 1
        if isinstance(happening, Peeked):
            line = say("Somebody peeked.")
        else:  # Each has a wording of its own, so that none goes stale.
            line = say(f"Coin {self.takes}, {{host}}.", host=named(0))
        return [Remark(seat, [line], 1) for seat in self.seats]


class Candid(RandomBot):
    def choose(self, view):
        line = say("I am {a} and {b}.", a=LEVELS[self.level], b=TEMPERS[self.temper])
        return Reply(view.awaited[0], peeks=1).saying(line)


@pytest.fixture
def purse(install, house):
    def with_parts(**parts):
        install(type("Talkative", (Purse,), parts | {"__module__": __name__})())

    return with_parts


def lines(eye):
    return [(said["from"], said["text"]) for said in eye.messages if said["type"] == "chat"]


def characters(table):
    return [(seat["name"], seat["level"], seat["temper"]) for seat in table["seats"]]


async def test_the_host_chooses_levels_before_the_start_and_a_rematch_keeps_them(house):
    table = await house.table("heat", 2, start=False)
    host, bo, path = table.host, table.players[1], table.path
    assert await host.post(f"{path}/bots", level="easy") == {"seat": 2}
    await host.post(f"{path}/bots")
    await host.post(f"{path}/bots")
    error = (await host.request("POST", f"{path}/bots", level="fiendish")).json()["error"]
    assert all(word in error["message"] for word in ("level", "easy", "normal", "hard"))
    assert await bo.refusal("PUT", f"{path}/seats/2/level", level="hard") == "not_host"
    assert await host.refusal("PUT", f"{path}/seats/1/level", level="hard") == "not_a_bot"
    assert await host.refusal("PUT", f"{path}/seats/7/level", level="hard") == "not_found"
    expected = [
        ("Ann", None, None),
        ("Bo", None, None),
        ("Magpie", "easy", "greedy"),
        ("Ferret", "hard", "vengeful"),
        ("Jackdaw", "normal", "loyal"),
    ]
    assert characters(await host.call("PUT", f"{path}/seats/3/level", level="hard")) == expected
    await host.post(f"{path}/start")
    assert await host.refusal("PUT", f"{path}/seats/2/level", level="hard") == "already_started"
    await table.abandon()
    assert characters(await host.post(f"{path}/rematch")) == expected


@pytest.mark.parametrize("how", [{}, {"data": {"anything": "at all"}}, {"content": b"{}"}])
async def test_a_bot_can_still_be_asked_for_with_no_json(house, how):
    table = await house.table("heat", 2, start=False)
    headers = {"Authorization": f"Bearer {table.host.token}"}
    answer = await house.http.post(f"/api/v1{table.path}/bots", headers=headers, **how)
    assert answer.json() == {"seat": 2}


async def test_a_bot_has_its_level_and_temper_and_a_stand_in_is_silent(house, purse):
    purse(bot=staticmethod(Candid))
    table = await house.table("purse", 1, start=False)
    for level in ("hard", "easy"):
        await table.host.post(f"{table.path}/bots", level=level)
    await table.host.call("PATCH", table.path, options={"turns": 4})
    await table.host.post(f"{table.path}/start")
    await table.stand_in(0)
    await house.wait()
    assert table.eyes[0].table["status"] == "finished"
    assert lines(table.eyes[0])[:2] == [(1, "I am 3 and 2."), (2, "I am 1 and 3.")]
    assert all(seat for seat, _ in lines(table.eyes[0]))


async def test_banter_is_rationed_hears_nothing_private_and_names_no_erased_guest(house, purse):
    purse(banter=Gossip)
    table = await house.table("purse", 2, 1)
    for _ in range(3):
        for seat in (0, 1):
            await table.act(seat, "take", peeks=3)
            await house.wait()
    assert lines(table.eyes[1]) == [(2, f"Coin {coin}, Ann.") for coin in (1, 7, 13)]
    said = next(one for one in table.eyes[1].messages if one["type"] == "chat")
    assert (said["name"], said["channel"], said["bot"]) == ("Magpie", "talk", True)
    assert said["message"] == {"text": {"id": "Coin 1, {host}.", "args": {"host": "{seat:0}"}}}

    await table.host.call("DELETE", "/guests/me")
    await house.restart()
    chat = (await table.players[1].get(f"{table.path}/chat"))["chat"]
    assert chat[0]["text"] == "Coin 1, A former guest."


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [("PATCH", "", {"quiet_bots": True}), ("PUT", "/seats/2/muted", {"on": True})],
)
async def test_the_host_can_quiet_bots_even_as_they_draw_breath(house, purse, method, path, body):
    purse(banter=Gossip, bot=staticmethod(Candid))
    table = await house.table("purse", 2, 1)
    await table.act(0, "take", peeks=0)
    await table.host.call(method, table.path + path, **body)
    await table.play()
    await house.wait()
    assert lines(table.eyes[0]) == []


async def test_banter_that_raises_is_dropped_and_play_goes_on(house, purse, faults):
    purse(banter=type("Faulty", (Gossip,), {"remarks": lambda *_: 1 / 0}))
    table = await house.table("purse", 2, 1)
    await table.play()
    assert [(one["event"], one["error"]) for one in faults] == [
        ("banter_failed", "ZeroDivisionError")
    ]
    faults.clear()


@pytest.mark.parametrize(("late", "spoken"), [(1, 3), (2, 0)])
async def test_a_late_line_is_no_fault_and_only_two_in_a_row_end_the_banter(
    house, purse, faults, monkeypatch, late, spoken
):
    ask = Courier.ask

    async def slow_at_first(courier, table, move, question):
        if isinstance(question, WhatLine) and len(faults) < late:
            raise TimeoutError
        return await ask(courier, table, move, question)

    monkeypatch.setattr(Courier, "ask", slow_at_first)
    purse(banter=Gossip)
    table = await house.table("purse", 2, 1)
    for seat in (0, 1) * 3:
        await table.act(seat, "take", peeks=3)
        await house.wait()
    assert [one["event"] for one in faults] == ["banter_too_slow"] * late
    assert len(lines(table.eyes[1])) == spoken


async def test_a_bot_thinks_while_an_outcome_is_shown(house, monkeypatch):
    resolve = Turn.resolve

    def with_a_reveal(step, game, choice):
        game.announce("reveal", "Behold.", dwell=4000)
        resolve(step, game, choice)

    monkeypatch.setattr(Turn, "resolve", with_a_reveal)
    monkeypatch.setattr(Turn, "pace", 3)
    monkeypatch.setattr(driver, "_jitter", lambda *_: 1)
    table = await house.table("purse", 1, 2, bot_delay_ms=1500)
    await table.act(0, "take", peeks=0)
    for seq in (1, 2):  # The reveal and half a delay, and not the reveal and three delays.
        await house.wait(4.7)
        assert table.eyes[0].seq == seq
        await house.wait(0.05)
        assert table.eyes[0].seq == seq + 1
