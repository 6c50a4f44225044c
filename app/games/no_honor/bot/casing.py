"""Finds the cheapest team that gets past every Defense of a job."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from app.games.no_honor.pack.cards import Defense
from app.games.no_honor.pack.model import NoHonorPack
from app.games.no_honor.pack.skills import Row, added
from app.games.no_honor.view import MemberView

NEW_ALLY = 0.6
"""On a scale where borrowing a Character from an average rival costs a plan 1."""
BOOSTED = 0.7
BEST_TEAMS = 7


class Hand(NamedTuple):
    """A Character who could be sent."""

    seat: int
    member: MemberView
    cost: float


class Team(NamedTuple):
    cost: float
    line: int
    hands: int
    """A bit for each Character, by its place among those on offer."""
    seats: int
    boosted: bool
    """It falls short, by no more than a card in hand makes up."""


class Plan(NamedTuple):
    cost: float
    posts: list[tuple[int, list[Hand]]]
    """Each Defense's line and Characters."""

    def sent_by(self, seat: int) -> int:
        return sum(hand.seat == seat for _, hands in self.posts for hand in hands)

    @property
    def size(self) -> int:
        return sum(len(hands) for _, hands in self.posts)


class Casing:
    def __init__(self, pack: NoHonorPack, seat: int, hands: list[Hand], boosts: Row) -> None:
        """`boosts` is how far the leader's cards can be trusted to lift each skill."""
        self.pack, self.seat, self.hands, self.boosts = pack, seat, hands, boosts
        self.costs = [hand.cost for hand in hands]

    def plan(self, defenses: list[str], stage: int) -> Plan | None:
        choices = []
        for key in defenses:
            teams = sorted(self._teams(self.pack.defense[key], stage))
            if not teams:
                return None
            choices.append(teams[:BEST_TEAMS])
        if not (found := self._search(choices, [], 0.0, 0, 1 << self.seat, float("inf"))):
            return None
        cost, teams = found
        posts = [
            (team.line, [hand for n, hand in enumerate(self.hands) if team.hands >> n & 1])
            for team in teams
        ]
        return Plan(cost, posts)

    def _search(
        self,
        choices: list[list[Team]],
        chosen: list[Team],
        cost: float,
        busy: int,
        seats: int,
        bound: float,
    ) -> tuple[float, list[Team]] | None:
        if len(chosen) == len(choices):
            return (cost, chosen) if any(team.seats >> self.seat & 1 for team in chosen) else None
        best, card_spent = None, any(team.boosted for team in chosen)
        for team in choices[len(chosen)]:
            total = cost + team.cost + NEW_ALLY * (team.seats & ~seats).bit_count()
            if total >= bound or team.hands & busy or (team.boosted and card_spent):
                continue
            taken = busy | team.hands
            if found := self._search(
                choices, [*chosen, team], total, taken, seats | team.seats, bound
            ):
                best, bound = found, found[0]
        return best

    def _skills(self, member: MemberView, defense: Defense, stage: int, *, paired: bool) -> Row:
        trait = self.pack.character[member.card].trait
        if not trait or trait.no_honor:
            return member.skills
        return added(member.skills, trait.knack(watch=defense.watch, paired=paired, stage=stage))

    def _teams(self, defense: Defense, stage: int) -> Iterator[Team]:
        alone = [self._skills(hand.member, defense, stage, paired=False) for hand in self.hands]
        paired = [self._skills(hand.member, defense, stage, paired=True) for hand in self.hands]
        for line, challenge in enumerate(defense.challenges):
            wanted = [(skill, count) for skill, count in enumerate(challenge.row) if count]
            useful = {n for skill, _ in wanted for n, row in enumerate(paired) if row[skill]}
            helpers = []
            for n in sorted(useful):
                gaps = [(s, count - alone[n][s]) for s, count in wanted if count > alone[n][s]]
                if not gaps or self._bridges(gaps):
                    yield self._team(line, n, n, boosted=bool(gaps))
                if gaps:
                    helpers.append(n)
            for a, b in combinations(helpers, 2):
                one, other = paired[a], paired[b]
                gaps = [(s, gap) for s, count in wanted if (gap := count - one[s] - other[s]) > 0]
                if not gaps or self._bridges(gaps):
                    yield self._team(line, a, b, boosted=bool(gaps))

    def _bridges(self, gaps: list[tuple[int, int]]) -> bool:
        return len(gaps) == 1 and gaps[0][1] <= self.boosts[gaps[0][0]]

    def _team(self, line: int, a: int, b: int, *, boosted: bool) -> Team:
        cost = self.costs[a] + self.costs[b] * (a != b) + BOOSTED * boosted
        seats = 1 << self.hands[a].seat | 1 << self.hands[b].seat
        return Team(cost, line, 1 << a | 1 << b, seats, boosted)
