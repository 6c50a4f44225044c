"""A throwaway PostgreSQL cluster, and a throwaway Redis."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Self

from rig.programs import eventually, free_port, is_listening, require


class Postgres:
    def __init__(self, *settings: str) -> None:
        self._bin = Path(require("postgresql")).resolve().parent
        self._user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses root.
        self._settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", *settings]
        self.folder = Path(tempfile.mkdtemp(prefix="thieves-postgres-"))
        self.port = free_port()

    def __enter__(self) -> Self:
        if self._user:
            shutil.chown(self.folder, self._user)
        self.run("initdb", "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if (self.folder / "data/postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)

    def run(self, program: str, *arguments: str) -> str:
        env = {"PGHOST": "127.0.0.1", "PGPORT": str(self.port), "PGUSER": "postgres", "LC_ALL": "C"}
        command = [str(self._bin / program), *arguments]
        return subprocess.check_output(
            command, user=self._user, cwd=self.folder, env=env, text=True
        )

    def start(self) -> None:
        options = " ".join(f"-c {setting}" for setting in self._settings)
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-w", "-o", options)

    def crash(self) -> None:
        """Stop with no checkpoint, so that the next start has to recover from the log."""
        self.run("pg_ctl", "stop", "-D", "data", "-m", "immediate", "-w")

    @property
    def pid(self) -> int:
        return int((self.folder / "data/postmaster.pid").read_text().split()[0])

    def new_database(self) -> str:
        name = f"thieves_{secrets.token_hex(4)}"
        self.run("createdb", name)
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"


class Redis:
    def __init__(self) -> None:
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        command = [require("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port)]
        self._process = subprocess.Popen([*command, "--save", ""], stdout=subprocess.DEVNULL)
        eventually(lambda: is_listening(self.port))

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()
