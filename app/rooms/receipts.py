"""Which actions a table has already taken, so that one sent again acts once."""

from collections import Counter

from msgspec.json import encode

from app.history.moves import read_input
from app.store import moves as stored
from app.store.database import Database
from app.tables.errors import conflict


class Receipts:
    def __init__(self, db: Database, table_id: str) -> None:
        self._db = db
        self._table_id = table_id
        self._seqs: dict[bytes, int] = {}
        self.free_actions: Counter[str] = Counter()

    async def load(self, last: int) -> None:
        columns = "guest_id", "action_id", "free"
        for row in await stored.between(self._db, self._table_id, 1, last, *columns):
            self.add(row["seq"], row["guest_id"], row["action_id"], row["free"])

    def add(self, seq: int, guest_id: str | None, action_id: bytes | None, free: bool) -> None:
        if guest_id and action_id is not None:
            self._seqs[guest_id.encode() + action_id] = seq
            self.free_actions[guest_id] += free

    async def find(
        self, guest_id: str, action_id: bytes, prompt: str, answer: object
    ) -> int | None:
        """The move that this action already made, if it made one."""
        if (seq := self._seqs.get(guest_id.encode() + action_id)) is None:
            return None
        first = read_input((await stored.at(self._db, self._table_id, seq, "input"))["input"])
        if first.prompt != prompt or not _same_json(first.answer, answer):
            raise conflict("id_reused", "You used that id for another move. Give each its own id.")
        return seq


def _same_json(first: object, second: object) -> bool:
    return first == second and encode(first, order="sorted") == encode(second, order="sorted")
