"""The client's files, compressed once and served under a version that changes when they do."""

import gzip
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from importlib.resources.abc import Traversable
from pathlib import Path, PurePath
from string import Template

from app.engine.ruleset import AnyRuleset
from app.languages.catalogs import SITE, Domain

MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


@dataclass(frozen=True)
class Asset:
    media_type: str
    plain: bytes

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.plain, mtime=0)


class Assets:
    """The `static` folder, and under `games/<id>/` the board that each plug-in brings."""

    def __init__(self, folder: Path, games: Collection[AnyRuleset]) -> None:
        shell = (folder / "index.html").read_text("utf-8")
        self.shell = Template(shell)
        found = dict(_files(folder, ""))
        for rules in games:
            found |= _files(rules.board, f"games/{rules.about.id}/")
            found.setdefault(f"games/{rules.about.id}/emblem.svg", found["icon.svg"])
        self.files: dict[str, Asset] = {}
        digest = sha256(shell.encode())
        for domain in SITE, *map(Domain, games):
            for catalog in sorted(domain.folder.glob("*.po")):
                digest.update(catalog.read_bytes())
        for name, file in sorted(found.items()):
            if media_type := MEDIA_TYPES.get(PurePath(name).suffix):
                content = file.read_bytes()
                self.files[name] = Asset(media_type, content)
                digest.update(name.encode() + content)
        self.version = digest.hexdigest()[:12]


def _files(folder: Traversable, prefix: str) -> Iterator[tuple[str, Traversable]]:
    for entry in folder.iterdir() if folder.is_dir() else ():
        if entry.is_dir():
            yield from _files(entry, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, entry
