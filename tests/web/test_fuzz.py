import json
import os
import subprocess
import sys
from pathlib import Path

from app.engine import Rng
from rig.client import random_action
from rig.party import Party
from rig.server import Server

ODDITIES = [
    *[
        None,
        True,
        0,
        -1,
        2**64,
        1.5,
        float("nan"),
        float("inf"),
        "",
        "0",
        "\x00",
        "\ud800",
        "x" * 5000,
    ],
    *[[], [[]], ["0", "0"], [None], {}, {"": {}}, "act", "chat", "story", "{seat:9}"],
]


def test_schemathesis_finds_no_server_error_and_no_undocumented_answer(sqlite_url, tmp_path):
    with Server(sqlite_url) as server, Party(server.url, "heat") as party:
        over = party.host.post("/tables", game="heat", bot_delay_ms=0)["id"]
        for action in ("bots", "bots", "start"):
            party.host.post(f"/tables/{over}/{action}")
        party.host.post(f"/tables/{over}/votes", motion="abandon")
        (tmp_path / "schemathesis.toml").write_text(f"""
            [[operations]]
            include-path-regex = "/tables/"
            parameters = {{ table_id = "{party.id}" }}
            [[operations]]
            include-path-regex = "/replays/"
            parameters = {{ table_id = "{over}" }}
        """)
        command = [
            *[Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"],
            *["--header", f"Authorization: Bearer {party.host.token}", "--seed", "1"],
            *["--checks", "not_a_server_error,status_code_conformance,response_schema_conformance"],
            *["--phases", "fuzzing", "--max-examples", os.environ.get("FUZZ_EXAMPLES", "12")],
            *["--exclude-name", "DELETE /api/v1/guests/me"],  # It would sign the fuzzer out.
        ]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout[-6000:]
        assert '"level": "error"' not in server.log
        assert party.players[1].get(f"{party.path}/view")["seat"] == 1


def garble(value, rng):
    if isinstance(value, dict) and value and rng.chance(0.9):
        key = rng.choice(list(value))
        rest = {other: inner for other, inner in value.items() if other != key}
        return rest if rng.chance(0.15) else rest | {key: garble(value[key], rng)}
    return rng.choice(ODDITIES)


def test_a_garbled_message_never_drops_a_socket_or_a_table(server, game_id):
    rng = Rng(game_id)
    with Party(server.url, game_id) as party:
        party.host.call("PUT", f"{party.path}/pause", on=True)
        for _ in range(15):
            socket, _ = party.next_action()
            for _ in range(20):
                chat = {"type": "chat", "text": "Hi", "to": 1, "channel": "talk"}
                text = json.dumps(
                    garble(random_action(socket.view, rng) if rng.chance(0.7) else chat, rng)
                )
                socket.raw.send(text[: rng.below(len(text))] if rng.chance(0.1) else text)
            socket.sync()
            party.reach(socket.seq)
            party.play(1)
        codes = {m["code"] for s in party.sockets for m in s.messages if m["type"] == "error"}
        assert (
            {"bad_message"}
            < codes
            <= {"bad_message", "invalid_answer", "stale_prompt", "id_reused"}
        )
        assert party.sockets[0].seq >= 15
