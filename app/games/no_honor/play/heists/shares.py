"""How a haul is divided. Whatever these leave over goes to the bank."""

from itertools import groupby


def agreed(haul: int, leader: int, shares: dict[int, int]) -> dict[int, int]:
    """The allies have fixed shares, and the leader has the rest.

    >>> agreed(10, 0, {1: 3, 2: 2})
    {0: 5, 1: 3, 2: 2}
    """
    return {leader: haul - sum(shares.values()), **shares}


def betrayed(haul: int, values: dict[int, int]) -> dict[int, int]:
    """`values` has each seat's Betrayal value, which is 0 for the loyal.

    >>> betrayed(10, {0: 5, 1: 0, 2: 0})
    {0: 5, 1: 2, 2: 2}
    """
    takes: dict[int, int] = {}
    for value, group in groupby(sorted(values, key=lambda seat: -values[seat]), values.get):
        seats = list(group)
        each = min(value, haul) if value and len(seats) == 1 else haul // len(seats)
        takes |= dict.fromkeys(seats, each)
        haul -= each * len(seats)
    return takes
