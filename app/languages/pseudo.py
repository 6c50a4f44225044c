"""A made-up language with no plain Latin letter, in which any word that is not translated shows."""

import re
from string import ascii_letters

from app.languages.sources import GRAMMAR, Text

LANGUAGE = "en-XA"

_ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
_KEPT = re.compile(r"(\{[^{}]*\}|\]\([^)]*\))")
"""Slots, and where a link leads."""


def accented(text: str) -> str:
    """
    >>> accented("{payer} pays.")
    '{payer} þáýš.'
    """
    parts = _KEPT.split(text)
    parts[::2] = [part.translate(_ACCENTED) for part in parts[::2]]
    return "".join(parts)


def entry(text: Text) -> str | dict[str, str]:
    if text.plural:
        return {"one": accented(text.id), "other": accented(text.plural)}
    return "-" if (text.context, text.id) == (GRAMMAR, "contractions") else accented(text.id)
