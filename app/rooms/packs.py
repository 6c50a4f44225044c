"""The packs that tables are dealt from, and their catalogs of cards.

Neither changes once stored: its id is its hash. A pack is read through its game's upgrades.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from cachetools import LRUCache
from msgspec.json import decode, encode
from msgspec.structs import replace

from app.cluster.clock import Clock
from app.engine import Pack, Setup, say, verbatim
from app.engine.ruleset import AnyRuleset
from app.games import GAMES
from app.history.cards import as_played
from app.rooms.faults import FaultError, reported
from app.store import packs as stored
from app.store.database import Database
from app.store.schema import USE_NOTED_EVERY_MS
from app.tables.errors import invalid
from app.tables.record import PackRef, Table

PACKS_IN_MEMORY = 64


def canonical(pack: Pack) -> bytes:
    return pack.model_dump_json().encode()


def _id_of(content: bytes, version: int = 1) -> str:
    # The same bytes may mean something else in another version.
    return sha256(content if version == 1 else b"%d:%b" % (version, content)).hexdigest()[:32]


@dataclass(slots=True)
class _Opened:
    pack: Pack
    outdated: bool
    """It was stored under an earlier state version."""
    catalog: bytes | None = None
    catalog_id: str | None = None
    """Set once today's catalog of it is in the database."""
    catalog_stored_at: int = 0


class Packs:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock
        self._house: dict[str, tuple[PackRef, int]] = {}
        """Each game's own pack, and when it was stored."""
        self._opened: LRUCache[str, _Opened] = LRUCache(PACKS_IN_MEMORY)
        self._turn = asyncio.Lock()
        """A large pack takes 100 ms to read, so that is done in a thread, and once."""

    async def keep(self, ruleset: AnyRuleset, pack: Pack, owner: str | None) -> PackRef:
        return await self.keep_json(ruleset, pack.name, canonical(pack), owner)

    async def keep_json(
        self, ruleset: AnyRuleset, name: str, content: bytes, owner: str | None
    ) -> PackRef:
        pack_id = _id_of(content, version := ruleset.state_version)
        row = {"game": ruleset.about.id, "name": name, "content": content, "version": version}
        changes = stored.add(self._db, self._clock.now(), id=pack_id, **row)
        if owner:
            changes.append(stored.give(self._db, pack_id, owner))
        await self._db.write(*changes)
        return PackRef(pack_id, name, house=owner is None)

    async def house(self, ruleset: AnyRuleset) -> PackRef:
        game = ruleset.about.id
        if game not in self._house or self._may_be_pruned(self._house[game][1]):
            pack = await self.keep(ruleset, ruleset.house_pack, owner=None)
            self._house[game] = pack, self._clock.now()
        return self._house[game][0]

    def _may_be_pruned(self, stored_at: int) -> bool:
        return self._clock.now() - stored_at > USE_NOTED_EVERY_MS

    async def choose(self, ruleset: AnyRuleset, pack_id: str | None, guest_id: str) -> PackRef:
        if pack_id is None:
            return await self.house(ruleset)
        owned = {row["id"]: row for row in await stored.owned(self._db, guest_id)}
        title = verbatim(ruleset.about.title)
        if not (row := owned.get(pack_id)):
            message = say("You have no such pack for {game}. Upload it first.", game=title)
        elif row["game"] != ruleset.about.id:
            other = (
                verbatim(GAMES[row["game"]].about.title)
                if row["game"] in GAMES
                else say("another game")
            )
            message = say(
                "“{pack}” is a pack for {other}. Choose one for {game}.",
                pack=verbatim(row["name"]),
                other=other,
                game=title,
            )
        else:
            return PackRef(pack_id, row["name"], house=False)
        raise invalid("unknown_pack", message)

    async def setup(self, table: Table) -> Setup[Any, Any]:
        options = table.ruleset.options_type.model_validate(table.upgraded_options())
        return Setup(len(table.seats), (await self._open(table)).pack, options)

    async def fix_for_play(self, draft: Table) -> Setup[Any, Any]:
        """Give a table that is being dealt its pack, options and catalog in today's version."""
        ruleset, setup, opened = draft.ruleset, await self.setup(draft), await self._open(draft)
        if not opened.catalog_id or self._may_be_pruned(opened.catalog_stored_at):
            catalog, now = await self._catalog(draft), self._clock.now()
            await self._db.write(*stored.add_catalog(self._db, now, _id_of(catalog), catalog))
            opened.catalog_id, opened.catalog_stored_at = _id_of(catalog), now
        if opened.outdated:
            draft.pack = replace(draft.pack, id=(await self.keep(ruleset, opened.pack, None)).id)
        draft.catalog = opened.catalog_id
        draft.set_options(setup.options.model_dump(mode="json"))
        return setup

    async def cards(self, table: Table) -> bytes:
        """Today's catalog of a table's pack. A game that is over keeps the words that it had."""
        today = b"[]"
        if table.installed:
            # The stored catalog can stand in for one that cannot be made.
            spared = (FaultError,) if table.catalog else ()
            with suppress(*spared), reported(table.game, "upgrade"):
                today = await self._catalog(table)
                if not table.over or table.catalog == _id_of(today):
                    return today
        if not table.catalog:
            return today
        played = await stored.catalog(self._db, table.catalog)
        return encode(as_played(decode(played), decode(today)))

    async def _catalog(self, table: Table) -> bytes:
        opened = await self._open(table)
        if not opened.catalog:
            async with self._turn:
                opened.catalog = opened.catalog or encode(
                    await asyncio.to_thread(table.ruleset.catalog, opened.pack)
                )
        return opened.catalog

    async def _open(self, table: Table) -> _Opened:
        pack_id = table.pack.id
        if pack_id not in self._opened:
            async with self._turn:
                if pack_id not in self._opened:
                    kept = await stored.content(self._db, pack_id)
                    self._opened[pack_id] = await asyncio.to_thread(_read, table.ruleset, *kept)
        return self._opened[pack_id]


def _read(ruleset: AnyRuleset, content: bytes, version: int) -> _Opened:
    if outdated := version != ruleset.state_version:
        content = encode(ruleset.upgraded_pack(decode(content), version))
    return _Opened(ruleset.pack_type.model_validate_json(content), outdated)
