"""The house's lines in a story. `SEQ.N` is line N, from 0, of those that move SEQ told."""

import re

from msgspec.json import encode

from app.engine import say
from app.engine.events import Told
from app.history.moves import read_events
from app.store import moves as stored_moves
from app.store.database import Database
from app.store.writer import Change
from app.tables.errors import missing

ID = re.compile(r"([0-9]{1,9})\.([0-9]{1,9})")
STRUCK = say("A line was struck from the story.")


def is_line(told: Told) -> bool:
    return told.to is None and bool(told.event.get("story")) and told.event["kind"] != "round"


async def striking(db: Database, table_id: str, seq: int, number: int) -> Change:
    """The change that takes a line's words out of its stored move, and so out of all that reads it.

    Its facts stay, because what happened still did.
    """
    rows = await stored_moves.between(db, table_id, seq, seq, "events")
    told = read_events(rows[0]["events"]) if rows else []
    lines = [item.event for item in told if is_line(item)]
    if number >= len(lines):
        raise missing(say("The story has no such line."))
    lines[number].pop("moment", None)
    lines[number].update(text=str(STRUCK), message={"text": STRUCK.message}, struck_out=True)
    return await stored_moves.retelling(db, table_id, seq, encode(told))
