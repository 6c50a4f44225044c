"""Piles of cards, as lists whose last card is the top one."""

from collections.abc import Callable
from typing import TypeVar

from app.engine.rng import Rng

T = TypeVar("T")


def draw(
    rng: Rng,
    deck: list[T],
    discards: list[T],
    count: int = 1,
    reshuffled: Callable[[], None] | None = None,
) -> list[T]:
    """Take cards off a deck, as many of `count` as there are. The discards renew an empty deck.

    >>> deck, discards = ["ace"], ["two"]
    >>> draw(Rng("seed"), deck, discards, 3), deck, discards
    (['ace', 'two'], [], [])
    """
    drawn: list[T] = []
    while len(drawn) < count and (deck or discards):
        if not deck:
            deck += rng.shuffled(discards)
            discards.clear()
            if reshuffled:
                reshuffled()
        drawn.append(deck.pop())
    return drawn
