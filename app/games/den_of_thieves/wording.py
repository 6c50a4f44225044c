"""Small ways of putting words together that the cards, the prompts and the events share."""

import re
from collections.abc import Iterable
from functools import lru_cache, reduce

from app.engine import Words, one_of, printed, sentences


def capitalised(words: Words) -> Words:
    return sentences([words]) if words[:1].islower() else words


def filled(line: str, **slots: Words) -> Words:
    """One of the pack's lines as a sentence.

    >>> filled("{card} nods to {thief}.", card=printed("the Gambler"), thief=printed("Moth"))
    'The Gambler nods to Moth.'
    """
    return capitalised(printed(line, **slots)) if "{" in line else fixed(line)


@lru_cache(maxsize=4096)
def fixed(line: str) -> Words:
    """The same for a line with no slots. Every view has dozens of them."""
    return capitalised(printed(line))


def either(choices: Iterable[Words]) -> Words:
    """Like `one_of`, with no commas, for a list inside a list.

    >>> either(map(printed, "ABC"))
    'A or B or C'
    """
    return reduce(lambda some, other: one_of([some, other]), choices)


def tidy(typed: str, otherwise: str = "") -> str:
    """A player's words on one line, with nothing that could pass for a placeholder.

    >>> tidy("  Moth {seat:1} ")
    'Moth (seat:1)'
    """
    printable = "".join(letter if letter.isprintable() else " " for letter in typed)
    return " ".join(printable.replace("{", "(").replace("}", ")").split()) or otherwise


@lru_cache(maxsize=1024)
def in_a_sentence(name: str) -> str:
    """A card's name as the story uses it, once the card has been met.

    >>> [*map(in_a_sentence, ["A Heart", "The Old Lion", "Griselda, the Hollow Lady"])]
    ['the Heart', 'the Old Lion', 'Griselda']
    """
    return re.sub(r"^(A|An|The) ", "the ", name.partition(", ")[0])
