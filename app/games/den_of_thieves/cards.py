"""The 52 playing cards, known by codes such as "10H", and what each is worth in a draw."""

from collections.abc import Iterable
from typing import Literal

Suit = Literal["gold", "hearts", "leaves", "tongues"]
Kind = Literal["item", "person", "location", "event", "monster"]

SUITS: dict[str, Suit] = {"D": "gold", "H": "hearts", "C": "leaves", "S": "tongues"}
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}
CODES = tuple(rank + letter for letter in SUITS for rank in RANKS)
BANDS = ("low", "high", "face", "ace")

SUIT = {code: SUITS[code[-1]] for code in CODES}
NUMBER = {code: RANKS.index(code[:-1]) + 1 for code in CODES}
BAND = {
    code: "ace" if number == 1 else "low" if number <= 6 else "high" if number <= 10 else "face"
    for code, number in NUMBER.items()
}

INVOLVES: dict[Suit, str] = {
    "gold": "money or valuables",
    "hearts": "love or friendship",
    "leaves": "violence or destruction",
    "tongues": "secrets or news",
}
"""What a move must involve for a face card of each suit to be an answer."""


def spoken(code: str) -> str:
    """
    >>> spoken("10H"), spoken("KS")
    ('10 of hearts', 'King of tongues')
    """
    rank = code[:-1]
    return f"{RANK_NAMES.get(rank, rank)} of {SUIT[code]}"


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
