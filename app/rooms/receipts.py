"""Which actions a table has already taken, so that one sent again acts once."""

from collections import Counter

from msgspec.json import encode

from app.engine import say
from app.history.moves import Receipt, read_input
from app.store import moves as stored
from app.store.database import Database
from app.tables.errors import conflict, too_many

MOST_FREE_ACTIONS = 1000


class Receipts:
    def __init__(self, db: Database, table_id: str) -> None:
        self._db = db
        self._table_id = table_id
        self._seqs: dict[bytes, int] = {}
        self._free_actions: Counter[str] = Counter()

    async def load(self, last: int) -> None:
        columns = "guest_id", "action_id", "free"
        for row in await stored.between(self._db, self._table_id, 1, last, *columns):
            self.add(row["seq"], row["guest_id"], row["action_id"], row["free"])

    def add(self, seq: int, guest_id: str | None, action_id: bytes | None, free: bool) -> None:
        if guest_id and action_id is not None:
            self._seqs[guest_id.encode() + action_id] = seq
            self._free_actions[guest_id] += free

    def require_quota(self, guest_id: str) -> None:
        """For one more free action. An undo is one."""
        if self._free_actions[guest_id] >= MOST_FREE_ACTIONS:
            raise too_many(
                say("You have used all your free actions in this game. Play on without.")
            )

    async def find(self, receipt: Receipt, prompt: str, answer: object) -> int | None:
        """The move that this action already made, if it made one."""
        if (seq := self._seqs.get(receipt.guest_id.encode() + receipt.action_id)) is None:
            return None
        first = read_input((await stored.at(self._db, self._table_id, seq, "input"))["input"])
        if first.prompt != prompt or not _same_json(first.answer, answer):
            raise conflict("id_reused", "You used that id for another move. Give each its own id.")
        return seq


def _same_json(first: object, second: object) -> bool:
    return first == second and encode(first, order="sorted") == encode(second, order="sorted")
