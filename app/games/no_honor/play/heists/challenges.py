"""How the Characters at a Defense measure up to it."""

from collections.abc import Sequence

from app.games.no_honor.pack.skills import NO_SKILLS, Row, added, shortfall
from app.games.no_honor.pack.traits import Trait
from app.games.no_honor.play.crews import find
from app.games.no_honor.state import Match, Member, Post, heist_of, objective

THE_LINE = ""
"""The key in `Post.shifts` of what has been done to the Defense itself."""

Team = Sequence[tuple[int, Member]]
"""Characters, each with its owner."""


def _knack(game: Match, trait: Trait | None, post: Post, *, paired: bool) -> Row:
    if not (trait and trait.is_knack) or (trait.no_honor and game.state.honor):
        return NO_SKILLS
    place, watch = objective(game), game.pack.defense[post.defense].watch
    return trait.knack(watch=watch, paired=paired, stage=place.stage if place else 0)


def own_knack(game: Match, member: Member, post: Post, *, paired: bool) -> Row:
    return _knack(game, game.pack.character[member.card].trait, post, paired=paired)


def treasure_knack(game: Match, seat: int, post: Post, *, paired: bool) -> Row:
    held = [game.pack.treasure[key].trait for key in game.state.players[seat].treasures]
    rows = [_knack(game, trait, post, paired=paired) for trait in held if trait.is_knack]
    return added(*rows) if rows else NO_SKILLS


def team_at(game: Match, post: Post) -> Team:
    return [find(game, member) for member in post.members]


def brought(game: Match, post: Post, team: Team) -> list[int]:
    """The skills that a team would have at a Defense."""
    paired, seats = len(team) > 1, set()
    rows: list[Row] = []
    for seat, member in team:
        knack = own_knack(game, member, post, paired=paired)
        shift = post.shifts.get(member.id)
        # A Character who is lowered below 0 takes nothing from a partner.
        rows += [added(member.skills, knack, shift)] if shift else [member.skills, knack]
        if seat not in seats and game.state.players[seat].treasures:
            rows.append(treasure_knack(game, seat, post, paired=paired))
        seats.add(seat)
    return added(*rows)


def have(game: Match, post: Post) -> list[int]:
    return brought(game, post, team_at(game, post))


def lines(game: Match, post: Post) -> list[tuple[int, ...]]:
    return [line.row for line in game.pack.defense[post.defense].challenges]


def printed(game: Match, post: Post) -> tuple[int, ...]:
    return game.pack.defense[post.defense].challenges[post.line].row


def need(game: Match, post: Post) -> list[int]:
    return added(printed(game, post), post.shifts.get(THE_LINE, NO_SKILLS))


def short(game: Match, post: Post) -> int:
    return shortfall(have(game, post), need(game, post))


def bypassed(game: Match, post: Post) -> bool:
    return bool(post.members) and not short(game, post)


def short_in_all(game: Match) -> int:
    return sum(short(game, post) for post in heist_of(game).posts)


def best_line(skills: Row, ways: Sequence[Row]) -> int:
    """The line that is met with most to spare. Failing that, the nearest that is worked on.

    >>> tinker, muscle = (0, 0, 0, 2), (0, 3, 0, 0)
    >>> [best_line(have, [tinker, muscle]) for have in ([0, 3, 0, 1], [0, 4, 0, 2], [0, 1, 0, 0])]
    [1, 1, 1]
    >>> best_line([0, 3, 0, 3], [tinker, muscle])
    0
    """

    def rank(line: int) -> tuple[bool, int, int]:
        asked = [(held, wanted) for held, wanted in zip(skills, ways[line], strict=True) if wanted]
        spare = min(held - wanted for held, wanted in asked)
        return not any(held for held, _ in asked), shortfall(skills, ways[line]), -spare

    return min(range(len(ways)), key=rank)
