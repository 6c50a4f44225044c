"""Complications, boiled down: cards that move a skill up or down, and cards that stop those."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.games.no_honor.bot.tactics import BEYOND_HELP, WORTH_A_CARD, reach_of
from app.games.no_honor.pack.effects import Amount
from app.games.no_honor.pack.model import Power
from app.games.no_honor.pack.skills import SKILLS
from app.games.no_honor.verbs.characters import Harm
from app.games.no_honor.verbs.heists import Shift

REMOVAL = 3
"""Taking a Character off a heist counts as lowering a skill by this much."""

Spare = dict[int, int]
"""By each skill that a line asks for, how far its team is over it."""


class Trick(NamedTuple):
    skills: list[int]
    amount: Amount
    helps: bool
    hinders: bool


class Side(NamedTuple):
    """One seat in Complications."""

    stake: float
    tricks: list[Trick]
    counters: int


def trick_of(power: Power) -> Trick | None:
    match effect := power.effect:
        case Shift():
            thief, defense = effect.on != "defense", effect.on != "character"
            helps, hinders = (thief, defense) if effect.sign > 0 else (defense, thief)
            return Trick(effect.skills_named(), effect.amount, helps, hinders)
        case Harm(whom="rival" | "committed") if effect.injury != "exhaust":
            if power.speed in ("anytime", "ability"):
                return Trick([*range(len(SKILLS))], REMOVAL, helps=False, hinders=True)
    return None


def complicate(
    spares: list[Spare], sides: Sequence[Side], dice: Sequence[tuple[int, int]]
) -> tuple[list[bool], list[int]]:
    """Its enemies strike while a heist would succeed, and its friends mend what they can.

    There is one play at most for each pair of dice. Returns which Defenses are failed, and how
    many cards each seat has spent.
    """
    spares, spent = [dict(spare) for spare in spares], [0] * len(sides)
    unplayed, counters = [list(side.tricks) for side in sides], [side.counters for side in sides]
    for die, other_die in dice:
        missing = sum(-over for spare in spares for over in spare.values() if over < 0)
        if not (play := next(_plays(spares, missing, sides, unplayed), None)):
            break
        seat, trick, spare, skill = play
        unplayed[seat].remove(trick)
        spent[seat] += 1
        opposed = (n for n, side in enumerate(sides) if side.stake * sides[seat].stake < 0)
        if (blocker := next((n for n in opposed if counters[n]), None)) is not None:
            counters[blocker] -= 1
            spent[blocker] += 1
            continue
        rolled = max(die, other_die) if trick.amount == "dice" else die
        amount = trick.amount if isinstance(trick.amount, int) else rolled
        spare[skill] += amount if missing else -amount
    return [min(spare.values()) < 0 for spare in spares], spent


def _plays(
    spares: list[Spare], missing: int, sides: Sequence[Side], unplayed: list[list[Trick]]
) -> Iterator[tuple[int, Trick, Spare, int]]:
    """Those that a normal bot would think worth a card, at the weakest skills first."""
    if missing > BEYOND_HELP:
        return
    aims = sorted((over, n, skill) for n, one in enumerate(spares) for skill, over in one.items())
    for over, slot, skill in aims:
        for seat, side in enumerate(sides):
            mends = side.stake > 0 > over
            strikes = not missing and -side.stake / (1 + over) > WORTH_A_CARD
            for trick in unplayed[seat] if mends or strikes else ():
                works = trick.helps if mends else trick.hinders and over < reach_of(trick.amount)
                if works and skill in trick.skills:
                    yield seat, trick, spares[slot], skill
