"""From a pack file as somebody saved it to TOML data."""

import codecs
import re
import tomllib
import unicodedata
from typing import Any, NamedTuple

LARGEST_PACK = 256 * 1024
DEEPEST_NESTING = 12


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


def decode(source: bytes) -> str:
    if len(source) > LARGEST_PACK:
        raise _refuse(f"The file is over {LARGEST_PACK // 1024} KiB, the most that a pack may be.")
    if source.startswith((b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")):
        raise _refuse("This is a formatted document. Save it as plain text.")
    encoding = _encoding_of(source)
    try:
        text = source.decode(encoding)
    except UnicodeDecodeError as error:
        line = source.count(b"\n", 0, error.start) + 1
        raise _refuse(f"Line {line} is not in the file's encoding. Save it as UTF-8.") from None
    text = re.sub("\r+\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a\0"))
    return unicodedata.normalize("NFC", text)


def _encoding_of(source: bytes) -> str:
    if source.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in source[:2]:
        return "utf-16-le" if source[0] else "utf-16-be"
    # Windows-1252 only if nothing reads as UTF-8: a mixture would garble one part or the other.
    as_utf8 = source.decode(errors="ignore")
    return "cp1252" if as_utf8.isascii() else "utf-8"


_TOKEN = re.compile(
    r"""(?P<kept> \#[^\n]* | \"\"\"(?:\\.|[^\\])*?(?:\"{3,5}|\Z) | '''.*?(?:'{3,5}|\Z)
                | "(?:\\.|[^"\\\n])*" | '[^'\n]*' )
      | (?P<curly> [“”„«"][^"“”»\n]*(?:[“”»"]|(?=\n)|\Z) | [‘’'][^\n,\]}]*[‘’'] )
      | (?P<bare> [^\#"'“”„«‘’]+ )""",
    re.VERBOSE | re.DOTALL,
)


def parse(source: bytes) -> tuple[dict[str, Any], list[Fault]]:
    """The data, and the faults that could be read past so that the rest can be checked too."""
    text, faults, depth = decode(source), list[Fault](), 0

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
        raise PackError(*faults, _syntax_fault(text, str(error))) from None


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
