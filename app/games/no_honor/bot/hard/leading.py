"""Which job the hard bot leads, with which team, and on what terms."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import NamedTuple

from app.engine import Reply
from app.games.no_honor.bot.appraisal import TREASURE, Appraisal
from app.games.no_honor.bot.casing import Casing, Plan
from app.games.no_honor.bot.hard import prospects, ventures
from app.games.no_honor.bot.hard.insight import Insight
from app.games.no_honor.bot.hard.rehearsal import Rehearsal

MOST_ALLIES = 2
"""It tries every party with up to this many allies, and one that is open to all."""
BLIND_SHARE = 1 / 3
"""What it expects to keep of a job whose Defenses it cannot see, failures included."""


class Course(NamedTuple):
    """What a player might do with the heist of their turn."""

    place: int | None
    plan: Plan | None
    result: Callable[[Rehearsal], float]


WAIT = Course(None, None, Rehearsal.waiting)


def best_course(sight: Insight, places: Iterable[int]) -> Course:
    courses = [course for place in places for course in _courses(sight, place)]
    bound = sight.table.heist and not sight.view.prompt("call_off")
    if not (bound and courses):
        courses.append(WAIT)
    return sight.worlds.best(courses, lambda course, rehearsal: course.result(rehearsal))


def _courses(sight: Appraisal, place: int) -> Iterator[Course]:
    if not sight.table.jobs[place].defenses:
        if sight.dares_go_blind:
            coins = BLIND_SHARE * sight.prize(place)
            yield Course(place, None, partial(Rehearsal.windfall, coins=coins))
        return
    casing = sight.casing(place)
    for plan in _plans(casing):
        venture = ventures.planned(sight, casing, place, plan)
        yield Course(place, plan, partial(Rehearsal.attempt, venture=venture))


def _plans(casing: Casing) -> Iterable[Plan]:
    """The cheapest for each party, with and without its own idle Characters for safety."""
    found: dict[object, Plan] = {}
    for narrowed in _narrowed(casing):
        if cheapest := narrowed.plan():
            for plan in narrowed.padded(cheapest), cheapest:
                posts = ((line, *(hand.member.id for hand in team)) for line, team in plan.posts)
                found.setdefault(tuple(posts), plan)
    return found.values()


def _narrowed(casing: Casing) -> Iterator[Casing]:
    """Each party, leaving one Defense to the cards in hand, or none, or two."""
    rivals = tuple(dict.fromkeys(hand.seat for hand in casing.hands if hand.seat != casing.seat))
    parties = [some for size in range(MOST_ALLIES + 1) for some in combinations(rivals, size)]
    for allies in dict.fromkeys([rivals, *parties]):
        hands = [hand for hand in casing.hands if hand.seat in (casing.seat, *allies)]
        for cards in (1, 0, 2) if any(casing.boosts) else (0,):
            yield replace(casing, hands=hands, cards=cards)


def pay_in_treasure(sight: Insight, invitation: Reply) -> Reply:
    """Late in the game a Treasure does little, so it makes up a part of the largest share."""
    answer, price = dict(invitation.answer), int(TREASURE)
    shares = [name for name in answer if name.startswith("share")]
    collects = any(sight.pack.agenda[k].measure == "treasures" for k in sight.view.private.agendas)
    useful = collects or prospects.TREASURE * (sight.worlds.left - 1) > price / 2
    if useful or "treasure" not in answer or not shares:
        return invitation
    largest = max(shares, key=answer.__getitem__)
    if answer[largest] >= price:
        answer |= {largest: answer[largest] - price, "treasure": largest.removeprefix("share")}
    return Reply(invitation.prompt, **answer)
