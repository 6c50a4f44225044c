"""A book as Markdown."""

import re

from app.engine.events import listed
from app.history.book import Book, Paragraph


def escaped(text: str) -> str:
    r"""Text that Markdown shows as it was typed.

    >>> print(escaped("1. <b>[Ann](x)\n# Hi"))
    1\. \<b\>\[Ann\](x) \# Hi
    """
    text = re.sub(r"[\\`*_\[\]<>#|~&]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", text)


def as_markdown(book: Book) -> str:
    played_by = f"As played by {listed(map(escaped, book.players))}. {book.credit}"
    blocks = [f"# {escaped(book.title)}", played_by.strip()]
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
