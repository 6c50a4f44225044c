"""Who is sent against which Defense, while a heist is being planned."""

from collections.abc import Iterable, Iterator

from app.engine import Option, Pick, Prompt, Words, say
from app.games.no_honor.play import crews
from app.games.no_honor.play.heists import challenges
from app.games.no_honor.play.heists.challenges import Team
from app.games.no_honor.state import MOST_INVITATIONS, Match, Post, heist_of

MOST_AT_A_POST = 2


def ready(game: Match) -> Team:
    """Who could be sent. With no invitation left, that is the leader's crew alone."""
    turn = game.state.turn
    seats = game.clockwise(turn.seat) if turn.invitations < MOST_INVITATIONS else [turn.seat]
    return [(seat, m) for seat in seats for m in game.state.players[seat].crew if not m.exhausted]


def allies(game: Match) -> list[int]:
    heist = heist_of(game)
    return sorted({seat for post in heist.posts for seat in post.senders} - {heist.leader})


def hopeless(game: Match) -> bool:
    heist, able = heist_of(game), ready(game)
    return len(able) < len(heist.posts) or all(seat != heist.leader for seat, _ in able)


def _idle(game: Match, keep: Iterable[str] = ()) -> Team:
    busy = {member for post in heist_of(game).posts for member in post.members} - set(keep)
    return [(seat, member) for seat, member in ready(game) if member.id not in busy]


def put(game: Match, post: Post, members: list[str], line: int | None = None) -> None:
    """Sends these against a Defense, by the line that suits them unless one is given."""
    heist, before = heist_of(game), (set(post.members), post.line, post.senders)
    for other in heist.posts:
        if other is not post and set(other.members) & set(members):
            put(game, other, [member for member in other.members if member not in members])
    post.members = members
    post.senders = sorted({seat for seat, _ in challenges.team_at(game, post)})
    if line is None:
        line = challenges.best_line(challenges.have(game, post), challenges.lines(game, post))
    post.line = line if members else 0
    if (set(members), post.line, post.senders) != before:
        heist.lapse()


def tidy(game: Match) -> None:
    """Takes out of the plan whoever can no longer go, and notices who has changed hands."""
    heist, able = heist_of(game), {member.id for _, member in ready(game)}
    for post in heist.posts:
        members = [member for member in post.members if member in able]
        put(game, post, members, post.line if members == post.members else None)
    if len(_idle(game)) < sum(not post.members for post in heist.posts):
        for post in heist.posts:
            put(game, post, [])


def _team_pick(game: Match, post: Post, offered: Team, least: int) -> Pick:
    """It leaves a Character for each Defense that has none yet."""
    posts, able = heist_of(game).posts, ready(game)
    spare = len(able) - sum(max(1, len(other.members)) for other in posts if other is not post)
    options = [crews.option(game, member, seat) for seat, member in offered]
    start = [member.id for _, member in offered if member.id in post.members]
    return Pick("team", options, least, min(MOST_AT_A_POST, spare, len(options)), start=start)


def _line_pick(game: Match, slot: int) -> Pick:
    post = heist_of(game).posts[slot]
    options = [
        Option(str(n), line.describe(), f"line:{slot}:{n}")
        for n, line in enumerate(game.pack.defense[post.defense].challenges)
    ]
    return Pick("line", options, start=[str(post.line)] if post.members else [])


def _who_faces(game: Match, post: Post) -> Words:
    return say("Choose who faces the {defense}", defense=game.pack.names[post.defense])


def assignment(game: Match, slot: int, *, own: bool = False) -> Prompt:
    """A Defense's line and team in one answer."""
    heist = heist_of(game)
    post = heist.posts[slot]
    idle = _idle(game, post.members)
    hint = say("Tap one or two Characters who meet a line. A rival's Character is an invitation.")
    if own:
        idle = [(seat, member) for seat, member in idle if seat == heist.leader]
        hint = say("You must send at least one Character of your own.")
    fields = _line_pick(game, slot), _team_pick(game, post, idle, 1)
    return Prompt("assign", _who_faces(game, post), list(fields), str(slot), hint=hint)


def rearrangements(game: Match) -> Iterator[Prompt]:
    """The ways to change a plan: a line and a team together, or either of them by itself."""
    posts = list(enumerate(heist_of(game).posts))
    for slot, post in posts:
        if post.members:
            prompt = assignment(game, slot)
            prompt.kind, prompt.ref = "reassign", f"post:{slot}"
            yield prompt
    for slot, post in posts:
        team = _team_pick(game, post, ready(game), 0)
        yield Prompt("team", _who_faces(game, post), [team], str(slot), ref=f"post:{slot}")
        if post.members and len(challenges.lines(game, post)) > 1:
            label = say("Choose a way past the {defense}", defense=game.pack.names[post.defense])
            yield Prompt("line", label, [_line_pick(game, slot)], str(slot))
