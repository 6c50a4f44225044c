"""A book as Markdown."""

import re

from app.engine import all_of, say, verbatim
from app.history.book import Book, Paragraph
from app.languages.reader import Reader


def escaped(text: str) -> str:
    r"""Text that Markdown shows as it was typed.

    >>> print(escaped("1. <b>[Ann](x)\n# Hi"))
    1\. \<b\>\[Ann\](x) \# Hi
    """
    text = re.sub(r"[\\`*_\[\]<>#|~&]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", text)


def as_markdown(book: Book, reader: Reader) -> str:
    players = all_of(verbatim(escaped(name)) for name in book.players)
    played_by = reader.say(say("As played by {players}.", players=players))
    blocks = [f"# {escaped(book.title)}", f"{played_by} {book.credit}".strip()]
    for chapter in book.chapters:
        if chapter.heading:
            blocks.append(f"## {escaped(chapter.heading)}")
        blocks += map(_block, chapter.paragraphs)
    blocks += map(_block, book.closing)
    if book.result:
        blocks += ["---", escaped(book.result)]
    return "\n\n".join(blocks) + "\n"


def _block(paragraph: Paragraph) -> str:
    if paragraph.by is None:
        return escaped(paragraph.text)
    quoted = (f"> {escaped(line)}" for line in paragraph.text.splitlines() if line.strip())
    return "\n>\n".join(quoted) + f" ({escaped(paragraph.by)})"
