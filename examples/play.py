"""Join a table and play it at random: `python examples/play.py INVITE_LINK [NAME]`.

It needs httpx, jsonpatch and websockets. It knows no rules: the prompts say what is legal.
"""

import json
import random
import sys
import uuid
from typing import Any

import httpx
import jsonpatch
from websockets.sync.client import connect


def answer_for(field: dict[str, Any]) -> Any:
    if field["type"] == "pick":
        return random.sample([option["value"] for option in field["options"]], field["min"])
    return field["min"] if field["type"] == "number" else "?" * field["min"]


def play(link: str, name: str = "Robin") -> None:
    server, _, table = link.partition("/t/")
    api = f"{server}/api/v1"
    guest = httpx.post(f"{api}/guests", json={"name": name}).raise_for_status().json()
    headers = {"Authorization": f"Bearer {guest['token']}"}
    httpx.post(f"{api}/tables/{table}/seats", headers=headers, json={}).raise_for_status()

    view, moving = None, False
    with connect(
        f"ws{api.removeprefix('http')}/tables/{table}/ws", additional_headers=headers
    ) as socket:
        for frame in socket:
            message = json.loads(frame)
            if message["type"] == "snapshot":
                view = message["view"]
            elif message["type"] == "patch":
                view = jsonpatch.apply_patch(view, message["ops"])
            elif message["type"] in ("ack", "error"):
                moving = False
            if not view or moving:
                continue
            if view["result"]:
                print("Winning seats:", view["result"]["winners"])
                return
            if awaited := [prompt for prompt in view["prompts"] if prompt["awaited"]]:
                prompt = random.choice(awaited)
                answer = {field["name"]: answer_for(field) for field in prompt["fields"]}
                move = {"type": "act", "id": uuid.uuid4().hex, "prompt": prompt["id"]}
                socket.send(json.dumps(move | {"answer": answer}))
                moving = True


if __name__ == "__main__":
    play(*sys.argv[1:])
