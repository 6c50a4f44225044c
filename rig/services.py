"""A throwaway PostgreSQL cluster, PgBouncer and Redis."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Self

from rig.programs import eventually, free_port, is_listening, require

_UNPRIVILEGED = "postgres" if os.geteuid() == 0 else None  # PostgreSQL and PgBouncer refuse root.


class Postgres:
    def __init__(self, *settings: str, within: Path | None = None) -> None:
        self._bin = Path(require("postgresql")).resolve().parent
        self._settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", *settings]
        self.folder = Path(tempfile.mkdtemp(prefix="thieves-postgres-", dir=within))
        self.port = free_port()

    def __enter__(self) -> Self:
        if _UNPRIVILEGED:
            shutil.chown(self.folder, _UNPRIVILEGED)
        self.run("initdb", "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self.running:
            self.crash()
        shutil.rmtree(self.folder)

    def run(self, program: str, *arguments: str) -> str:
        env = {"PGHOST": "127.0.0.1", "PGPORT": str(self.port), "PGUSER": "postgres", "LC_ALL": "C"}
        command = [str(self._bin / program), *arguments]
        return subprocess.check_output(
            command, user=_UNPRIVILEGED, cwd=self.folder, env=env, text=True
        )

    def session(self, url: str) -> subprocess.Popen[str]:
        """`psql`, whose transaction lasts until its input is closed."""
        command = [str(self._bin / "psql"), "--no-psqlrc", "-Atq", url]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def start(self) -> None:
        options = " ".join(f"-c {setting}" for setting in self._settings)
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-w", "-o", options)

    def crash(self) -> None:
        """Stop with no checkpoint, so that the next start has to recover from the log."""
        self.run("pg_ctl", "stop", "-D", "data", "-m", "immediate", "-w")

    def freeze(self) -> None:
        """Hold every process still, as a stalled disk or a paused machine does. Linux only."""
        self._signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self._signal(signal.SIGCONT)

    def _signal(self, number: int) -> None:
        os.kill(pid := self.pid, number)
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            with suppress(ProcessLookupError):
                os.kill(int(child), number)

    @property
    def running(self) -> bool:
        return (self.folder / "data/postmaster.pid").exists()

    @property
    def pid(self) -> int:
        return int((self.folder / "data/postmaster.pid").read_text().split()[0])

    def new_database(self, through: int | None = None) -> str:
        """Its URL, which may lead `through` the port of a proxy."""
        name = f"thieves_{secrets.token_hex(4)}"
        self.run("createdb", name)
        return f"postgresql://postgres@127.0.0.1:{through or self.port}/{name}"


class PgBouncer:
    """In transaction mode, lending its few connections in turn so that no client keeps one."""

    def __init__(self, postgres: Postgres) -> None:
        self._postgres = postgres
        self.port = free_port()

    def __enter__(self) -> Self:
        settings = self._postgres.folder / f"pgbouncer-{self.port}.ini"
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._postgres.port} user=postgres\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
        )
        command = [require("pgbouncer"), "--quiet", str(settings)]
        self._process = subprocess.Popen(command, user=_UNPRIVILEGED)
        eventually(lambda: is_listening(self.port))
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()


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
