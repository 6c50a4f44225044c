"""nginx and Caddy on loopback, in front of servers."""

import os
import subprocess
import tempfile
from pathlib import Path
from typing import Self

from rig.programs import eventually, free_port, is_listening, require

DEPLOY = Path(__file__).parents[1] / "deploy"


class Front:
    """A proxy's process, with a folder and a port of its own."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="thieves-front-")
        self.folder, self.port = Path(self._folder.name), free_port()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()
        self._folder.cleanup()

    def _run(self, *command: str, **env: str) -> None:
        with (self.folder / "log").open("w") as log:
            self._process = subprocess.Popen(
                command, cwd=self.folder, env=env, stdout=log, stderr=log
            )
        eventually(lambda: self._process.poll() is not None or self._is_ready())
        if self._process.poll() is not None:
            raise RuntimeError(f"The proxy stopped:\n{self.log}")

    def _is_ready(self) -> bool:
        return is_listening(self.port)

    @property
    def log(self) -> str:
        return (self.folder / "log").read_text()


class Nginx(Front):
    """`site` is what belongs in the `http` block, with `${LISTEN}` for its address."""

    def __init__(self, site: str, program: str = "nginx") -> None:
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        site = site.replace("${LISTEN}", f"127.0.0.1:{self.port}")
        (self.folder / "nginx.conf").write_text(
            # With no workers, `user` is only looked up, and not every system has the default.
            "daemon off; master_process off; user daemon; pid nginx.pid; events {}\n"
            f"http {{ access_log off; {folders}\n{site}\n}}"
        )
        self._run(require(program), "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr")

    @classmethod
    def as_deployed(cls, nodes: str, program: str = "nginx") -> Self:
        return cls((DEPLOY / "nginx.conf.template").read_text().replace("${NODES}", nodes), program)

    @classmethod
    def passing(cls, port: int, directives: str = "", path: str = "/") -> Self:
        """With nginx's own defaults, but for `directives`. It strips `path`."""
        location = f"location {path} {{ proxy_pass http://127.0.0.1:{port}/; {directives} }}"
        return cls(f"server {{ listen ${{LISTEN}}; {location} }}")


class Caddy(Front):
    """`deploy/Caddyfile`, with certificates from Caddy's own authority, which nothing installs."""

    LOCAL = "default_bind 127.0.0.1\nlocal_certs\nocsp_stapling off\nauto_https disable_redirects\n"

    def __init__(self, *ports: int) -> None:
        super().__init__()
        self.url = f"https://localhost:{self.port}"
        self.authority = self.folder / "caddy/pki/authorities/local/root.crt"
        before, opening, after = (DEPLOY / "Caddyfile").read_text().partition("\n{\n")
        if "skip_install_trust" not in after or "admin off" not in after:
            raise RuntimeError("The Caddyfile would reach beyond its own folder and port.")
        (self.folder / "Caddyfile").write_text(before + opening + self.LOCAL + after)
        self._run(
            require("caddy"),
            "run",
            HTTPS_DOMAIN=f"localhost:{self.port}",
            NODES=" ".join(f"127.0.0.1:{port}" for port in ports),
            **dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), os.fspath(self.folder)),
        )

    def _is_ready(self) -> bool:
        return "certificate obtained successfully" in self.log and super()._is_ready()
