"""A room's chat: saying, editing, striking and reading back."""

from math import inf

from app.cluster.node import Node
from app.engine import Wording, say
from app.history import lines
from app.history.scrollback import ChatPage, chat_page
from app.rooms.journal import Journal, News
from app.store import chat as stored
from app.tables import chat
from app.tables.errors import conflict, forbidden, too_many

MOST_CHAT = 10_000


class Talk:
    def __init__(self, node: Node, journal: Journal) -> None:
        self._node = node
        self._journal = journal

    async def say(
        self, guest_id: str | None, text: str, to: int | None, channel: chat.Kind
    ) -> News:
        return await self._add(chat.compose(self._journal.table, guest_id, text, to, channel))

    async def say_for_bot(self, seat: int, line: Wording) -> News:
        if self._journal.said >= MOST_CHAT // 2:
            raise too_many("The rest of this table's chat is kept for people.")
        return await self._journal.commit_chat(chat.for_bot(self._journal.table, seat, line))

    async def _add(self, said: chat.Said) -> News:
        if self._node.policy.quotas and self._journal.said >= MOST_CHAT:
            raise too_many(say("This table's chat is full."))
        return await self._journal.commit_chat(said)

    async def write(self, guest_id: str, message_id: str, text: str, *, closing: bool) -> News:
        """Add a passage or edit it. Since its author chooses the id, it can be sent twice."""
        table = self._journal.table
        said = chat.compose(table, guest_id, text, None, "closing" if closing else "story")
        if not (old := await stored.find(self._node.db, table.id, message_id)):
            return await self._add({**said, "id": message_id})
        if old["guest_id"] != guest_id or old["channel"] not in chat.PASSAGES:
            raise forbidden("not_author", say("Only its author can edit a passage of the story."))
        if not old["text"]:
            raise conflict("struck", say("That passage has been struck from the story."))
        if old["text"] == text:
            return News(table)
        draft = table.copy()
        draft.chat_edition += 1
        return await self._journal.commit_table(draft, stored.edit(table.id, old["number"], text))

    async def strike(self, guest_id: str, message_id: str) -> News:
        draft = self._journal.table.copy()
        draft.require_seat(guest_id)
        draft.chat_edition += 1
        if line := lines.ID.fullmatch(message_id):
            draft.log_edition += 1
            changes = [await lines.striking(self._node.db, draft.id, *map(int, line.groups()))]
        else:
            changes = [stored.blank(draft.id, id=message_id, channel=one) for one in chat.PASSAGES]
        return await self._journal.commit_table(draft, *changes)

    async def page(
        self, guest_id: str | None, cursor: str | None, limit: int, most_bytes: float = inf
    ) -> ChatPage:
        table, last = self._journal.table, self._journal.said
        return await chat_page(self._node.db, table, last, guest_id, cursor, limit, most_bytes)
