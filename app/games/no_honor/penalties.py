"""What a failed Defense does to those who faced it."""

from collections.abc import Iterable

from app.engine import Choice, Decision, Pick, Prompt, Step, named
from app.games.no_honor import crews
from app.games.no_honor.skills import DAGGERS, DIE, FACE_NAMES
from app.games.no_honor.state import Match, Post
from app.games.no_honor.supply import pay, perk

FINE = 1


class Consequence(Step[Match]):
    post: Post

    def run(self, game: Match) -> None:
        face, members = game.rng.choice(DIE), list(self.post.members)
        penalty = (crews.objective(game) or game.pack.jailor).failure.penalty(face)
        how, _, reach = penalty.partition("_")
        harmless = ": no harm done" if not (reach and members) else ""
        text = f"At the {game.pack.names[self.post.defense]} the die shows {FACE_NAMES[face]}"
        crews.report(game, "consequence", f"{text}{harmless}.")
        if harmless:
            return
        owners = [crews.find(game, member)[0] for member in members]
        if reach == "all" or len(members) == 1:
            _punish(game, how, members)
        elif owners[0] == owners[1]:
            game.push(Scapegoat(owners[0], how, members))
        else:
            _punish(game, how, [members[loser] for loser in _roll_off(game, owners)])


def _roll_off(game: Match, seats: list[int]) -> list[int]:
    """Which of two players lose, as places in `seats`."""
    while True:
        faces = [game.rng.choice(DIE) for _ in seats]
        rolls = (f"{named(s)} rolls {FACE_NAMES[f]}" for s, f in zip(seats, faces, strict=True))
        crews.report(game, "roll_off", f"Roll-off: {', '.join(rolls)}.")
        first, second = (DAGGERS[face] for face in faces)
        if faces == ["x", "x"]:
            return [0, 1]
        if first != second:
            return [int(first > second)]


def _punish(game: Match, how: str, members: list[str]) -> None:
    # Settled first, because the one who lets the others slip away may be hit as well.
    slips = [how == "arrest" and perk(game, crews.find(game, m)[0], "slippery") for m in members]
    for member, slipping in zip(members, slips, strict=True):
        crews.harm(game, "exhaust" if slipping else how, member)


class Scapegoat(Decision[Match]):
    seat: int
    how: str
    members: list[str]

    def waiting(self, game: Match) -> list[int]:
        return [self.seat]

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        options = [crews.option(game, crews.find(game, member)[1]) for member in self.members]
        yield Prompt("scapegoat", f"Choose who is {self.how}ed", [Pick("member", options)])

    def resolve(self, game: Match, choice: Choice) -> None:
        _punish(game, self.how, choice.many("member"))


class Fines(Step[Match]):
    posts: list[Post]

    def run(self, game: Match) -> None:
        for post in self.posts:
            for seat in post.senders if game.pack.defense[post.defense].watch else ():
                if not perk(game, seat, "unfined") and pay(game, seat, FINE):
                    crews.report(game, "fine", f"The Watch fines {named(seat)} {FINE} Coin.")
