"""Pages of a table's log and of its chat, read from the database."""

from collections.abc import AsyncIterator
from itertools import accumulate
from typing import Any

from msgspec import Struct

from app.engine.events import Told
from app.history import log
from app.history.moves import read_events
from app.store import chat as stored_chat
from app.store import moves as stored_moves
from app.store.database import Database
from app.tables import chat
from app.tables.cursors import bad_cursor
from app.tables.record import Table

FIRST_READ = 128
"""How many moves are read in the hope that they fill a page. Each further read is twice as long."""


class ChatPage(Struct):
    chat: list[dict[str, Any]]
    """The oldest comes first."""
    next: str | None


async def log_page(
    db: Database, table_id: str, last: int, eyes: log.Eyes, cursor: str | None, limit: int
) -> log.Page:
    """A page of what was heard up to move `last`."""
    if cursor:
        last = min(last, log.read_cursor(cursor)[0])
    page = log.Page([], None)
    async for moves in _further_and_further_back(db, table_id, last):
        if (page := log.page(moves, eyes, cursor, limit)).next:
            break
    return page


async def recent_log(db: Database, table_id: str, last: int, players: int) -> log.RecentLog:
    """The log that a room would hold if it had been open since the deal."""
    recent, moves = log.RecentLog(players), []
    async for moves in _further_and_further_back(db, table_id, last):
        if log.page(moves, None, None, recent.size).next:  # Nobody hears less than a spectator.
            break
    for seq, told in reversed(moves):
        recent.add(seq, told)
    return recent


async def _further_and_further_back(
    db: Database, table_id: str, last: int
) -> AsyncIterator[list[tuple[int, list[Told]]]]:
    """Ever longer runs of moves that end at `last`, newest first, until one holds the deal."""
    moves: list[tuple[int, list[Told]]] = []
    count = FIRST_READ
    while last >= 0:
        rows = await stored_moves.between(db, table_id, last - count + 1, last, "events")
        moves += [(row["seq"], read_events(row["events"])) for row in reversed(rows)]
        yield moves
        last, count = last - count, 2 * count


async def chat_page(
    db: Database,
    table: Table,
    last: int,
    guest_id: str | None,
    cursor: str | None,
    limit: int,
    most_bytes: float,
) -> ChatPage:
    """A page of what a guest may read, up to message number `last` and `most_bytes` of text.

    The cursor is a message's id, because its number would count other people's whispers.
    """
    if cursor:
        found = chat.is_id(cursor) and await stored_chat.number_of(db, table.id, guest_id, cursor)
        if not found:
            raise bad_cursor()
        last = min(last, found - 1)
    if not last:
        return ChatPage([], None)
    rows = await stored_chat.visible(db, table.id, guest_id, last=last, limit=limit + 1)
    sizes = accumulate(len(row["text"].encode()) for row in reversed(rows))
    count = min(limit, sum(size <= most_bytes for size in sizes))
    messages = [chat.message(table, row) for row in rows[-count:]]
    return ChatPage(messages, messages[0]["id"] if len(rows) > count else None)
