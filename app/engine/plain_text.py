"""The text of a file that somebody saved."""

from typing import NamedTuple

import chardet

UNICODE = "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"
# A few accents cannot tell one code page from another, so only one is tried, and it is named.
CODE_PAGE = "cp1252"
PADDING = "\x1a\0"


class Reading(NamedTuple):
    text: str
    assumed: bool
    """It is not Unicode, so its accents may be another code page's."""

    @property
    def warning(self) -> str:
        """What was assumed, with a line to judge it by: one that is no comment, if there is any."""
        lines = [(n, line.strip(" \t")) for n, line in enumerate(self.text.splitlines(), 1)]
        accented = [(n, line) for n, line in lines if not line.isascii()]
        number, line = min(accented, key=lambda found: found[1].startswith("#"))
        first = next(place for place, letter in enumerate(line) if not letter.isascii())
        sample = "".join(filter(str.isprintable, line[max(0, first - 30) : first + 30]))
        return (
            "The file is not Unicode, so it was read as Windows-1252 (Western European). "
            f"Save it as UTF-8 to be sure of its letters. Line {number} was read as: {sample}"
        )


def read_text(source: bytes) -> Reading:
    """The text, without byte-order marks or padding, or a `UnicodeDecodeError`."""
    unpadded = len(source.rstrip(PADDING.encode())) or 1
    found = chardet.detect(
        source, max_bytes=unpadded, include_encodings=[*UNICODE, CODE_PAGE], compat_names=False
    )
    encoding = found["encoding"] or "utf-8"  # It is no text at all, which its reader will say.
    text = source.decode(encoding).lstrip("\ufeff").rstrip(PADDING)
    return Reading(text, assumed=encoding == CODE_PAGE and not text.isascii())
