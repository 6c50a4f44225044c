"""Both ways of sending to a socket, with readers who are slow, silent or gone."""

import json
from contextlib import suppress
from socket import SO_RCVBUF, SOL_SOCKET, socket

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

from rig.party import Party
from rig.programs import eventually
from rig.server import Server

WITHOUT_OUR_OWN = """
from app.web.sockets import direct
direct.EXTENSION = "unheard of"
"""
ALWAYS_PATIENT = """
from app.web.sockets import direct, outlet
direct.ROUND_SECONDS = direct.STALLED_SECONDS = outlet.STALLED_SECONDS = 3600
"""
HURRIED = """
from app.web.sockets import direct
direct.ROUND_SECONDS = 0.1
"""
COUNTING_BY_REFERENCE_ALONE = """
import asyncio, gc
from prometheus_client import Gauge
from app.web import server
from app.rooms.room import Room
from app.web.sockets.direct import Direct

gc.disable()
server.collect_garbage = lambda crowd: asyncio.sleep(3600)
Gauge("living", "").set_function(lambda: sum(type(o) in (Room, Direct) for o in gc.get_objects()))
"""


def never_reading(server, table):
    """A socket that shakes hands, and then neither reads nor answers."""
    line, protocol = socket(), ClientProtocol(parse_uri(f"ws://x/api/v1/tables/{table}/ws"))
    line.setsockopt(SOL_SOCKET, SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", server.port))
    protocol.send_request(protocol.connect())
    line.sendall(b"".join(protocol.data_to_send()))
    return line, protocol


def sockets(server):
    return server.metric("thieves_sockets")


@pytest.mark.parametrize("outlet", ["", WITHOUT_OUR_OWN], ids=["direct", "queued"])
def test_a_reader_who_falls_far_behind_is_dropped_and_holds_nobody_up(sqlite_url, outlet):
    with Server(sqlite_url, preamble=ALWAYS_PATIENT + outlet) as server, Party(server.url) as party:
        line, protocol = never_reading(server, party.id)
        eventually(lambda: sockets(server) == 4)
        protocol.receive_data(line.recv(4096))
        with line:
            line.settimeout(3)  # Once it is dropped, what it sends may just go unread.
            with suppress(OSError):
                for _ in range(200):  # Each refusal quotes its id, which makes 12 MB in all.
                    protocol.send_text(json.dumps({"id": "x" * 60_000}).encode())
                    line.sendall(b"".join(protocol.data_to_send()))
            party.play(3)
            eventually(lambda: sockets(server) == 3)
        assert '"level": "error"' not in server.log


def test_a_socket_that_answers_no_ping_is_dropped_and_quiet_ones_that_do_are_kept(sqlite_url):
    with Server(sqlite_url, preamble=HURRIED) as server, Party(server.url) as party:
        line, _ = never_reading(server, party.id)
        with line:
            eventually(lambda: sockets(server) == 4)
            eventually(lambda: sockets(server) == 3)
        party.play(3)


def test_only_long_messages_are_compressed(server):
    with Party(server.url) as party:
        socket, compressed = party.sockets[0], []
        (deflate,) = socket.raw.protocol.extensions
        decode = deflate.decode

        def note(frame, **limits):
            if frame.opcode is Opcode.TEXT:
                compressed.append(frame.rsv1)
            return decode(frame, **limits)

        socket.sync()
        deflate.decode = note
        for length in (9000, 7000):
            assert socket.ask({"id": "x" * length})["id"] == "x" * length
        assert compressed == [True, False]


def test_closed_sockets_and_rooms_are_freed_with_no_collector(sqlite_url):
    hasty = {"preamble": COUNTING_BY_REFERENCE_ALONE, "idle_room_seconds": "0.2"}
    with Server(sqlite_url, **hasty) as server:
        with Party(server.url, "heat", bots=1) as party:
            party.play(10)
            assert server.metric("living") == 4
        eventually(lambda: server.metric("living") == 0)
