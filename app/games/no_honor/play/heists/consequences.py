"""What a failed Defense does to those who faced it."""

from collections.abc import Iterable

from app.engine import Choice, Prompt, SeatQuestion, Step, Words, say
from app.games.no_honor.events.resolution import Fined, PenaltyRolled, RolledOff
from app.games.no_honor.events.supply import Cause
from app.games.no_honor.pack.cards import PENALTIES, Injury
from app.games.no_honor.pack.skills import DAGGERS, DIE
from app.games.no_honor.play import crews
from app.games.no_honor.play.supply import pay, perk
from app.games.no_honor.state import Match, Post, objective, objective_key

FINE = 1
SCAPEGOAT_LABELS: dict[Injury, Words] = {
    "exhaust": say("Choose who is exhausted"),
    "arrest": say("Choose who is arrested"),
    "kill": say("Choose who is killed"),
}


class Consequence(Step[Match]):
    post: Post

    def run(self, game: Match) -> None:
        face, members = game.rng.choice(DIE), list(self.post.members)
        penalty = (objective(game) or game.pack.jailor).failure.penalty(face)
        crews.report(game, PenaltyRolled(self.post.defense, members, face, penalty))
        _, injury, to_all = PENALTIES[penalty]
        if not (injury and members):
            return
        owners = [crews.find(game, member)[0] for member in members]
        if to_all or len(members) == 1:
            _punish(game, injury, members)
        elif owners[0] == owners[1]:
            game.push(Scapegoat(owners[0], injury, members))
        else:
            _punish(game, injury, [members[owners.index(seat)] for seat in _roll_off(game, owners)])


def _roll_off(game: Match, seats: list[int]) -> list[int]:
    """Which of two players lose."""
    losers: list[int] = []
    while not losers:
        faces = [game.rng.choice(DIE) for _ in seats]
        first, second = (DAGGERS[face] for face in faces)
        if faces == ["x", "x"]:
            losers = seats
        elif first != second:
            losers = [seats[first > second]]
        crews.report(game, RolledOff(seats, faces, losers))
    return losers


def _slips_away(game: Match, member_id: str) -> bool:
    """Nobody escapes Jail by dying."""
    seat, member = crews.find(game, member_id)
    return bool(perk(game, seat, "slippery")) and not crews.exhaustion_kills(game, member)


def _punish(game: Match, injury: Injury, members: list[str]) -> None:
    # Settled first, because the one who lets the others slip away may be hit as well.
    slips = [injury == "arrest" and _slips_away(game, member) for member in members]
    table = objective_key(game) or game.pack.jailor_key
    for member, slipping in zip(members, slips, strict=True):
        if slipping:
            crews.harm(game, "exhaust", member, Cause("slipped", table))
        else:
            crews.harm(game, injury, member, Cause("failure", table))


class Scapegoat(SeatQuestion[Match]):
    how: Injury
    members: list[str]

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        pair = [crews.find(game, member)[1] for member in self.members]
        yield crews.choice_of(game, "scapegoat", SCAPEGOAT_LABELS[self.how], pair)

    def resolve(self, game: Match, choice: Choice) -> None:
        _punish(game, self.how, choice.many("member"))


class Fines(Step[Match]):
    posts: list[Post]

    def run(self, game: Match) -> None:
        for post in self.posts:
            for seat in post.senders if game.pack.defense[post.defense].watch else ():
                if not perk(game, seat, "unfined") and pay(game, seat, FINE):
                    crews.report(game, Fined(seat, post.defense, FINE))
