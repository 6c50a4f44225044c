"""The client's files, compressed once and served under a version that changes when they do."""

import gzip
from hashlib import sha256
from pathlib import Path
from string import Template
from typing import NamedTuple

MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


class Asset(NamedTuple):
    media_type: str
    plain: bytes
    gzipped: bytes


class Assets:
    def __init__(self, folder: Path) -> None:
        shell = (folder / "index.html").read_text("utf-8")
        self.shell = Template(shell)
        self.files: dict[str, Asset] = {}
        digest = sha256(shell.encode())
        for path in sorted(folder.rglob("*")):
            if media_type := MEDIA_TYPES.get(path.suffix):
                name, content = path.relative_to(folder).as_posix(), path.read_bytes()
                self.files[name] = Asset(media_type, content, gzip.compress(content, mtime=0))
                digest.update(name.encode() + content)
        self.version = digest.hexdigest()[:12]
