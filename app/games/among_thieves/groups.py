"""The groups of players that an event card can name.

Each rests on public facts, so no event gives away a purse or a stash.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from app.engine import Icon, Words, best, say
from app.games.among_thieves.state import Heist, Match

Who = Literal[
    "team",
    "home",
    "honorable",
    "dishonorable",
    "heistmaster",
    "most_honor",
    "least_honor",
    "bribers",
    "bribed",
    "promise_keepers",
    "promise_breakers",
    "unsworn",
]


def _extreme_honor(game: Match, sign: int) -> list[int]:
    seats = best(game.seats, lambda seat: sign * game.state.players[seat].honor)
    return seats if len(seats) < len(game.seats) else []


class Group(NamedTuple):
    name: Words
    seats: Callable[[Match, Heist], list[int]]
    icons: tuple[Icon, ...]


GROUPS: dict[Who, Group] = {
    "team": Group(say("Everyone on the heist"), lambda _, heist: heist.team, (Icon("team"),)),
    "home": Group(
        say("Everyone left off the heist"),
        lambda game, heist: [seat for seat in game.seats if seat not in heist.team],
        (Icon("home"),),
    ),
    "honorable": Group(
        say("Each honorable player"), lambda _, heist: heist.honorable, (Icon("share"),)
    ),
    "dishonorable": Group(
        say("Each dishonorable player"), lambda _, heist: heist.dishonorable, (Icon("betray"),)
    ),
    "heistmaster": Group(
        say("The Heistmaster"), lambda _, heist: [heist.heistmaster], (Icon("heistmaster"),)
    ),
    "most_honor": Group(
        say("Whoever leads the honor track, unless all are tied,"),
        lambda game, _: _extreme_honor(game, 1),
        (Icon("honor", sign="↑"),),
    ),
    "least_honor": Group(
        say("Whoever trails the honor track, unless all are tied,"),
        lambda game, _: _extreme_honor(game, -1),
        (Icon("honor", sign="↓"),),
    ),
    "bribers": Group(
        say("Everyone who paid more bribes than they took this turn"),
        lambda game, heist: [seat for seat in game.seats if heist.net_bribes(seat) > 0],
        (Icon("bribe"),),
    ),
    "bribed": Group(
        say("Everyone who took more bribes than they paid this turn"),
        lambda game, heist: [seat for seat in game.seats if heist.net_bribes(seat) < 0],
        (Icon("bribe", sign="+"),),
    ),
    "promise_keepers": Group(
        say("Everyone who promised honor and meant it"),
        lambda _, heist: [seat for seat in heist.honorable if seat in heist.sworn],
        (Icon("promise"), Icon("share")),
    ),
    "promise_breakers": Group(
        say("Everyone who promised honor and lied"),
        lambda _, heist: [seat for seat in heist.dishonorable if seat in heist.sworn],
        (Icon("promise"), Icon("betray")),
    ),
    "unsworn": Group(
        say("Everyone who joined the heist without a promise"),
        lambda _, heist: [seat for seat in heist.team if seat not in heist.sworn],
        (Icon("promise", 0),),
    ),
}


def members(game: Match, who: Who) -> list[int]:
    return sorted(GROUPS[who].seats(game, game.state.heist))
