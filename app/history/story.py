"""A finished game as Markdown: its events, with the players' narration where it was written."""

import re
from heapq import merge

from app.engine.events import Event, listed
from app.history.moves import events_by_move
from app.history.replay import Replay
from app.history.undone import lasting
from app.store import chat as stored_chat
from app.store import moves as stored_moves
from app.tables import holders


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

    def sentence(seq: int, event: Event) -> str:
        def name(placeholder: re.Match[str]) -> str:
            return holders.name_in(table, event, seq, int(placeholder[1])) or placeholder[0]

        return escaped(re.sub(r"\{seat:(\d+)\}", name, event["text"]))

    rows = await stored_moves.between(db, table.id, 0, replay.last_seq, "events")
    events = [(seq, one.event) for seq, one in lasting(events_by_move(rows)) if one.to is None]
    if any(event.get("story") for _, event in events):
        events = [
            (seq, e) for seq, e in events if e.get("story") or e["kind"] in ("round", "game_over")
        ]
    told = ((seq, "## " * (e["kind"] == "round") + sentence(seq, e)) for seq, e in events)
    narrated = (
        (said["seq"] or 0, f"> {escaped(said['text'])} ({escaped(said['name'])})")
        for said in await stored_chat.visible(db, table.id, None, last=replay.said)
        if said["channel"] == "story"
    )
    people = dict.fromkeys((h.guest, h.name) for h in sorted(table.holders, key=lambda h: h.seat))
    played_by = f"As played by {listed(escaped(name) for _, name in people)}."
    opening = [f"# {escaped(table.game)}", played_by]
    if table.installed:
        opening = [f"# {table.ruleset.about.title}", f"{played_by} {table.ruleset.about.credit}"]
    body = (text for _, text in merge(told, narrated, key=lambda entry: entry[0]))
    return "\n\n".join([*opening, *body]) + "\n"
