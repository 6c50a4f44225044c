"""Chance as a keyed hash of a seed and a counter: the same on every Python, and unguessable."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from hashlib import blake2b, sha256
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")


def commitment(seed: str) -> str:
    """What is published at the start, so that the seed can be checked at the end."""
    return sha256(seed.encode()).hexdigest()


class Rng:
    """A stream of draws that resumes from its `drawn` count.

    >>> Rng("salt").shuffled("abcde") == Rng("salt").shuffled("abcde")
    True
    """

    def __init__(self, seed: str, drawn: int = 0) -> None:
        # Not the SHA-256 of the seed: that is the commitment, which everybody knows.
        self._key = blake2b(seed.encode(), digest_size=32, person=b"thieves-table").digest()
        self.drawn = drawn

    def below(self, bound: int) -> int:
        """An integer from 0 to `bound` - 1. With 128 bits a draw, the bias is unmeasurable."""
        digest = blake2b(self.drawn.to_bytes(8), key=self._key, digest_size=16).digest()
        self.drawn += 1
        return int.from_bytes(digest) % bound

    def between(self, low: int, high: int) -> int:
        """An integer from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def fraction(self) -> float:
        return self.below(2**53) / 2**53

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, weights: Sequence[float]) -> int:
        """A place in a list of weights, each as likely as it is heavy. For bots, not for rules.

        >>> Rng("salt").weighted([0, 2.5, 0])
        1
        """
        bounds = list(accumulate(weights))
        return bisect(bounds, self.fraction() * bounds[-1], hi=len(bounds) - 1)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        return self.shuffled(items)[:count]
