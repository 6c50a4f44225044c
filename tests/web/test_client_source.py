"""Rules for the client's source that no linter holds."""

import re
from pathlib import Path

import pytest

STATIC = Path(__file__).parents[2] / "static"

BANNED = {
    "state in a board's module": (
        "games/**/*.js",
        r"^(export )?(let |const [a-z]\w* = new )",
        "let picked = null;",
    ),
    "a request from a board": (
        "games/**/*.js",
        r"\b(api|fetch|request)\(",
        'session.request("PUT", "/pause")',
    ),
    "script that Safari 16.0 lacks": (
        "**/*.js",
        r"\(\?<[=!]|\.groupBy\(|\.withResolvers\(|\.fromAsync\(|AbortSignal\.any|URL\.(canP|p)arse",
        "text.split(/(?<=a)b/)",
    ),
    "a selector that has Chromium restyle the whole page whenever an element leaves it": (
        "**/*.css",
        r":empty\)? [+~] [^,{]+ >? ?(\*|:)",
        ".feed > div:not(:empty) + div > :first-child {",
    ),
    "style that Safari 16.0 lacks": (
        "**/*.css",
        r"color-mix\(|light-dark\(|^\s+&|@scope|@starting-style|\dlh\b|@media[^{]*[<>]",
        "color: color-mix(in srgb, red, blue);",
    ),
}


@pytest.mark.parametrize(("files", "pattern", "example"), BANNED.values(), ids=BANNED)
def test_it_is_nowhere(files, pattern, example):
    banned = re.compile(pattern, re.MULTILINE)
    assert banned.search(example)
    assert [file.name for file in STATIC.glob(files) if banned.search(file.read_text())] == []
