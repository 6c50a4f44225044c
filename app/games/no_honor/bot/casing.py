"""Finds the cheapest team that gets past every Defense of a job."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import NamedTuple

from app.games.no_honor.pack.cards import Defense
from app.games.no_honor.pack.model import NoHonorPack
from app.games.no_honor.pack.skills import Row, added
from app.games.no_honor.play.heists.teams import MOST_AT_A_POST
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


@dataclass
class Casing:
    """One job, as its leader sees it."""

    pack: NoHonorPack = field(compare=False)
    seat: int
    defenses: list[str]
    stage: int
    hands: list[Hand]
    boosts: Row
    """How far the leader's cards can be trusted to lift each skill."""
    cards: int = 1
    """How many Defenses may be left to those cards."""

    def plan(self) -> Plan | None:
        choices = []
        for key in self.defenses:
            teams = sorted(self._teams(self.pack.defense[key]))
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

    def padded(self, plan: Plan) -> Plan:
        """The plan with the leader's idle Characters in it, each where it adds most to spare."""
        posts = list(plan.posts)
        sent = [hand for _, hands in posts for hand in hands]
        idle = [hand for hand in self.hands if hand.seat == self.seat and hand not in sent]
        while additions := list(self._additions(posts, idle)):
            gain, slot, line, place = max(additions)
            if gain < 0:
                break
            posts[slot] = line, [*posts[slot][1], idle.pop(place)]
        return Plan(plan.cost, posts)

    def _additions(
        self, posts: list[tuple[int, list[Hand]]], idle: list[Hand]
    ) -> Iterator[tuple[float, int, int, int]]:
        """What each idle Character would add to the safety of each Defense, by each line."""
        for slot, (chosen, hands) in enumerate(posts):
            if len(hands) < MOST_AT_A_POST:
                before = self._safety(slot, chosen, hands)
                lines = range(len(self.pack.defense[self.defenses[slot]].challenges))
                for line, (place, hand) in product(lines, enumerate(idle)):
                    yield self._safety(slot, line, [*hands, hand]) - before, slot, line, place

    def line(self, slot: int, line: int) -> Row:
        return self.pack.defense[self.defenses[slot]].challenges[line].row

    def spare(self, slot: int, line: int, hands: list[Hand]) -> dict[int, int]:
        """By each skill that a line asks for, how far a team is over it."""
        defense = self.pack.defense[self.defenses[slot]]
        have = added(*(self._skills(hand.member, defense, paired=len(hands) > 1) for hand in hands))
        return {s: have[s] - need for s, need in enumerate(self.line(slot, line)) if need}

    def _safety(self, slot: int, line: int, hands: list[Hand]) -> float:
        """Each icon to spare counts for half as much as the last."""
        return -sum(0.5**over for over in self.spare(slot, line, hands).values())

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
        best, cards_spent = None, sum(team.boosted for team in chosen) >= self.cards
        for team in choices[len(chosen)]:
            total = cost + team.cost + NEW_ALLY * (team.seats & ~seats).bit_count()
            if total >= bound or team.hands & busy or (team.boosted and cards_spent):
                continue
            taken = busy | team.hands
            if found := self._search(
                choices, [*chosen, team], total, taken, seats | team.seats, bound
            ):
                best, bound = found, found[0]
        return best

    def _skills(self, member: MemberView, defense: Defense, *, paired: bool) -> Row:
        trait = self.pack.character[member.card].trait
        if not trait or trait.no_honor:
            return member.skills
        knack = trait.knack(watch=defense.watch, paired=paired, stage=self.stage)
        return added(member.skills, knack)

    def _teams(self, defense: Defense) -> Iterator[Team]:
        alone = [self._skills(hand.member, defense, paired=False) for hand in self.hands]
        paired = [self._skills(hand.member, defense, paired=True) for hand in self.hands]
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
        return self.cards > 0 and len(gaps) == 1 and gaps[0][1] <= self.boosts[gaps[0][0]]

    def _team(self, line: int, a: int, b: int, *, boosted: bool) -> Team:
        cost = self.hands[a].cost + self.hands[b].cost * (a != b) + BOOSTED * boosted
        seats = 1 << self.hands[a].seat | 1 << self.hands[b].seat
        return Team(cost, line, 1 << a | 1 << b, seats, boosted)
