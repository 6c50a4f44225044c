"""Every event is told through here, so that the story reads in order and says nothing twice."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Unpack
from zlib import crc32

from app.engine import Happening
from app.engine.game import Emphasis
from app.engine.words import Fact, Message
from app.games.den_of_thieves.events.base import Varied
from app.games.den_of_thieves.events.briefs import Briefed, BriefLine, Introduction, ScriptLine
from app.games.den_of_thieves.state import FromAList, Redrawable, Story, scene_of

LINES_OPEN_TO_REDRAW = 3


def checksum(text: str) -> int:
    return crc32(text.encode())


def _checksums(message: Message) -> Iterator[int]:
    """A line of the pack is the same whoever it is about. A plain sentence is not."""
    if not isinstance(message, dict):
        return
    if message.get("join") == "sentences":
        for sentence in message["items"]:
            yield from _checksums(sentence)
    else:
        yield checksum(message.get("printed") or repr(message))


def _is_new(game: Story, fact: Fact) -> bool:
    """Whether the story has yet to have these words. From now on it has had them."""
    said, checksums = game.state.said, [*_checksums(fact.words(game.pack).message)]
    if any(one in said for one in checksums):
        return False
    said += checksums
    return True


def is_said(game: Story, line: str) -> bool:
    return checksum(line) in game.state.said


def unsaid(game: Story, lines: Sequence[str], among: Iterable[int] | None = None) -> list[int]:
    """The places of the lines that the story has not had, or of them all once it has."""
    places = list(range(len(lines)) if among is None else among)
    return [place for place in places if not is_said(game, lines[place])] or places


def fresh_line(game: Story, lines: Sequence[str]) -> int | None:
    """The place of any line that the story has not had, while there is one."""
    places = [place for place, line in enumerate(lines) if not is_said(game, line)]
    return game.rng.choice(places) if places else None


def announce(game: Story, event: Happening, **emphasis: Unpack[Emphasis]) -> None:
    """Tell of bookkeeping, which the story leaves out."""
    end_paragraph(game)
    game.announce(event, **emphasis)


def narrate(game: Story, event: Happening, **emphasis: Unpack[Emphasis]) -> None:
    """Tell a passage of the story. One that would repeat it is left to the log."""
    end_paragraph(game)
    if _take_turn(game, event) if isinstance(event, Varied) else _is_new(game, event):
        emphasis["story"] = True
    game.announce(event, **emphasis)


def _take_turn(game: Story, event: Varied) -> bool:
    """Give an event the next of its sentences that is new, and say whether there was one."""
    turns, series, count = game.state.wordings, event.series(), len(event.wordings(game.pack))
    # Each story starts a series at a place of its own, so that two stories do not run alike.
    first = checksum(series + "".join(game.state.targets))
    for _ in range(count):
        turn = turns.get(series, 0)
        event.wording, turns[series] = (first + turn) % count, turn + 1
        if turn >= count and not event.needed:
            return False
        if _is_new(game, event):
            return True
    return False


def retell(game: Story, line: Redrawable) -> None:
    """Tell a line that takes another's place in the story, whatever the two have in common."""
    said = game.state.said
    said += [one for one in _checksums(line.words(game.pack).message) if one not in said]
    announce(game, line, story=True)


def new_slot(game: Story) -> str:
    game.state.slots += 1
    return str(game.state.slots)


def narrate_line(game: Story, line: FromAList, **emphasis: Unpack[Emphasis]) -> None:
    """Tell a line from one of the house's lists, which the table may have drawn again."""
    end_paragraph(game)
    if len(line.alike(game.pack)) > 1:
        _open_to_redraw(game, line)
    narrate(game, line, **emphasis)


def _open_to_redraw(game: Story, line: Redrawable) -> None:
    line.slot = new_slot(game)
    game.state.recent = [*game.state.recent, line][-LINES_OPEN_TO_REDRAW:]


def begin_chapter(game: Story, heading: Happening) -> None:
    end_paragraph(game)
    game.new_round(heading)


def brief(game: Story, card: str, *lines: BriefLine) -> Briefed:
    """Add lines to the paragraph about a card, which has not been told yet, and return it."""
    state = game.state
    if state.paragraph and state.paragraph.card != card:
        end_paragraph(game)
    if state.scene and not state.scene.framed:
        if not state.paragraph:
            state.scene.brief.append([])
        state.scene.brief[-1] += lines
    state.paragraph = state.paragraph or Briefed(card)
    state.paragraph.lines += lines
    return state.paragraph


def end_paragraph(game: Story) -> None:
    """The story gets only what is new in a paragraph. The scene's brief has all of it."""
    if not (written := game.state.paragraph):
        return
    game.state.paragraph = None
    new = _new_lines(game, written.lines)
    passed_over = any(isinstance(line, Introduction) and line.aside for line in new)
    asides = [line for line in new if line.aside or passed_over]
    told = [line for line in new if line not in asides]
    if not told or _is_bare_homework(game, told):
        written.lines, written.aside = asides or written.lines, bool(asides)
        game.announce(written)
        return
    written.lines = told
    if any(isinstance(line, ScriptLine) and line.others(game.pack) for line in told):
        _open_to_redraw(game, written)
    game.announce(written, story=True)
    if asides:
        game.announce(Briefed(written.card, asides, aside=True))


def _is_bare_homework(game: Story, lines: list[BriefLine]) -> bool:
    """The story described the Big Score at its start, and there is nothing to add."""
    homework = all(isinstance(line, Introduction) and line.way == "score" for line in lines)
    return homework and scene_of(game).dealer is None


def _new_lines(game: Story, lines: list[BriefLine]) -> list[BriefLine]:
    new: list[BriefLine] = []
    for before, line in pairwise([None, *lines]):
        orphan = before not in new and _follows_on(game, before, line)
        # A card that is passed over keeps its description for when the story does meet it.
        passed_over = isinstance(line, Introduction) and line.aside
        if line and not orphan and (passed_over or _is_new(game, line)):
            new.append(line)
    return new


def _follows_on(game: Story, before: BriefLine | None, line: BriefLine | None) -> bool:
    """The second line is told because of how the first came out."""
    if not (isinstance(before, ScriptLine) and isinstance(line, ScriptLine)):
        return False
    return f"{before.verb(game.pack).tag}:{before.result}" in line.verb(game.pack).when
