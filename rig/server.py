"""`thieves-table serve` as a process that can be killed and started again."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar, Self

import httpx

from rig.forks import Fork
from rig.programs import eventually, free_port

COMMAND = [str(Path(sys.executable).with_name("thieves-table"))]


class Server:
    """`preamble` is Python that the usual command's process is to run first."""

    forks: ClassVar[bool] = False
    """Start the usual command by a fork. Benchmarks do not, because forks share their memory."""
    usual_settings: ClassVar[dict[str, str]] = {}

    def __init__(
        self,
        database_url: str,
        command: Sequence[str] = COMMAND,
        preamble: str = "",
        **settings: str,
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command, self.preamble = list(command), preamble
        usual = {"database_url": database_url, "rate_limits": "off", "alert_hosts": "none"}
        self.settings = usual | self.usual_settings | settings
        self._log = tempfile.NamedTemporaryFile("a+")  # noqa: SIM115 (closed on exit)

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            if hasattr(self, "process"):
                self.kill()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._log.close()

    def launch(self) -> None:
        inherited = {key: value for key, value in os.environ.items() if "THIEVES_" not in key}
        own = {f"THIEVES_{key.upper()}": value for key, value in self.settings.items()}
        arguments = ["serve", "--host", "127.0.0.1", "--port", str(self.port)]
        self.process: Fork | subprocess.Popen[bytes]
        if self.preamble or (self.forks and self.command == COMMAND):
            self.process = Fork(self.preamble, arguments, inherited | own, self._log.name)
            return
        self.process = subprocess.Popen(
            [*self.command, *arguments],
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
