"""From a pack file as somebody saved it to TOML data."""

import re
import tomllib
import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple

from app.engine.plain_text import read_text

LARGEST_PACK = 768 * 1024
DEEPEST_NESTING = 12
START_AFRESH = "A pack is a TOML file: download the house pack, and edit it in a text editor."

Warn = Callable[[str], object]


class Fault(NamedTuple):
    card: str
    field: str
    problem: str

    def __str__(self) -> str:
        where = ", ".join(filter(None, [self.card, self.field]))
        return f"{where}: {self.problem}" if where else self.problem


class PackError(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


def _refuse(problem: str) -> PackError:
    return PackError(Fault("", "", problem))


def decode(source: bytes, warn: Warn | None = None) -> str:
    if len(source) > LARGEST_PACK:
        raise _refuse(f"The file is over {LARGEST_PACK // 1024} KiB, the most that a pack may be.")
    if source.startswith((b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")):
        raise _refuse(f"This is a formatted document or a spreadsheet. {START_AFRESH}")
    try:
        reading = read_text(source)
        if reading.assumed and not source.decode(errors="ignore").isascii():
            source.decode()  # It is partly UTF-8, so one part or the other would be garbled.
    except UnicodeDecodeError as error:
        line = source.count(b"\n", 0, error.start) + 1
        raise _refuse(f"Line {line} is not in the file's encoding. Save it as UTF-8.") from None
    if reading.assumed and warn:
        warn(reading.warning)
    return unicodedata.normalize("NFC", re.sub("\r+\n?", "\n", reading.text))


_TOKEN = re.compile(
    r"""(?P<kept> \#[^\n]* | \"\"\"(?:\\.|[^\\])*?(?:\"{3,5}|\Z) | '''.*?(?:'{3,5}|\Z)
                | "(?:\\.|[^"\\\n])*" | '[^'\n]*' )
      | (?P<curly> [“”„«"][^"“”»\n]*(?:[“”»"]|(?=\n)|\Z) | [‘’'][^\n,\]}]*[‘’'] )
      | (?P<bare> [^\#"'“”„«‘’]+ )""",
    re.VERBOSE | re.DOTALL,
)


def parse(source: bytes, warn: Warn | None = None) -> tuple[dict[str, Any], list[Fault]]:
    """The data, and the faults that could be read past so that the rest can be checked too."""
    text, faults, depth = decode(source, warn), list[Fault](), 0

    def tidy(token: re.Match[str]) -> str:
        nonlocal depth
        if token["kept"] or (token["curly"] and token[0].isascii()):
            return token[0]
        if token["curly"]:
            if len(faults) < 100:
                faults.append(_at(text, token.start(), 'Curly quotes. Type straight ones: "...".'))
            return f'"{token[0][1:-1]}"'
        for bracket in re.findall(r"[\[\]{}]", token[0]):
            depth += 1 if bracket in "[{" else -1
            if depth > DEEPEST_NESTING:
                raise _refuse(f"Brackets nest more than {DEEPEST_NESTING} deep.")
        # Outside quotes there are only keys, numbers, true and false, so case means nothing.
        return re.sub("[\xa0\u2007\u202f\u200b\ufeff]", " ", token[0]).lower()

    tidied = _TOKEN.sub(tidy, text)
    if re.search(rf"^[ \t\[]*(?:[\w\"' -]+\.){{{DEEPEST_NESTING}}}[\w\"' .-]*[=\]]", tidied, re.M):
        raise _refuse(f"A key has more than {DEEPEST_NESTING} parts.")
    try:
        return tomllib.loads(tidied), faults
    except (ValueError, RecursionError) as error:
        if kind := _other_format(text):
            raise _refuse(f"This looks like {kind}. {START_AFRESH}") from None
        raise PackError(*faults, _syntax_fault(text, str(error))) from None


# The first sign that a file shows decides. Excel may begin a table with sep=;
_FORMATS = {
    r"\A\s*(\{|\[\s*\{)": "JSON",
    r"\A\s*<": "a web page",
    r"""^(?!sep=)[\w"'“”. \t\xa0-]+=""": None,
    r"^game: ": "YAML",
    r"^[^#\n]*[,;\t]": "a spreadsheet's table (CSV)",
}


def _other_format(text: str) -> str | None:
    return next((kind for sign, kind in _FORMATS.items() if re.search(sign, text, re.M)), None)


_LIKELY_FIXES = {
    "Invalid value": 'Put text in "straight quotes", and write numbers with plain digits.',
    "Cannot overwrite": "This key is given twice. Remove one.",
    "Duplicate": "This key is given twice. Remove one.",
    "Invalid statement": "Remove anything that is not TOML, such as a ``` fence round it.",
    "Illegal character": "A closing quote may be missing.",
    "Unclosed": "A comma or a closing bracket may be missing, here or on the line before.",
    "Expected '='": "Write each line as key = value, and start a comment with #.",
    "Expected newline": "Write one value, with no comma, and put text in quotes.",
}


def _syntax_fault(text: str, error: str) -> Fault:
    cause, _, place = error.partition(" (at ")
    fix = next((fix for start, fix in _LIKELY_FIXES.items() if cause.startswith(start)), "")
    line = re.match(r"line (\d+)", place)
    lines = text.split("\n")[: int(line[1])] if line else text.rstrip().split("\n")
    return _at(text, len("\n".join(lines)), f"Not valid TOML ({cause[:80]}). {fix}".strip())


def _at(text: str, position: int, problem: str) -> Fault:
    """A fault at a place in the text, with the card and key nearest before it."""
    start, end = text.rfind("\n", 0, position) + 1, text.find("\n", position)
    entry = text[max(0, text.rfind("\n[", 0, position)) : end if end >= 0 else None]
    names = re.findall(r"""\bname\s*=\s*["“”'‘]([^"“”\n]{1,60})["“”'’]""", entry, re.IGNORECASE)
    keys = re.findall(r"(\w{1,40})\s*=", text[max(start, position - 200) : position])
    line = f"line {text.count(chr(10), 0, position) + 1}"
    return Fault(f"“{names[-1]}”" if names else "", " ".join([*keys[-1:], f"({line})"]), problem)
