"""Requests to one server. None follows a redirect or goes through the environment's proxy."""

import json
import socket
import ssl
from collections.abc import Mapping
from contextlib import closing
from email.message import Message
from http.client import HTTPConnection, HTTPSConnection
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from websockets.sync.client import ClientConnection, connect

from app.web.limits import LARGEST_BODY

PATIENCE_SECONDS = 20


class Answer(NamedTuple):
    status: int
    headers: Message
    text: str

    @property
    def json(self) -> dict[str, Any]:
        """Empty if something else has answered in the server's place."""
        try:
            parsed = json.loads(self.text)
        except ValueError:
            return {}
        return parsed if isinstance(parsed, dict) else {}

    @property
    def error(self) -> dict[str, Any]:
        error = self.json.get("error")
        return error if isinstance(error, dict) else {}


class Probe:
    def __init__(self, url: str, tls: ssl.SSLContext) -> None:
        parts = urlsplit(url)
        self.url, self.host, self.root = url, parts.netloc, parts.path
        self.origin = f"{parts.scheme}://{parts.netloc}"
        self.tls = tls if parts.scheme == "https" else None
        self._address = parts.hostname, parts.port or (443 if self.tls else 80)

    def ask(
        self, method: str, path: str, headers: Mapping[str, str] = {}, body: object = None
    ) -> Answer:
        connection = (
            HTTPSConnection(self.host, timeout=PATIENCE_SECONDS, context=self.tls)
            if self.tls
            else HTTPConnection(self.host, timeout=PATIENCE_SECONDS)
        )
        if body is not None:
            headers = {**headers, "Content-Type": "application/json"}
        with closing(connection):
            content = None if body is None else json.dumps(body)
            connection.request(method, self.root + path, content, headers)
            response = connection.getresponse()
            text = response.read(LARGEST_BODY).decode(errors="replace")
            return Answer(response.status, response.headers, text)

    def open_socket(self, path: str, headers: Mapping[str, str]) -> ClientConnection:
        line = socket.create_connection(self._address, PATIENCE_SECONDS)
        line.settimeout(None)
        return connect(
            self.url.replace("http", "ws", 1) + path,
            ssl=self.tls,
            additional_headers=headers,
            sock=line,
            open_timeout=PATIENCE_SECONDS,
        )
