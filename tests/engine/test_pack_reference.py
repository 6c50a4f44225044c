"""The reference is checked as a reader meets it: as Markdown."""

import re

from app.engine.pack_reference import reference
from app.games import GAMES

KEYWORD = r'`"([^"]+)"`'
# A verb has a section of its own, and a picture's name says what it shows.
NEEDS_NO_DEFINITION = "verb", "picture"


def undefined(text):
    """The keywords that some key takes, and that the heading which it points to does not define."""
    keys, _, keywords = text.partition("\n# Keywords\n")
    sections = (section.partition("\n") for section in keywords.split("\n## ")[1:])
    defined = {
        heading: set(re.findall(rf"^\| {KEYWORD} \| \w.+ \|$", rows, re.M))
        for heading, _, rows in sections
    }
    missing = set()
    for key, value in re.findall(r"^\| `(\w+)` \| ([^|]+) \|", keys, re.M):
        words = set(re.findall(KEYWORD, value))
        # A key that allows one word only has no set of its own to point to.
        headings = defined if len(words) == 1 else re.findall(r"\(see ([^)]+)\)", value)
        if key not in NEEDS_NO_DEFINITION:
            missing |= words.difference(*(defined[heading] for heading in headings))
    return missing


def test_every_keyword_is_defined_and_every_definition_is_used(game_id):
    text = reference(GAMES[game_id])
    assert undefined(text) == set()
    assert set(re.findall(r"\(see ([^)]+)\)", text)) == set(GAMES[game_id].pack_type.glossary)


def test_every_verb_says_what_it_does(game_id):
    verbs = re.findall(r"^## (\w+) \(`.+`\)\n\n(.)", reference(GAMES[game_id]), re.M)
    assert verbs
    assert [verb for verb, start in verbs if start == "|"] == []


def test_every_table_that_is_named_has_a_section(game_id):
    text = reference(GAMES[game_id])
    values = " ".join(re.findall(r"^\| `\w+` \| ([^|]+) \|", text, re.M))
    named = re.findall(r"\b[A-Z]\w+", re.sub(rf"{KEYWORD}|\(see [^)]+\)", "", values))
    assert set(named) - set(re.findall(r"^## (\w+)", text, re.M)) == set()


def test_a_keyword_that_loses_its_definition_is_noticed():
    text = reference(GAMES["heat"])
    assert '| `"follows"` | The card just before this one in the player\'s Record is' in text
    assert undefined(re.sub(r'\| `"record_kind"` \|.*\n', "", text)) == {"record_kind"}
