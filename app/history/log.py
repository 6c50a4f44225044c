"""The events that one seat has heard, a page at a time, from the latest back to the first.

Events are filtered before they are counted, so no page or cursor depends on another seat's secrets.
A cursor is `SEQ.N`: the place before event N, from 0, of those that the seat heard in move SEQ.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal

from msgspec import Struct
from msgspec.json import decode, encode

from app.engine.events import Event, Told
from app.tables.cursors import bad_cursor

Eyes = int | Literal["all"] | None
"""A seat, every seat at once, or None for a spectator."""


class Entry(Struct, omit_defaults=True):
    seq: int
    event: Event
    to: list[int] | None = None
    """Who heard a private event. Only a reader of every seat is told."""


class Page(Struct):
    entries: list[Entry]
    """The oldest comes first."""
    next: str | None
    """The cursor of the page before this one, if the seat heard anything earlier."""


def read_cursor(cursor: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"([0-9]{1,9})\.([0-9]{1,9})", cursor)):
        raise bad_cursor()
    return int(found[1]), int(found[2])


def page(
    moves: Iterable[tuple[int, list[Told]]], seat: Eyes, cursor: str | None, limit: int
) -> Page:
    """The last `limit` events before the cursor. `moves` come newest first, and are read lazily.

    >>> moves = [(1, [Told({"kind": "peek"}, to=[2]), Told({"kind": "pass"})]), (0, [Told({})])]
    >>> page(moves, seat=0, cursor=None, limit=1)
    Page(entries=[Entry(seq=1, event={'kind': 'pass'}, to=None)], next='1.0')
    """
    heard = _heard_backwards(moves, seat)
    if cursor:
        end = read_cursor(cursor)
        heard = ((number, entry) for number, entry in heard if (entry.seq, number) < end)
    return _first_page(heard, limit)


def _heard_backwards(
    moves: Iterable[tuple[int, list[Told]]], seat: Eyes
) -> Iterator[tuple[int, Entry]]:
    for seq, told in moves:
        if seat == "all":
            entries = [Entry(seq, item.event, item.to) for item in told]
        else:
            entries = [Entry(seq, t.event) for t in told if t.to is None or seat in t.to]
        yield from reversed(list(enumerate(entries)))


def _first_page(heard: Iterator[tuple[int, Entry]], limit: int) -> Page:
    """From entries that come newest first, each with its number within its move."""
    taken = list(islice(heard, limit))[::-1]
    more = next(heard, None) is not None
    earlier = f"{taken[0][1].seq}.{taken[0][0]}" if more else None
    return Page([entry for _, entry in taken], earlier)


class RecentLog:
    """The latest page of every seat and of a spectator, kept in memory for snapshots."""

    def __init__(self, players: int, size: int = 120) -> None:
        self.size = size
        # One more than a page, which shows whether an earlier page exists.
        self._heard: dict[int | None, deque[tuple[int, int, bytes]]] = {
            seat: deque(maxlen=size + 1) for seat in (None, *range(players))
        }

    def add(self, seq: int, told: list[Told]) -> None:
        if not told:
            return
        # As JSON, an event takes little memory and gives the garbage collector no work.
        events = [(seq, number, encode(item.event)) for number, item in enumerate(told)]
        secrets = any(item.to is not None for item in told)
        for seat, heard in self._heard.items():
            if secrets:
                pairs = zip(told, events, strict=True)
                own = (event for t, (_, _, event) in pairs if t.to is None or seat in t.to)
                heard.extend((seq, number, event) for number, event in enumerate(own))
            else:
                heard.extend(events)

    def page(self, seat: int | None) -> Page:
        latest = reversed(self._heard[seat])
        return _first_page(((n, Entry(seq, decode(event))) for seq, n, event in latest), self.size)
