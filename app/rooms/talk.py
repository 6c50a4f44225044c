"""A room's chat: saying, striking and reading back."""

from app.cluster.node import Node
from app.history.scrollback import ChatPage, chat_page
from app.rooms.journal import Journal, News
from app.store import chat as stored
from app.tables import chat
from app.tables.errors import too_many

MOST_CHAT = 10_000


class Talk:
    def __init__(self, node: Node, journal: Journal) -> None:
        self._node = node
        self._journal = journal

    async def say(
        self, guest_id: str | None, text: str, to: int | None, channel: chat.Kind
    ) -> News:
        journal = self._journal
        if self._node.policy.quotas and journal.said >= MOST_CHAT:
            raise too_many("This table's chat is full.")
        return await journal.commit_chat(chat.compose(journal.table, guest_id, text, to, channel))

    async def strike(self, guest_id: str, message_id: str) -> News:
        draft = self._journal.table.copy()
        draft.require_seat(guest_id)
        draft.chat_edition += 1
        blanked = stored.blank(draft.id, id=message_id, channel="story")
        return await self._journal.commit_table(draft, blanked)

    async def page(self, guest_id: str | None, cursor: str | None, limit: int) -> ChatPage:
        table, last = self._journal.table, self._journal.said
        return await chat_page(self._node.db, table, last, guest_id, cursor, limit)
