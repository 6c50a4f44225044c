"""Bots think in another process and outside the room's lock, and one that hangs is stopped."""

import asyncio
import os
import signal
import time
from pathlib import Path

import pytest

from app.cluster import thinker, thinkers
from app.engine import Reply
from app.engine.bots import RandomBot
from app.games import GAMES
from rig.party import Party
from rig.programs import eventually
from rig.server import Server

pytestmark = pytest.mark.anyio


class Gate:
    """Holds up Purse's bots at some levels. It is made of files, as they are in another process."""

    def __init__(self, folder, *levels):
        self._entered, self._open = folder / "entered", folder / "open"
        self._entered.touch()
        gate = self

        class Held(RandomBot):
            def choose(self, view):
                if self.level in levels:
                    gate.pass_through()
                return Reply(view.awaited[0], peeks={"hard": 9, "normal": 7}[self.level])

        GAMES["purse"].bot = Held

    def pass_through(self):
        with self._entered.open("a") as file:
            print(os.getpid(), file=file)
        while not self._open.exists():
            time.sleep(0.005)

    def open(self):
        self._open.touch()

    @property
    def entered(self):
        return [int(line) for line in self._entered.read_text().split()]


async def until(house, holds):
    """Ring the timers that are due, without waiting for their work or letting time pass."""
    async with asyncio.timeout(120):
        while not holds():
            house.clock.ring_next(house.clock.time)
            await asyncio.sleep(0.002)


def pass_a_second(house):
    end = house.clock.time + 1000
    while house.clock.ring_next(end):
        pass


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


async def bot_to_move(house, level):
    table = await house.table("purse", 2, start=False)
    await table.host.post(f"{table.path}/bots", level=level)
    await table.host.post(f"{table.path}/start")
    await table.play(2)
    return table


async def peeks_at(table, seq):
    await table.abandon()
    return (await table.host.get(f"{table.replay}/export"))["moves"][seq]["input"]["answer"][
        "peeks"
    ]


async def test_a_hung_bot_holds_up_neither_its_table_nor_the_bots_of_others(
    house, faults, tmp_path, monkeypatch
):
    monkeypatch.setattr(thinkers, "OVERTAKEN_AFTER_SECONDS", 0.05)
    gate = Gate(tmp_path, "hard")
    slow = await bot_to_move(house, "hard")
    await until(house, lambda: gate.entered)
    assert gate.entered != [os.getpid()]

    await (await slow.room()).say(slow.host.id, "Well?", None, "talk")
    other = await bot_to_move(house, "normal")
    await until(house, lambda: other.eyes[0].seq == 3)
    assert slow.eyes[0].seq == 2

    pass_a_second(house)
    await until(house, lambda: slow.eyes[0].seq == 3)
    assert not is_running(gate.entered[0])
    assert [entry["event"] for entry in faults] == ["bot_too_slow"]
    assert await peeks_at(slow, 3) == 7  # A normal bot moved for it.


async def test_a_bot_that_always_hangs_is_soon_asked_no_more(house, faults, tmp_path, monkeypatch):
    monkeypatch.setattr(thinkers, "OVERTAKEN_AFTER_SECONDS", 0.05)
    gate = Gate(tmp_path, "normal")
    table = await bot_to_move(house, "normal")
    for turn in (1, 2):
        await until(house, lambda: len(gate.entered) == turn)  # noqa: B023
        pass_a_second(house)
        await until(house, lambda: table.eyes[0].seq == 3 * turn)  # noqa: B023
        await table.play(2)
    await table.play()
    assert (table.eyes[0].table["status"], len(gate.entered)) == ("finished", 2)
    assert [entry["event"] for entry in faults] == ["bot_too_slow"] * 2


async def test_a_stand_in_that_hangs_is_asked_again_before_chance_moves_for_a_person(
    house, faults, tmp_path, monkeypatch
):
    monkeypatch.setattr(thinkers, "OVERTAKEN_AFTER_SECONDS", 0.05)
    gate = Gate(tmp_path, "normal")
    table = await house.table("purse")
    await table.stand_in(0)
    await until(house, lambda: gate.entered)
    pass_a_second(house)
    await until(house, lambda: len(gate.entered) == 2 or table.eyes[0].seq)
    assert table.eyes[0].seq == 0

    gate.open()
    await until(house, lambda: table.eyes[0].seq == 1)
    assert [entry["event"] for entry in faults] == ["bot_too_slow"]
    assert await peeks_at(table, 1) == 7


@pytest.mark.parametrize("meanwhile", ["stand-in", "pause"])
async def test_a_thought_is_dropped_if_its_move_is_no_longer_wanted(house, tmp_path, meanwhile):
    gate = Gate(tmp_path, "normal")
    table = await house.table("purse")
    await table.stand_in(0)
    await until(house, lambda: gate.entered)
    await table.host.call("PUT", f"{table.path}/{meanwhile}", on=meanwhile == "pause")
    gate.open()
    await asyncio.gather(*house.lobby.node.tasks)
    await house.wait(5)
    assert table.eyes[0].seq == 0


async def test_bots_are_made_again_from_the_events_if_their_process_dies(house, tmp_path):
    class Counting(RandomBot):
        takes = 0

        def observe(self, event):
            self.takes += event["kind"] == "take"
            (tmp_path / "pid").write_text(str(os.getpid()))

        def choose(self, view):
            return Reply(view.awaited[0], peeks=self.takes // 2)

    GAMES["purse"].bot = Counting
    table = await bot_to_move(house, "normal")
    await table.play(3)
    os.kill(pid := int((tmp_path / "pid").read_text()), signal.SIGKILL)
    eventually(lambda: not is_running(pid))
    await table.play(1)
    assert await peeks_at(table, 6) == 5


async def test_bots_play_where_a_process_cannot_be_forked(house, monkeypatch, pytestconfig):
    if pytestconfig.getoption("quick"):
        pytest.skip("It starts a process.")
    monkeypatch.setattr(thinker, "START_METHOD", "spawn")
    table = await house.table("among-thieves", 1, 2)
    await table.play(12)
    assert table.eyes[0].seq >= 12


HANGING_BOTS = """
import os, pathlib, re
from app.engine import Bot

def hang(*_):
    pathlib.Path({file!r}).write_text(str(os.getpid()))
    re.fullmatch("(a+)+", "a" * 99 + "b")  # It never lets go of the interpreter.

Bot.move = hang
"""


def test_a_thinker_holds_no_socket_of_its_server_and_dies_with_it(sqlite_url, tmp_path):
    (file := tmp_path / "pid").touch()
    with Server(sqlite_url, preamble=HANGING_BOTS.format(file=str(file))) as server:
        with Party(server.url, people=1, bots=3):
            pid = int(eventually(file.read_text))
        assert (
            len(list(Path(f"/proc/{pid}/fd").iterdir())) == 4
        )  # Its channel, and the usual three.
        server.kill()
        eventually(lambda: not is_running(pid))
