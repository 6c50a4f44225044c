"""The packs that tables are dealt from. A stored pack never changes: its id is its hash."""

from hashlib import sha256
from typing import Any

from app.engine import Pack, Setup
from app.engine.ruleset import AnyRuleset
from app.store import packs as stored
from app.store.database import Database
from app.tables.errors import invalid
from app.tables.record import PackRef, Table

PACKS_IN_MEMORY = 64


def canonical(pack: Pack) -> bytes:
    return pack.model_dump_json().encode()


class Packs:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._house: dict[str, PackRef] = {}
        self._parsed: dict[str, Pack] = {}

    async def keep(self, pack: Pack, owner: str | None) -> PackRef:
        content = canonical(pack)
        pack_id = sha256(content).hexdigest()[:32]
        changes = [stored.add(self._db, pack_id, pack.game, pack.name, content)]
        if owner:
            changes.append(stored.give(self._db, pack_id, owner))
        await self._db.write(*changes)
        return PackRef(pack_id, pack.name, house=owner is None)

    async def house(self, ruleset: AnyRuleset) -> PackRef:
        game = ruleset.about.id
        if game not in self._house:
            self._house[game] = await self.keep(ruleset.house_pack, owner=None)
        return self._house[game]

    async def choose(self, ruleset: AnyRuleset, pack_id: str | None, guest_id: str) -> PackRef:
        if pack_id is None:
            return await self.house(ruleset)
        for row in await stored.owned(self._db, guest_id):
            if (row["id"], row["game"]) == (pack_id, ruleset.about.id):
                return PackRef(pack_id, row["name"], house=False)
        message = f"You have no such pack for {ruleset.about.title}. Upload it first."
        raise invalid("unknown_pack", message)

    async def of(self, table: Table) -> Pack:
        pack = self._parsed.pop(table.pack.id, None)
        if pack is None:
            content = await stored.content(self._db, table.pack.id)
            pack = table.ruleset.pack_type.model_validate_json(content)
        self._parsed[table.pack.id] = pack  # Last in the dict is last to be dropped.
        if len(self._parsed) > PACKS_IN_MEMORY:
            del self._parsed[next(iter(self._parsed))]
        return pack

    async def setup(self, table: Table) -> Setup[Any, Any]:
        options = table.ruleset.options_type.model_validate(table.rules.options)
        return Setup(len(table.seats), await self.of(table), options)
