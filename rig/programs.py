"""Finds the programs that the rig drives. Run alone, it prints the missing Debian packages."""

import os
import shutil
import socket
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_FOLDERS = [
    ("/usr/lib/postgresql", "*/bin"),
    ("/usr", "pgsql-*/bin"),
    ("/opt/homebrew/opt", "postgresql*/bin"),
    ("/usr", "sbin"),
    (sys.prefix, "geckodriver/bin"),
    (sys.prefix, "caddy/bin"),
    ("/Applications", "Google Chrome.app/Contents/MacOS"),
    (str(Path.home()), ".cache/ms-playwright/chromium-*/chrome-linux*"),
]

_CHROMIUM = ["chromium", "chromium-browser", "google-chrome", "chrome", "Google Chrome"]

PACKAGES = {
    "postgresql": ["initdb"],
    "chromium": _CHROMIUM,
    "chromium-headless-shell": ["chromium-headless-shell", *_CHROMIUM],
    "redis-server": ["redis-server", "valkey-server"],
    "pgbouncer": ["pgbouncer"],
    "nginx": ["nginx"],
    "caddy": ["caddy"],
    "npm": ["npm"],
    "firefox-esr": ["firefox-esr", "firefox"],
    "webkit2gtk-driver": ["WebKitWebDriver"],
    "xvfb": ["xvfb-run"],
    "xauth": ["xauth"],
}
"""Debian's packages, each with the names that its program goes by."""

# From conda-forge alone. Debian's are too old for the compose file, and for nginx's `resolve`.
COMPOSE = f"{sys.prefix}/docker-compose/bin/docker-compose"
RECENT_NGINX = f"{sys.prefix}/nginx/sbin/nginx"


def find(package: str) -> str | None:
    extra = [str(folder) for root, pattern in _FOLDERS for folder in Path(root).glob(pattern)]
    path = os.pathsep.join([os.environ.get("PATH", ""), *sorted(extra, reverse=True)])
    names = PACKAGES.get(package, [package])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def require(package: str) -> str:
    if not (program := find(package)):
        raise FileNotFoundError(f"This needs {package}. One run of scripts/test installs it.")
    return program


def free_port() -> int:
    """A port below the range that outgoing connections use, so it stays free across a restart."""
    while True:
        port = 10_000 + int.from_bytes(os.urandom(2)) % 22_000
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def eventually(check: Callable[[], T], seconds: float = 60) -> T:
    """The first truthy value of `check`. The time limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{check} did not come true")
        time.sleep(0.03)
    return value


if __name__ == "__main__":
    print(*(package for package in PACKAGES if not find(package)))
