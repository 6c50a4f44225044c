"""Talk, whispers, narration and reactions. They lie beside the moves, so they can be erased."""

import re
import secrets
from collections.abc import Mapping
from typing import Any, Literal

from msgspec.json import decode, encode

from app.engine import say
from app.engine.words import Wording, retold
from app.tables import bots, holders
from app.tables.errors import forbidden, invalid
from app.tables.record import SEAT, Table

Channel = Literal["talk", "story"]
Reaction = Literal["laugh", "shock", "suspicion", "anger", "tears", "approval"]
Kind = Channel | Literal["reaction", "closing", "bot"]
"""A reaction is stored as a message whose text is its name, so it travels and is erased as one.

A closing line is a passage of the story that comes last in its book. A bot's line is talk
whose text is stored as its template and arguments, with seats for names.
"""
PASSAGES = "story", "closing"
ID_PATTERN = "[0-9a-f]{16}"
Said = Mapping[Any, Any]
"""A row of the `chat` table."""


def compose(table: Table, guest_id: str | None, text: str, to: int | None, channel: Kind) -> Said:
    seat = table.require_voice(guest_id)
    if channel == "closing" and not may_close(table, seat):
        raise forbidden(
            "not_closer", say("At this table the closing line is another seat's to write.")
        )
    listener = None
    if to is not None:
        listener = table.seats[to].guest if 0 <= to < len(table.seats) else None
        if not listener or to == seat or channel != "talk":
            raise invalid("bad_message", say("A whisper is table talk for another person's seat."))
    return _row(table, seat, channel, text) | {"to_guest": listener, "to_seat": to}


def for_bot(table: Table, seat: int, line: Wording) -> Said:
    if seat not in bots.speakers(table):
        raise forbidden("muted", "No bot may speak from that seat now.")
    return _row(table, seat, "bot", encode(getattr(line, "message", line)).decode())


def _row(table: Table, seat: int, channel: Kind, text: str) -> dict[str, Any]:
    return {
        # Random, because a gap in a sequence would show that somebody had whispered.
        "id": secrets.token_hex(8),
        "channel": channel,
        "guest_id": table.seats[seat].guest or "",
        "seat": seat,
        "name": table.seats[seat].name,
        "to_guest": None,
        "to_seat": None,
        "open_afterwards": table.rules.reveal_whispers and table.status == "playing",
        "text": text,
    }


def may_close(table: Table, seat: int) -> bool:
    closer = table.ruleset.closer(table.upgraded_options()) if table.installed else None
    return closer in (None, seat)


def is_id(text: str) -> bool:
    return bool(re.fullmatch(ID_PATTERN, text))


def reaches(said: Said, guest_id: str | None) -> bool:
    return said["to_guest"] is None or guest_id in (said["guest_id"], said["to_guest"])


def message(table: Table, said: Said) -> dict[str, Any]:
    origin = {"id": said["id"], "seq": said["seq"], "from": said["seat"], "name": said["name"]}
    if said["channel"] == "reaction":
        return {"type": "reaction", **origin, "reaction": said["text"]}
    closing = said["channel"] == "closing"
    spoken = {
        "type": "chat",
        **origin,
        "text": said["text"],
        "to": said["to_seat"],
        # Looked up and never stored, so that erasing the listener leaves no trace of it.
        "to_name": table.name_of(said["to_guest"]),
        "channel": "story" if closing else said["channel"],
        **({"closing": True} if closing else {}),
    }
    return spoken | _bots_line(table, said) if said["channel"] == "bot" else spoken


def _bots_line(table: Table, said: Said) -> dict[str, Any]:
    """Names are filled in as it is read, so that erasing a guest leaves no trace of theirs."""

    def name(seat: re.Match[str]) -> str:
        holder = holders.at(table, int(seat[1]), said["seq"])
        return holder.name if holder else seat[0]

    template = decode(said["text"])
    text = SEAT.sub(name, retold(template, {}))
    return {"channel": "talk", "bot": True, "text": text, "message": {"text": template}}
