"""Sockets that come together wait in line. Here a lock on the tokens holds the first one up."""

import json
import sys
import time
from contextlib import ExitStack, contextmanager
from socket import create_connection, create_server
from unittest.mock import Mock

import pytest
from websockets.sync.client import connect

from app.web.sockets.direct import Direct
from rig.client import Caller
from rig.party import Party
from rig.programs import eventually
from rig.server import Server

ONE_AT_A_TIME = """
from app.store import connect
from app.web.sockets import line
connect.COMMAND_TIMEOUT, line.AT_ONCE, line.LONGEST_TURN_SECONDS = 120, 1, %s
line.GIVING_UP_SECONDS = 0, 0
"""


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@contextmanager
def tokens_locked(postgres, url):
    """Gives a way to wait until somebody is held up."""
    with postgres.session(url) as psql:
        print("BEGIN; LOCK credentials; SELECT 'locked';", file=psql.stdin, flush=True)
        assert psql.stdout.readline() == "locked\n"
        waiters = "SELECT 1 FROM pg_locks WHERE NOT granted"
        yield lambda: eventually(lambda: postgres.run("psql", url, "-Atc", waiters))


def knock(caller, table):
    address = f"ws{caller.url[4:]}/api/v1/tables/{table}/ws"
    return connect(address, additional_headers=caller.headers, proxy=None)


def test_sockets_get_in_in_order_and_no_work_is_done_for_those_that_left(postgres, url):
    def waiting(number):
        eventually(lambda: server.metric("thieves_waiting_sockets") == number)

    with Server(url, preamble=ONE_AT_A_TIME % 120) as server, ExitStack() as open_sockets:
        party, order = Party(server.url, people=5), [3, 0, 4, 1, 2]
        elsewhere = [party.host.post("/tables", game="heat")["id"] for _ in range(2)]
        server.kill()
        server.start()
        with tokens_locked(postgres, url) as held_up:
            with knock(party.host, elsewhere[0]):
                held_up()
                with knock(party.host, elsewhere[1]):
                    waiting(1)
                waiting(0)
            sockets = []
            for seat in order:
                sockets.append(open_sockets.enter_context(knock(party.players[seat], party.id)))
                waiting(len(sockets))

        for place, socket in enumerate(sockets, 1):
            seats = json.loads(socket.recv(60))["table"]["seats"]
            assert {n for n, seat in enumerate(seats) if seat["connected"]} == set(order[:place])
        assert (server.metric("thieves_rooms"), server.metric("thieves_sockets")) == (1, 5)
        assert '"level": "error"' not in server.log


def test_one_that_is_stuck_does_not_hold_up_the_line(postgres, url):
    with Server(url, preamble=ONE_AT_A_TIME % 0.1) as server, ExitStack() as open_sockets:
        party = Party(server.url)
        with tokens_locked(postgres, url) as held_up:
            stuck = open_sockets.enter_context(knock(party.host, party.id))
            held_up()
            with Caller(server.url).connect(party.id) as stranger:
                assert stranger.first["type"] == "snapshot"
        assert json.loads(stuck.recv(60))["seat"] == 0


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux says when data arrived.")
def test_a_wait_that_began_before_the_server_looked_is_counted():
    with create_server(("127.0.0.1", 0)) as door, create_connection(door.getsockname()) as page:
        page.sendall(b"GET /")
        time.sleep(0.3)
        with door.accept()[0] as accepted:
            outlet = Mock(**{"transport.is_closing.return_value": False})
            outlet.transport.get_extra_info.return_value = accepted
            assert 0.25 < Direct.seconds_waited(outlet) < 300
