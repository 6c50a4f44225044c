"""Moves that were taken back stay in the log. Stories and bots' memories leave them out."""

from collections.abc import Mapping, Sequence

from app.engine.events import Told
from app.engine.events.common import Undone


def undoes(told: Sequence[Told]) -> bool:
    """These are the events of an undo, which takes back the move just before it."""
    return len(told) == 1 and told[0].event["kind"] == Undone.tag()


def lasting(events: Mapping[int, list[Told]]) -> list[tuple[int, Told]]:
    """From moves by `seq`, each event that is neither an undo nor of a move that was taken back.

    A game takes back a run of moves itself with a `rewound` event, whose `since` is the first.
    """
    gone = {seq - back for seq, told in events.items() if undoes(told) for back in (0, 1)}
    for seq in events.keys() - gone:
        for item in events[seq]:
            if item.event["kind"] == "rewound":
                gone.update(range(item.event.get("since", seq), seq))
    return [(seq, item) for seq, told in events.items() if seq not in gone for item in told]
