"""The rules by which an ending puts players out."""

from collections.abc import Callable, Mapping
from statistics import fmean
from typing import Literal, NamedTuple

from app.engine import Icon, Words, say
from app.games.among_thieves.pack.pictures import Picture

BIG_STASH = 3
FAR_BEHIND = 3

Elimination = Literal[
    "least_honor",
    "most_honor",
    "below_average_honor",
    "far_behind_in_honor",
    "most_stash",
    "big_stash",
    "least_isk",
    "below_average_isk",
]


class Holdings(NamedTuple):
    """What an ending judges a player by."""

    isk: int
    honor: int
    stash: int


class Rule(NamedTuple):
    name: Words
    """It completes "whoever has"."""
    measure: Literal["isk", "honor", "stash"]
    catches: Callable[[int, list[int]], bool]
    """Given a player's measure, and that of all who are still in."""
    icon: Icon
    picture: Picture

    def measures(self, players: Mapping[int, Holdings]) -> list[int]:
        return [getattr(player, self.measure) for player in players.values()]

    def caught(self, players: Mapping[int, Holdings]) -> list[int]:
        """A rule that would take everybody takes nobody."""
        values = self.measures(players)
        pairs = zip(players, values, strict=True)
        seats = [seat for seat, value in pairs if self.catches(value, values)]
        return seats if len(seats) < len(players) else []


def _is_least(value: int, values: list[int]) -> bool:
    return value == min(values)


def _is_most(value: int, values: list[int]) -> bool:
    return value == max(values)


def is_below_average(value: int, values: list[int]) -> bool:
    return value < fmean(values)


RULES: dict[Elimination, Rule] = {
    "least_honor": Rule(
        say("the least honor"), "honor", _is_least, Icon("honor", sign="↓"), "front-page-exposé"
    ),
    "most_honor": Rule(
        say("the most honor"), "honor", _is_most, Icon("honor", sign="↑"), "hostile-takeover"
    ),
    "below_average_honor": Rule(
        say("less honor than the average"),
        "honor",
        is_below_average,
        Icon("honor", sign="<"),
        "front-page-exposé",
    ),
    "far_behind_in_honor": Rule(
        say("honor {gap} or more below the highest", gap=FAR_BEHIND),
        "honor",
        lambda value, values: value <= max(values) - FAR_BEHIND,
        Icon("honor", FAR_BEHIND, "↓"),
        "front-page-exposé",
    ),
    "most_stash": Rule(
        say("the most cards in their stash"),
        "stash",
        _is_most,
        Icon("card", sign="↑"),
        "forensic-audit",
    ),
    "big_stash": Rule(
        say("{cards} or more cards in their stash", cards=BIG_STASH),
        "stash",
        lambda value, _: value >= BIG_STASH,
        Icon("card", BIG_STASH, "≥"),
        "forensic-audit",
    ),
    "least_isk": Rule(
        say("the least ISK"), "isk", _is_least, Icon("coin", sign="↓"), "hostile-takeover"
    ),
    "below_average_isk": Rule(
        say("less ISK than the average"),
        "isk",
        is_below_average,
        Icon("coin", sign="<"),
        "hostile-takeover",
    ),
}
