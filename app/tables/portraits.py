"""The animals that players sit down as. The first eight are the bots' namesakes."""

from collections.abc import Collection
from typing import Literal, get_args

Portrait = Literal[
    "magpie", "ferret", "jackdaw", "stoat", "raccoon", "cuckoo", "weasel", "skua",
    "fox", "cat", "owl", "rat", "badger", "toad", "wolf", "hare",
]  # fmt: skip

PORTRAITS: tuple[str, ...] = get_args(Portrait)
OF_BOTS, OF_PEOPLE = PORTRAITS[:8], PORTRAITS[8:]


def pick(taken: Collection[str], wish: str | None = None) -> str:
    """The wish if it is free, or else a free one, with the bots' kept for last.

    >>> pick({"fox"}, "owl"), pick({"fox", "owl"}, "owl"), pick(OF_PEOPLE)
    ('owl', 'cat', 'magpie')
    """
    order = [wish] if wish and wish in PORTRAITS else []
    return min([*order, *OF_PEOPLE, *OF_BOTS], key=lambda portrait: portrait in taken)
