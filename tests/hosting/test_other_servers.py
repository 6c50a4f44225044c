"""`app.asgi:app` under servers that know nothing of it."""

import os
import subprocess
import sys

import pytest
from websockets.exceptions import ConnectionClosed

from rig.client import Caller
from rig.party import Party
from rig.programs import eventually, free_port, is_listening

ARGUMENTS = {"hypercorn": "--bind 127.0.0.1:{}", "uvicorn": "--log-level warning --port {}"}


@pytest.fixture(params=ARGUMENTS)
def url(request, sqlite_url, tmp_path):
    port, log = free_port(), tmp_path / "log"
    command = [sys.executable, "-m", request.param, "app.asgi:app"]
    command += ARGUMENTS[request.param].format(port).split()
    settings = os.environ | {"THIEVES_DATABASE_URL": sqlite_url, "THIEVES_RATE_LIMITS": "off"}
    with log.open("w") as errors, subprocess.Popen(command, env=settings, stderr=errors) as server:
        try:
            eventually(lambda: is_listening(port))
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()
    assert '"level": "error"' not in log.read_text()


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.next("never")
    return closed.value.rcvd.code


def test_a_game_with_a_bot_is_played_and_replayed_and_sockets_keep_their_limits(url):
    with Party(url, "heat", people=2, bots=1) as party:
        party.play()
        last = party.sockets[0].seq
        assert party.host.get(f"/replays/{party.id}/frames/{last}?seat=0")["view"] == party.view

        party.sockets[1].raw.send("x" * (2**16 + 1))
        assert close_code(party.sockets[1]) == 1009

    stranger = Caller(url).connect("0" * 32)
    assert (stranger.first["code"], close_code(stranger)) == ("not_found", 4404)
