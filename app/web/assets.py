"""The client's files, compressed once and served under a version that changes when they do."""

import asyncio
import gzip
import posixpath
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache, cached_property, partial
from hashlib import sha256
from importlib.resources.abc import Traversable
from pathlib import Path, PurePath
from string import Template

import brotli

from app.engine.ruleset import AnyRuleset
from app.languages.catalogs import SITE, Domain
from app.web import linker

MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
CODINGS: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=10),
    "gzip": partial(gzip.compress, mtime=0),
}
"""The best first. Browsers ask for Brotli only over HTTPS."""

UNLINKED = "ahead.js", "check.js", "link.js", "alerts/worker.js"
_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
_REMARK = re.compile(r"/\*.*?\*/|^ +", re.MULTILINE | re.DOTALL)


class Asset:
    """It is made in a thread, when it is first asked for."""

    def __init__(self, media_type: str, make: Callable[[], bytes]) -> None:
        self.media_type = media_type
        self._make = make
        self._made: dict[str | None, bytes] = {}
        self._turn = asyncio.Lock()

    async def content(self, coding: str | None = None) -> bytes:
        if coding not in self._made:
            async with self._turn:
                if coding not in self._made:
                    squeeze = CODINGS[coding] if coding else bytes
                    self._made[coding] = await asyncio.to_thread(lambda: squeeze(self._make()))
        return self._made[coding]


class Assets:
    """The `static` folder, and under `games/<id>/` the board that each plug-in brings."""

    def __init__(self, folder: Path, games: Collection[AnyRuleset]) -> None:
        shell = (folder / "index.html").read_text("utf-8")
        self.shell = Template(shell)
        self._own = own = dict(_files(folder, ""))
        found = dict(own)
        for rules in games:
            found |= _files(rules.board, f"games/{rules.about.id}/")
            found.setdefault(f"games/{rules.about.id}/emblem.svg", found["icon.svg"])
            found.setdefault(f"games/{rules.about.id}/style.css", b"")
        digest = sha256(shell.encode())
        for domain in SITE, *map(Domain, games):
            for catalog in sorted(domain.folder.glob("*.po")):
                digest.update(catalog.read_bytes())
        for name, content in sorted(found.items()):
            digest.update(name.encode() + content)
        self.version = digest.hexdigest()[:12]

        ours = [name for name in own if found[name] is own[name]]
        self.linked = {name for name in ours if name.endswith(".js") and name not in UNLINKED}
        self.module = cache(lambda name: linker.link(name, own[name]))
        folders = {"site", *(linker.folder_of(name) for name in found if "/" in name)}
        makers: dict[str, Callable[[], bytes]] = {
            **{name: partial(bytes, content) for name, content in found.items()},
            **{name: partial(self._sheet, name) for name in ours if name.endswith(".css")},
            **{name: partial(self._stand_in, name) for name in self.linked},
            **{f"linked/{folder}.js": partial(self._bundle, folder) for folder in folders},
        }
        self.files = {
            name: Asset(MEDIA_TYPES[PurePath(name).suffix], make) for name, make in makers.items()
        }

    @cached_property
    def styles(self) -> str:
        """The site's own, which stand in the shell so that its first answer can be drawn."""
        return self._sheet("core/site.css").decode()

    def _imported_by(self, entries: Iterable[str]) -> set[str]:
        seen, unseen = set[str](), set(entries)
        while unseen:
            seen |= unseen
            unseen = {one for name in unseen & self.linked for one in self.module(name).imports}
            unseen -= seen
        return seen

    def bundles_for(self, entries: Iterable[str]) -> list[str]:
        """The files that hold some modules and all that they import."""
        names = {f"linked/{self._home_of(name)}.js" for name in self._imported_by(entries)}
        return sorted(names & self.files.keys())

    @cached_property
    def _shared(self) -> set[str]:
        """What every table needs. Any other page is a step on the way to one."""
        kit = (name for name in self.linked if name.startswith(("core/", "kit/")))
        return self._imported_by(["main.js", "table/page.js", *kit])

    def _home_of(self, name: str) -> str:
        return "site" if name in self._shared else linker.folder_of(name)

    def _bundle(self, home: str) -> bytes:
        names = sorted(name for name in self.linked if self._home_of(name) == home)
        return linker.bundle([self.module(name) for name in names]).encode()

    def _stand_in(self, name: str) -> bytes:
        return self.module(name).stand_in.encode()

    def _sheet(self, name: str) -> bytes:
        """With the sheets that it imports in their places."""

        def imported(match: re.Match[str]) -> str:
            return self._sheet(posixpath.normpath(f"{name}/../{match[1]}")).decode()

        text = self._own[name].decode().replace("\r", "")
        return _IMPORT.sub(imported, _REMARK.sub("", text)).encode()


def _files(folder: Traversable, prefix: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir() if folder.is_dir() else ():
        if entry.is_dir():
            yield from _files(entry, f"{prefix}{entry.name}/")
        elif PurePath(entry.name).suffix in MEDIA_TYPES:
            yield prefix + entry.name, entry.read_bytes()
