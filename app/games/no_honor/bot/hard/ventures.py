"""A heist as it would be sent in: a plan with its likely shares, or the one on the table."""

from typing import NamedTuple

from app.games.no_honor.bot import dealing
from app.games.no_honor.bot.appraisal import Appraisal
from app.games.no_honor.bot.casing import Casing, Plan
from app.games.no_honor.bot.hard.tricks import Spare
from app.games.no_honor.view import MemberView


class Venture(NamedTuple):
    leader: int
    place: int
    teams: list[list[tuple[int, MemberView]]]
    """Each Defense's Characters, with their owners."""
    spares: list[Spare]
    shares: dict[int, int]
    """Those of the allies."""
    treasure_to: int


def planned(sight: Appraisal, casing: Casing, place: int, plan: Plan) -> Venture:
    leader, left, shares = casing.seat, sight.haul(place), {}
    posts = [
        (casing.line(slot, line), [hand.member.id for hand in hands])
        for slot, (line, hands) in enumerate(plan.posts)
    ]
    teams = [[(hand.seat, hand.member) for hand in hands] for _, hands in plan.posts]
    workers = sight.workers(leader, posts)
    for ally in sorted({seat for team in teams for seat, _ in team} - {leader}):
        fair = sight.prize(place) * workers.count(ally) / len(workers)
        price = max(dealing.price(sight, ally, leader, fair), fair + sight.markups.get(ally, 0))
        shares[ally] = min(left, round(price))
        left -= shares[ally]
    spares = [casing.spare(slot, *post) for slot, post in enumerate(plan.posts)]
    return Venture(leader, place, teams, spares, shares, leader)


def on_the_table(sight: Appraisal) -> Venture:
    heist, bosses = sight.table.heist, sight.table.bosses
    assert heist
    assert heist.job is not None
    crews = {member.id: (seat, member) for seat, boss in enumerate(bosses) for member in boss.crew}
    teams = [[crews[member] for member in post.members] for post in heist.posts]
    spares = [
        {skill: one.have[skill] - one.need[skill] for skill, asked in enumerate(line) if asked}
        for one, (line, _) in zip(sight.table.standings, sight.posts, strict=True)
    ]
    return Venture(heist.leader, heist.job, teams, spares, heist.shares, heist.treasure_to)
