"""The heist in hand: its team, its terms, and how it measures up."""

from msgspec import Struct

from app.engine import CardKey, Seat
from app.games.no_honor.pack.skills import shortfall
from app.games.no_honor.play import crews
from app.games.no_honor.play.heists import challenges, teams
from app.games.no_honor.state import (
    Demand,
    Heist,
    Match,
    Phase,
    Post,
    Reply,
    haul,
)


class PostView(Struct):
    defense: CardKey
    line: int
    members: list[str]
    senders: list[Seat]
    shifts: dict[str, list[int]]


class DemandView(Struct):
    coins: int
    treasure: bool


class AllyView(Struct):
    """What somebody was last offered, and what they said."""

    seat: Seat
    coins: int
    treasure: bool
    answer: Reply
    """It has `lapsed` if the team has changed since, or the invitation was withdrawn."""
    price: DemandView | None


class HeistView(Struct):
    leader: Seat
    job: int | None
    posts: list[PostView]
    phase: Phase
    party: list[Seat]
    shares: dict[int, int]
    treasure_to: Seat
    joined: list[Seat]
    demands: dict[int, DemandView]
    refused: list[Seat]
    allies: list[AllyView]
    """Until the team is sent in, this keeps those who have since left the plan."""
    haul: int
    keeps: int
    """What the shares of the allies in the plan leave for the leader."""
    short: int
    """How many skill icons are missing, at all the Defenses together."""

    def sends(self, member: str) -> bool:
        return any(member in post.members for post in self.posts)


class LineView(Struct):
    need: list[int]
    short: int


class Fit(Struct):
    """What sending one more Character would do. At a full Defense, it is judged alone."""

    short: int
    helps: bool
    """It brings a skill that some line asks for."""


class Standing(Struct):
    """How a Post measures up to its line."""

    have: list[int]
    need: list[int]
    met: bool
    extras: dict[str, list[list[int]]]
    """What a Character's knack or a seat's Treasures add here: alone, and in a pair. The keys are
    Characters' ids and seat numbers. While planning, it has those who could be sent too."""
    short: int
    lines: list[LineView]
    """Every line of the Defense, against `have`."""
    fits: dict[str, Fit]
    """While planning, by the id of each ready Character who is not here."""


def _demand(demand: Demand) -> DemandView:
    return DemandView(demand.coins, demand.treasure)


def _post(post: Post) -> PostView:
    shifts = {key: list(row) for key, row in post.shifts.items()}
    return PostView(post.defense, post.line, list(post.members), list(post.senders), shifts)


def heist_view(game: Match, heist: Heist, standings: list[Standing]) -> HeistView:
    allies = [
        AllyView(
            seat, one.coins, one.treasure, one.answer, _demand(one.price) if one.price else None
        )
        for seat, one in sorted(heist.allies.items())
    ]
    going = teams.allies(game)
    return HeistView(
        leader=heist.leader,
        job=heist.job,
        posts=[_post(post) for post in heist.posts],
        phase=heist.phase,
        party=list(heist.party),
        shares=heist.shares,
        treasure_to=heist.treasure_to,
        joined=[] if heist.committed else heist.who_answered("join"),
        demands={ally: _demand(one) for ally, one in heist.demands.items()},
        refused=[ally.seat for ally in allies if ally.answer == "refuse"],
        allies=allies,
        haul=haul(game),
        keeps=max(0, haul(game) - sum(ally.coins for ally in allies if ally.seat in going)),
        short=sum(standing.short for standing in standings),
    )


def standings_of(game: Match, heist: Heist) -> list[Standing]:
    posts = [] if heist.phase == "aftermath" else heist.posts
    return [_standing(game, heist, post) for post in posts]


def _standing(game: Match, heist: Heist, post: Post) -> Standing:
    have, need = challenges.have(game, post), challenges.need(game, post)
    ways = [list(line) for line in challenges.lines(game, post)]
    ways[post.line] = need
    short, planning = shortfall(have, need), heist.phase == "plan"
    return Standing(
        have=have,
        need=need,
        met=bool(post.members) and not short,
        extras=_extras(
            game, post, crews.everybody(game) if planning else challenges.team_at(game, post)
        ),
        short=short,
        lines=[LineView(way, shortfall(have, way)) for way in ways],
        fits=_fits(game, post) if planning else {},
    )


def _fits(game: Match, post: Post) -> dict[str, Fit]:
    ways = challenges.lines(game, post)
    asked = [skill for skill, counts in enumerate(zip(*ways, strict=True)) if any(counts)]
    team = challenges.team_at(game, post) if len(post.members) < teams.MOST_AT_A_POST else []
    before, fits = challenges.brought(game, post, team), {}
    for seat, member in teams.ready(game):
        if member.id not in post.members:
            after = challenges.brought(game, post, [*team, (seat, member)])
            short = min(shortfall(after, way) for way in ways)
            fits[member.id] = Fit(short, any(after[skill] > before[skill] for skill in asked))
    return fits


def _extras(game: Match, post: Post, team: challenges.Team) -> dict[str, list[list[int]]]:
    extras, ways = {}, (False, True)
    for seat in dict(team):
        extras[str(seat)] = [challenges.treasure_knack(game, seat, post, paired=p) for p in ways]
    for _, member in team:
        extras[member.id] = [challenges.own_knack(game, member, post, paired=p) for p in ways]
    return {key: list(map(list, rows)) for key, rows in extras.items() if any(map(any, rows))}
