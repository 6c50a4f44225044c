"""Talk, whispers, narration and reactions. They lie beside the moves, so they can be erased."""

import re
import secrets
from collections.abc import Mapping
from typing import Any, Literal

from app.tables.errors import invalid
from app.tables.record import Table

Channel = Literal["talk", "story"]
Reaction = Literal["laugh", "shock", "suspicion", "anger", "tears", "approval"]
Kind = Channel | Literal["reaction", "closing"]
"""A reaction is stored as a message whose text is its name, so it travels and is erased as one.

A closing line is a passage of the story that comes last in its book.
"""
PASSAGES = "story", "closing"
ID_PATTERN = "[0-9a-f]{16}"
Said = Mapping[Any, Any]
"""A row of the `chat` table."""


def compose(table: Table, guest_id: str | None, text: str, to: int | None, channel: Kind) -> Said:
    seat = table.require_voice(guest_id)
    listener = None
    if to is not None:
        listener = table.seats[to].guest if 0 <= to < len(table.seats) else None
        if not listener or to == seat or channel != "talk":
            raise invalid("bad_message", "A whisper is table talk for another person's seat.")
    return {
        # Random, because a gap in a sequence would show that somebody had whispered.
        "id": secrets.token_hex(8),
        "channel": channel,
        "guest_id": guest_id,
        "seat": seat,
        "name": table.seats[seat].name,
        "to_guest": listener,
        "to_seat": to,
        "open_afterwards": table.rules.reveal_whispers and table.status == "playing",
        "text": text,
    }


def is_id(text: str) -> bool:
    return bool(re.fullmatch(ID_PATTERN, text))


def reaches(said: Said, guest_id: str | None) -> bool:
    return said["to_guest"] is None or guest_id in (said["guest_id"], said["to_guest"])


def message(table: Table, said: Said) -> dict[str, Any]:
    origin = {"id": said["id"], "seq": said["seq"], "from": said["seat"], "name": said["name"]}
    if said["channel"] == "reaction":
        return {"type": "reaction", **origin, "reaction": said["text"]}
    closing = said["channel"] == "closing"
    return {
        "type": "chat",
        **origin,
        "text": said["text"],
        "to": said["to_seat"],
        # Looked up and never stored, so that erasing the listener leaves no trace of it.
        "to_name": table.name_of(said["to_guest"]),
        "channel": "story" if closing else said["channel"],
        **({"closing": True} if closing else {}),
    }
