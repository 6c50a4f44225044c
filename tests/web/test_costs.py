"""Heavy work is done away from the tables, and whoever asks for it pays."""

import asyncio
import os
import time
from functools import partial

import pytest

from app.cluster import workshop
from app.cluster.thinker import JobError
from app.engine.pack_check import MOST_FAULTS, check_pack
from app.engine.pack_text import LARGEST_PACK, PackError
from app.games import GAMES
from app.rooms.admission import CHAT_IN_SNAPSHOT
from app.store.errors import UnavailableError
from app.web import limits
from rig.client import Caller
from rig.party import Party
from rig.server import Server

SHORT_OF_TIME = """
from app.web import limits
limits.EFFORT = limits.EFFORT._replace(burst=0, per_second=1e-6)
limits.DAILY_TABLES = limits.DAILY_TABLES._replace(burst=3)
limits.SHARED_TABLES = limits.SHARED_TABLES._replace(burst=5)
"""


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def mean(sqlite_url):
    limited = {"rate_limits": "on", "trusted_proxies": "127.0.0.1"}
    with Server(sqlite_url, preamble=SHORT_OF_TIME, **limited) as server:
        yield server


@pytest.mark.parametrize("part", ["export", "frames", "story", "book", "log", "a pack"])
def test_whoever_has_used_up_their_time_is_refused_and_nobody_else(mean, part):
    with Party(mean.url, "heat") as party:
        party.abandon()
    request = ("POST", "/packs") if part == "a pack" else ("GET", f"/replays/{party.id}/{part}")

    def refused(address):
        answer = party.host.request(*request, headers={"X-Forwarded-For": address})
        return answer.status_code == 429 and int(answer.headers["retry-after"]) > 0

    assert [refused(f"192.0.2.{n}") for n in (1, 1, 2)] == [False, True, False]


def test_a_days_tables_are_bounded_for_each_guest_and_for_each_address(mean):
    def opened(guest):
        return sum(guest.refusal("POST", "/tables", game="heat")[0] == 201 for _ in range(4))

    assert [opened(Caller(mean.url, name)) for name in ("Ann", "Bo")] == [3, 2]
    assert limits.DAILY_TABLES.burst >= 200, "Far more than anybody plays."


def test_a_snapshot_holds_a_bounded_part_of_a_full_chat_and_the_rest_is_paged(server):
    with Party(server.url, "heat") as party:
        lines = [f"{number:03}" + "😈" * 297 for number in range(60)]
        for line in lines:
            party.sockets[0].send({"type": "chat", "text": line})
        party.sockets[0].until(lambda socket: socket.messages[-1].get("text") == lines[-1])
        with party.host.connect(party.id) as socket:
            recent, cursor = socket.first["chat"], socket.first["chat_next"]
    assert len("".join(said["text"] for said in recent).encode()) <= CHAT_IN_SNAPSHOT[1]
    earlier = party.host.get(f"{party.path}/chat?cursor={cursor}")["chat"]
    assert [said["text"] for said in earlier + recent] == lines


def test_a_pack_that_is_all_faults_is_not_read_to_its_end(monkeypatch):
    suggestions = []
    monkeypatch.setattr("app.engine.pack_check._closest", lambda *both: suggestions.append(both))
    junk = "".join(f"k{key:06} = 1\n" for key in range(LARGEST_PACK // 13))
    with pytest.raises(PackError, match="There are more") as caught:
        check_pack(f'game = "heat"\n{junk}'.encode(), GAMES)
    assert len(caught.value.faults) == MOST_FAULTS + 1
    assert len(suggestions) < 10 * MOST_FAULTS


@pytest.mark.anyio
async def test_a_workshop_outlives_work_that_fails_dies_hangs_or_is_given_up(monkeypatch):
    shop, charges = workshop.Workshop(), []
    do = partial(shop.do, charge=charges.append)
    assert await do(os.getpid) != os.getpid()
    assert await do(partial(os.nice, 0)) > os.nice(0)
    with pytest.raises(JobError, match="ValueError"):
        await do(partial(int, "x"))
    with pytest.raises(UnavailableError):
        await do(partial(os._exit, 1))
    with monkeypatch.context() as patch:
        patch.setattr(workshop, "LONGEST_SECONDS", 0.1)
        with pytest.raises(UnavailableError):
            await do(partial(time.sleep, 60))
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(do(partial(time.sleep, 60)), 0.1)
    assert await do(partial(int, "7")) == 7
    assert len(charges) == 7
    await shop.stop()
