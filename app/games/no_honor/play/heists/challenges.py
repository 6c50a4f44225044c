"""How the Characters at a Defense measure up to it."""

from app.games.no_honor.pack.skills import NO_SKILLS, added, shortfall
from app.games.no_honor.pack.traits import Trait
from app.games.no_honor.play.crews import find
from app.games.no_honor.state import Match, Member, Post, objective

THE_LINE = ""
"""The key in `Post.shifts` of what has been done to the Defense itself."""


def _knack(game: Match, trait: Trait | None, post: Post, *, paired: bool) -> list[int]:
    if not trait or (trait.no_honor and game.state.honor):
        return list(NO_SKILLS)
    place, watch = objective(game), game.pack.defense[post.defense].watch
    return list(trait.knack(watch=watch, paired=paired, stage=place.stage if place else 0))


def own_knack(game: Match, member: Member, post: Post, *, paired: bool) -> list[int]:
    return _knack(game, game.pack.character[member.card].trait, post, paired=paired)


def treasure_knack(game: Match, seat: int, post: Post, *, paired: bool) -> list[int]:
    held = (game.pack.treasure[key].trait for key in game.state.players[seat].treasures)
    return added(*(_knack(game, trait, post, paired=paired) for trait in held))


def have(game: Match, post: Post) -> list[int]:
    paired, rows, seats = len(post.members) > 1, [], set()
    for member_id in post.members:
        seat, member = find(game, member_id)
        knack = own_knack(game, member, post, paired=paired)
        rows.append(added(member.skills, knack, post.shifts.get(member_id, NO_SKILLS)))
        if seat not in seats and game.state.players[seat].treasures:
            rows.append(treasure_knack(game, seat, post, paired=paired))
        seats.add(seat)
    return added(*rows)


def printed(game: Match, post: Post) -> tuple[int, ...]:
    return game.pack.defense[post.defense].challenges[post.line].row


def need(game: Match, post: Post) -> list[int]:
    return added(printed(game, post), post.shifts.get(THE_LINE, NO_SKILLS))


def bypassed(game: Match, post: Post) -> bool:
    return bool(post.members) and not shortfall(have(game, post), need(game, post))
