"""The 52 playing cards, known by codes such as "10H", and what each is worth in a draw."""

from collections.abc import Iterable
from typing import Literal

from app.engine import Words, say, verbatim

Suit = Literal["gold", "hearts", "leaves", "tongues"]
Kind = Literal["item", "person", "location", "event", "monster"]

SUITS: dict[str, Suit] = {"D": "gold", "H": "hearts", "C": "leaves", "S": "tongues"}
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
CODES = tuple(rank + letter for letter in SUITS for rank in RANKS)
BANDS = ("low", "high", "face", "ace")

SUIT = {code: SUITS[code[-1]] for code in CODES}
NUMBER = {code: RANKS.index(code[:-1]) + 1 for code in CODES}
BAND = {
    code: "ace" if number == 1 else "low" if number <= 6 else "high" if number <= 10 else "face"
    for code, number in NUMBER.items()
}

RANK_NAMES = {"A": say("Ace"), "J": say("Jack"), "Q": say("Queen"), "K": say("King")}
SUIT_NAMES: dict[str, Words] = {
    "gold": say("gold"),
    "hearts": say("hearts"),
    "leaves": say("leaves"),
    "tongues": say("tongues"),
}
KIND_NAMES: dict[Kind, Words] = {
    "item": say("item"),
    "person": say("person"),
    "location": say("location"),
    "event": say("event"),
    "monster": say("monster"),
}
INVOLVES: dict[Suit, Words] = {
    "gold": say("money or valuables"),
    "hearts": say("love or friendship"),
    "leaves": say("violence or destruction"),
    "tongues": say("secrets or news"),
}
"""What a move must involve for a face card of each suit to be an answer."""


def spoken(code: str) -> Words:
    """
    >>> spoken("10H"), spoken("KS")
    ('10 of hearts', 'King of tongues')
    """
    rank = RANK_NAMES.get(code[:-1]) or verbatim(code[:-1])
    return say("{rank} of {suit}", rank=rank, suit=SUIT_NAMES[SUIT[code]])


def suit_row(code: str) -> int:
    """A card's row in a table that goes by suit."""
    return list(SUITS).index(code[-1])


def sure_answers(cards: Iterable[str]) -> int:
    return sum(BAND[card] == "high" for card in cards)


def maybes(cards: Iterable[str]) -> list[str]:
    return [card for card in cards if BAND[card] in ("face", "ace")]


def ill_answers(cards: list[str]) -> int:
    """Against harm or a curse, every maybe but the first counts, whatever its suit.

    >>> ill_answers(["KD", "AS", "4C"]), ill_answers(["KD"])
    (1, 0)
    """
    return sure_answers(cards) + max(0, len(maybes(cards)) - 1)
