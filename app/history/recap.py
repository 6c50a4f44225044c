"""What a player has missed since their bookmark: to read, and to watch move by move."""

from functools import partial
from itertools import pairwise

from msgspec import Raw, Struct
from msgspec.json import encode

from app.engine import Event
from app.engine.events import heard_by
from app.history.frames import ops_for
from app.history.moves import events_by_move, moves_in, stretch_for_frames
from app.history.replay import Work
from app.history.undone import lasting
from app.store import chat as stored_chat
from app.store import moves as stored_moves
from app.store.bookmarks import Bookmark
from app.store.database import Database
from app.tables import chat
from app.tables.record import Table

MOST_MOVES = 150
MOST_CHAT = 100


class Step(Struct):
    seq: int
    ops: Raw
    events: list[Event]


class Playback(Struct):
    seq: int
    view: Raw
    moves: list[Step]


def first_unseen(mark: Bookmark) -> int:
    return 0 if mark.seq is None else mark.seq + 1


async def missed_events(
    db: Database, table_id: str, seat: int, first: int, last: int
) -> list[tuple[int, Event]]:
    """What a seat heard in some moves, each with its `seq`, less what was taken back among them."""
    moves = events_by_move(await stored_moves.between(db, table_id, first, last, "events"))
    kept = lasting(moves)
    # A move that the player saw before they left stays in their mind, so its undoing is news.
    undoing = [(first, told) for told in moves.get(first, []) if told.event["kind"] == "undo"]
    return [(seq, event) for seq, told in undoing + kept for event in heard_by(seat, [told])]


async def missed_chat(
    db: Database, table: Table, guest_id: str, mark: Bookmark, last: int
) -> list[dict[str, object]]:
    rows = await stored_chat.visible(db, table.id, guest_id, last=last, limit=MOST_CHAT)
    unread = (row for row in rows if row["number"] > mark.chat)
    return [chat.message(table, row) for row in unread if row["guest_id"] != guest_id]


def earliest_view(table: Table, seat: int, guest_id: str) -> int:
    """Somebody who has taken a seat over may not look through its eyes at what came before."""
    own = (h.from_seq for h in table.holders if (h.seat, h.guest) == (seat, guest_id))
    return max(0, min(own, default=0) - 1)


async def playback(db: Database, table: Table, seat: int, first: int, last: int) -> Work:
    """The seat's view at the first of some moves, and the rest as a socket would have sent them."""
    return partial(
        _playback, table, seat, await stretch_for_frames(db, table.id, first, last), first
    )


def _playback(table: Table, seat: int, stretch: stored_moves.Stretch, first: int) -> bytes:
    moves = [move.upgraded(table) for move in moves_in(stretch, first)]
    steps = [
        Step(
            move.seq, ops_for(seat, before.frame.patches_to(move.frame)), heard_by(seat, move.told)
        )
        for before, move in pairwise(moves)
    ]
    return encode(Playback(moves[0].seq, Raw(moves[0].frame.view_json(seat)), steps))
