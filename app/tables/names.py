"""How a name looks on a screen, whatever characters it is made of."""

import unicodedata
from collections.abc import Iterable
from itertools import count

import regex
from disarm import skeleton_key

_IGNORED = r"\p{Default_Ignorable_Code_Point}\p{Format}"
# To Unicode these are symbols, but fonts draw them empty.
_EMPTY = "\N{BRAILLE PATTERN BLANK}\N{MUSICAL SYMBOL NULL NOTEHEAD}\N{OBJECT REPLACEMENT CHARACTER}"


def looks_blank(text: str) -> bool:
    return not regex.search(rf"[^{_IGNORED}{_EMPTY}\p{{Mark}}\s]", text)


def in_reading_order(name: str) -> str:
    """Without the controls that would show it backwards, or turn the sentence around it."""
    return regex.sub("[\u202a-\u202e\u2066-\u2069]", "", name)


def look_alike(name: str, other: str) -> bool:
    """
    >>> [look_alike("Ian", other) for other in ("ian", "lan", "Jan")]
    [True, True, False]
    """
    return not _readings(name).isdisjoint(_readings(other))


def told_apart(names: Iterable[str]) -> list[str]:
    """The names, each numbered if it looks like an earlier one.

    >>> told_apart(["Ian", "Bo", "lan", "ian"])
    ['Ian', 'Bo', 'lan 2', 'ian 2']
    """
    taken: set[str] = set()
    distinct = []
    for name in names:
        numbered = (name if n == 1 else f"{name} {n}" for n in count(1))
        distinct.append(next(new for new in numbered if taken.isdisjoint(_readings(new))))
        taken |= _readings(distinct[-1])
    return distinct


def _readings(name: str) -> set[str]:
    """There are several: a filler may show as a space or as nothing, and I is both l and i."""
    plain = unicodedata.normalize("NFKC", regex.sub(f"[{_IGNORED}{_EMPTY}]", "", name))
    return {skeleton_key(form, digit_policy="tr39") for form in (name, plain, plain.casefold())}
