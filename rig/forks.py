"""Commands forked from a process that has done their imports, which are most of a start."""

import multiprocessing
import os
import sys
import tempfile
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from typing import cast

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["rig.warm"])


class Fork:
    """As much of `subprocess.Popen` as a `Server` uses."""

    def __init__(self, preamble: str, arguments: list[str], env: dict[str, str], log: str) -> None:
        self._process = _CONTEXT.Process(target=_run, args=(preamble, arguments, env, log))
        self._process.start()
        assert self._process.pid
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float | None = None) -> None:
        self._process.join(timeout)
        if self._process.is_alive():
            raise TimeoutError("The server is still running.")


def _run(preamble: str, arguments: list[str], env: dict[str, str], log: str) -> None:
    with Path(log).open("a") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
            cast(TextIOWrapper, stream).reconfigure(line_buffering=True)
    os.environ.clear()
    os.environ.update(env)
    os.chdir(tempfile.gettempdir())
    exec(preamble, {})
    import_module("app.cli.main").cli(arguments)
