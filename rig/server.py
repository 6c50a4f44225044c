"""`thieves-table serve` as a process that can be killed and started again."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import httpx

from rig.programs import eventually, free_port

COMMAND = [str(Path(sys.executable).with_name("thieves-table"))]


class Server:
    def __init__(
        self, database_url: str, command: Sequence[str] = COMMAND, **settings: str
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = list(command)
        self.settings = {"database_url": database_url, "rate_limits": "off", **settings}
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115 (closed on exit)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._log.close()

    def launch(self) -> None:
        inherited = {key: value for key, value in os.environ.items() if "THIEVES_" not in key}
        own = {f"THIEVES_{key.upper()}": value for key, value in self.settings.items()}
        self.process = subprocess.Popen(
            [*self.command, "serve", "--host", "127.0.0.1", "--port", str(self.port)],
            env=inherited | own,
            cwd=tempfile.gettempdir(),
            stdout=self._log,
            stderr=self._log,
        )

    def start(self) -> None:
        self.launch()
        eventually(self.is_ready)

    def is_ready(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"The server stopped:\n{self.log}")
        try:
            return HTTP.get(f"{self.url}/healthz").is_success
        except httpx.TransportError:
            return False

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait(30)

    @property
    def log(self) -> str:
        self._log.seek(0)
        return self._log.read()

    def metric(self, name: str) -> float:
        lines = HTTP.get(f"{self.url}/metrics").text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(name))


def new_http_client() -> httpx.Client:
    return httpx.Client(trust_env=False, verify=False, timeout=60)  # Loading CAs is slow.


HTTP = new_http_client()
