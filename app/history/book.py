"""A finished game as a book: the house's lines, and the players' passages between them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from functools import partial
from heapq import merge
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from app.engine.events import Event, Told
from app.games import GAMES
from app.history import lines
from app.history.moves import events_by_move
from app.history.replay import Replay, Work
from app.history.undone import lasting
from app.languages.reader import Reader
from app.languages.sources import ABOUT
from app.store.moves import Stretch
from app.tables import chat, corrections, holders
from app.tables.record import SEAT, Table
from app.tables.shapes import moment


class Paragraph(BaseModel):
    kind: Literal["line", "passage"] = Field(description="The house's line, or a player's passage.")
    text: str
    id: str | None = Field(None, description="What strikes it, unless it cannot be struck.")
    by: str | None = Field(None, description="Who wrote a passage.")
    mine: bool = Field(False, description="The caller wrote it.")


class Chapter(BaseModel):
    heading: str | None
    paragraphs: list[Paragraph] = []


class Book(BaseModel):
    game: str
    title: str
    credit: str
    players: list[str]
    ended_at: datetime
    chapters: list[Chapter]
    closing: list[Paragraph] = Field(description="The passages that were written to come last.")
    result: str | None = Field(description="How it ended, unless it was abandoned.")
    seat: int | None = Field(description="The caller's seat, if they can add to it.")
    closes: bool = Field(description="The caller may write the closing line.")


class _Line(NamedTuple):
    seq: int
    event: Event
    id: str | None


Binding = Callable[[Book, Reader], str]


def as_json(book: Book, _: Reader) -> str:
    return book.model_dump_json()


async def book(replay: Replay, language: str, binding: Binding) -> Work:
    moves, passages = await replay.whole("events"), await replay.passages()
    return partial(_bound, binding, language, replay.table, replay.guest_id, moves, passages)


def _bound(
    binding: Binding,
    language: str,
    table: Table,
    guest_id: str | None,
    moves: Stretch,
    passages: list[chat.Said],
) -> bytes:
    reader = Reader(language, GAMES.get(table.game), house_pack=table.pack.house)
    told = _story_of(events_by_move(moves.rows()))
    return binding(_book(table, guest_id, told, passages, reader), reader).encode()


def _book(
    table: Table, guest_id: str | None, told: list[_Line], passages: list[chat.Said], reader: Reader
) -> Book:
    ending = next((line for line in told if line.event["kind"] == "game_over"), None)

    def passage(said: chat.Said) -> Paragraph:
        mine = said["guest_id"] == guest_id
        return Paragraph(
            kind="passage", text=said["text"], id=said["id"], by=said["name"], mine=mine
        )

    def part(line: _Line) -> Chapter | Paragraph:
        if line.event["kind"] == "round":
            return Chapter(heading=_sentence(table, line, reader))
        return Paragraph(kind="line", text=_sentence(table, line, reader), id=line.id)

    narration = [said for said in passages if said["channel"] == "story"]
    standing = _less_stand_ins(_in_place(told), narration)
    house = ((seq, part(line)) for seq, line in standing if line is not ending)
    written = ((said["seq"] or 0, passage(said)) for said in narration)
    chapters = [Chapter(heading=None)]
    for _, piece in merge(house, written, key=lambda entry: entry[0]):
        if isinstance(piece, Chapter):
            chapters.append(piece)
        else:
            chapters[-1].paragraphs.append(piece)
    people = dict.fromkeys((h.guest, h.name) for h in sorted(table.holders, key=lambda h: h.seat))
    about, seat = table.ruleset.about if table.installed else None, table.seat_of(guest_id)
    assert table.ended_at is not None
    return Book(
        game=table.game,
        title=about.title if about else table.game,
        credit=reader.text(about.credit, ABOUT) if about else "",
        players=[name for _, name in people],
        ended_at=moment(table.ended_at),
        chapters=[chapter for chapter in chapters if chapter.heading or chapter.paragraphs],
        closing=[passage(said) for said in passages if said["channel"] == "closing"],
        result=_sentence(table, ending, reader) if ending else None,
        seat=seat,
        closes=seat is not None and chat.may_close(table, seat),
    )


def _story_of(moves: Mapping[int, list[Told]]) -> list[_Line]:
    """A game that marks some events as `story` is told by those alone, without its bookkeeping."""
    told, counts = [], Counter[int]()
    for seq, item in lasting(moves):
        if item.to is None:
            is_line = lines.is_line(item)
            told.append(_Line(seq, item.event, f"{seq}.{counts[seq]}" if is_line else None))
            counts[seq] += is_line
    if not any(line.id for line in told):
        return told
    return [line for line in told if line.id or line.event["kind"] in ("round", "game_over")]


def _in_place(told: list[_Line]) -> Iterator[tuple[int, _Line]]:
    """The lines that stand, each with its place. One that was drawn again has the old one's."""
    places: list[tuple[int, _Line]] = []
    slots: dict[str, int] = {}
    for line in told:
        place = slots.get(line.event.get("replaces", "")) if line.id else None
        if place is None:
            place = len(places)
            places.append((line.seq, line))
        else:
            places[place] = places[place][0], line
        if line.id and (slot := line.event.get("slot")):
            slots[slot] = place
    return (entry for entry in places if not entry[1].event.get("struck_out"))


def _less_stand_ins(
    told: Iterator[tuple[int, _Line]], passages: list[chat.Said]
) -> Iterator[tuple[int, _Line]]:
    """A line that `stands_in_for` a seat gives way to a passage of theirs just before its move."""
    latest = before = 0
    for seq, line in told:
        if seq != latest:
            before, latest = latest, seq
        seat = line.event.get("stands_in_for")
        own = (said["seq"] or 0 for said in passages if said["seat"] == seat and said["text"])
        if seat is None or not any(before <= written < seq for written in own):
            yield seq, line


def _sentence(table: Table, line: _Line, reader: Reader) -> str:
    def name(placeholder: re.Match[str]) -> str:
        holder = holders.name_in(table, line.event, line.seq, int(placeholder[1]))
        return reader.say(holder) if holder else placeholder[0]

    message = line.event.get("message", {}).get("text")
    told = (
        line.event["text"] if message is None else reader.tell(message, corrections.texts_of(table))
    )
    return SEAT.sub(name, told)
