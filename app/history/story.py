"""A finished game as Markdown: its events, with the players' narration where it was written."""

import re
from heapq import merge

from app.engine.events import heard_by, listed
from app.history.moves import read_events
from app.history.replay import Replay
from app.store import chat as stored_chat
from app.store import moves as stored_moves


def escaped(text: str) -> str:
    r"""Text that Markdown shows as it was typed.

    >>> print(escaped("1. <b>[Ann](x)\n# Hi"))
    1\. \<b\>\[Ann\](x) \# Hi
    """
    text = re.sub(r"[\\`*_\[\]<>#|~&]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", text)


async def as_markdown(replay: Replay) -> str:
    """A game that marks some events as `story` is told by those alone, without its bookkeeping."""
    table, db = replay.table, replay.db
    names = [escaped(seat.name) for seat in table.seats]

    def sentence(text: str) -> str:
        return re.sub(r"\{seat:(\d)\}", lambda m: (names + [m[0]] * 10)[int(m[1])], escaped(text))

    rows = await stored_moves.between(db, table.id, 0, replay.last_seq, "events")
    events = [(row["seq"], e) for row in rows for e in heard_by(None, read_events(row["events"]))]
    if any(event.get("story") for _, event in events):
        events = [
            (seq, e) for seq, e in events if e.get("story") or e["kind"] in ("round", "game_over")
        ]
    told = ((seq, "## " * (e["kind"] == "round") + sentence(e["text"])) for seq, e in events)
    narrated = (
        (said["seq"] or 0, f"> {escaped(said['text'])} ({escaped(said['name'])})")
        for said in await stored_chat.visible(db, table.id, None, last=replay.said)
        if said["channel"] == "story"
    )
    about = table.ruleset.about
    opening = [f"# {about.title}", f"As played by {listed(names)}. {about.credit}"]
    body = (text for _, text in merge(told, narrated, key=lambda entry: entry[0]))
    return "\n\n".join([*opening, *body]) + "\n"
