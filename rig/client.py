"""A guest over REST, and a socket that keeps every message and applies every patch."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, Self

import httpx
import jsonpatch
from msgspec.json import decode, encode
from websockets.sync.client import connect

from app.engine import Rng
from rig.server import new_http_client

Json = dict[str, Any]

_action_ids = count()


def random_answer(prompt: Json, rng: Rng) -> Json:
    """From the prompt as it is sent, so that this client knows only the public interface."""

    def value(field: Json) -> object:
        size = rng.between(field["min"], min(field["max"], field["min"] + 10))
        if field["type"] == "pick":
            return rng.sample((option["value"] for option in field["options"]), size)
        return size if field["type"] == "number" else "x" * size

    return {field["name"]: value(field) for field in prompt["fields"]}


def random_action(view: Json | None, rng: Rng) -> Json | None:
    """An answer to one of the view's awaited prompts, if it has any."""
    if not view or not (awaited := [prompt for prompt in view["prompts"] if prompt["awaited"]]):
        return None
    prompt = rng.choice(awaited)
    answer = random_answer(prompt, rng)
    return {"type": "act", "id": f"a{next(_action_ids)}", "prompt": prompt["id"], "answer": answer}


def patched(view: Json, ops: list[Json]) -> Any:
    copy = decode(encode(view))  # Many times quicker than jsonpatch's deep copy.
    return jsonpatch.apply_patch(copy, ops, in_place=True)


class Caller:
    """A guest, or a stranger if it has no name."""

    def __init__(self, url: str, name: str | None = None, token: str | None = None) -> None:
        self.url, self.token, self.id = url, token, None
        self._http = new_http_client()
        if name:
            guest = self.post("/guests", name=name)
            self.token, self.id = guest["token"], guest["id"]

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def request(self, method: str, path: str, /, **options: Any) -> httpx.Response:
        headers = self.headers | options.pop("headers", {})
        self._http.cookies.clear()
        return self._http.request(method, f"{self.url}/api/v1{path}", headers=headers, **options)

    def call(self, method: str, path: str, /, **body: Any) -> Any:
        response = self.request(method, path, json=None if method == "GET" else body)
        if not response.is_success:
            raise RuntimeError(f"{method} {path}: {response.status_code} {response.text}")
        return response.json() if response.content else None

    def get(self, path: str) -> Any:
        return self.call("GET", path)

    def post(self, path: str, /, **body: Any) -> Any:
        return self.call("POST", path, **body)

    def refusal(self, method: str, path: str, /, **body: Any) -> tuple[int, str | None]:
        response = self.request(method, path, json=None if method == "GET" else body)
        return response.status_code, None if response.is_success else response.json()["error"][
            "code"
        ]

    def connect(self, table_id: str, query: str = "", **headers: str) -> "Socket":
        url = f"ws{self.url[4:]}/api/v1/tables/{table_id}/ws{query}"
        return Socket(url, self.headers | headers)


class Socket:
    def __init__(self, url: str, headers: dict[str, str]) -> None:
        self.raw = connect(url, additional_headers=headers, proxy=None, max_queue=None).__enter__()
        self.messages: list[Json] = []
        self.frames: dict[int, Json] = {}
        """What this socket was shown at each move, in the shape of a replay's frame."""
        self.view: Any = None
        self.seq: Any = None
        self.seat: int | None = None
        self.table: Json = {}
        self.first = self.receive()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.raw.close()

    def send(self, message: object) -> None:
        self.raw.send(json.dumps(message))

    def receive(self, timeout: float = 60) -> Json:
        message: Json = json.loads(self.raw.recv(timeout))
        self.messages.append(message)
        self.table = message.get("table", self.table)
        if message["type"] == "snapshot":
            self.view, self.seq, self.seat = message["view"], message["seq"], message["seat"]
            if self.seq == 0:
                self.frames[0] = {"seq": 0, "view": self.view, "events": message["log"]}
        elif message["type"] == "patch":
            if message["seq"] != self.seq + 1:
                raise RuntimeError(f"Move {message['seq']} came after move {self.seq}.")
            self.view, self.seq = patched(self.view, message["ops"]), message["seq"]
            self.frames[self.seq] = {
                "seq": self.seq,
                "view": self.view,
                "events": message["events"],
            }
        return message

    def until(self, holds: Callable[[Self], object]) -> None:
        while not holds(self):
            self.receive()

    def next(self, *types: str) -> Json:
        while (message := self.receive())["type"] not in types:
            pass
        return message

    def ask(self, message: object) -> Json:
        self.send(message)
        return self.next("ack", "error")

    def sync(self) -> None:
        """Read all that the server has sent so far."""
        self.send({"type": "ping"})
        self.next("pong")

    def reach(self, seq: int) -> None:
        self.until(lambda socket: socket.seq is not None and socket.seq >= seq)
