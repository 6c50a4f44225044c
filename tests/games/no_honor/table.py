"""A table of No Honor Among Thieves at the start of seat 0's turn, arranged to order."""

from itertools import count
from pathlib import Path

from app.engine import Rng
from app.engine.packs import read_pack
from app.games import GAMES
from app.games.no_honor.pack.model import NoHonorPack, card_of
from app.games.no_honor.pack.skills import DIE
from app.games.no_honor.play.schemes.playing import Counters
from app.games.no_honor.play.schemes.powers import USES
from app.games.no_honor.state import Job, Member, Turn
from app.testing import Sitting

FIRST_PACK = read_pack(Path(__file__).with_name("first_pack.toml").read_bytes(), NoHonorPack)
"""The house pack of the first release, which its stored games were dealt."""
IDLE = "faked-death"
"""A Scheme that does nothing while the Graveyard is empty."""


class LoadedDice(Rng):
    def __init__(self):
        super().__init__("loaded")
        self.faces = []

    def choice(self, items):
        if items is not DIE:
            return super().choice(items)
        return self.faces.pop(0) if self.faces else "two"


class Table(Sitting):
    """Crews and hands are strings of card keys. Unless loaded, every die shows two daggers,
    which harms nobody at a Stage 1 job."""

    def __init__(self, *crews, hands=(), coins=(), **options):
        super().__init__(GAMES["no-honor"], max(3, len(crews)), first_game=True, **options)
        self.players, self.pack = self.state.players, self.game.pack
        while not self.state.turn.round:
            (seat,) = self.game.waiting
            self.act(seat, "draft", member=self.prompt(seat, "draft").values("member")[-1])
        self.state.first, self.state.turn = 0, Turn(0, 1)
        self.game.rng = LoadedDice()
        self.state.pool = [
            self.make(key) for key in ("sapper", "shadow", "fence", "spy", "acrobat")
        ]
        self.state.jail = [self.make("clockmaker"), self.make("false-heir")]
        self.state.characters = [Member(f"shyster.{n}", "shyster", [2, 0, 0, 0]) for n in range(9)]
        for player in self.players:
            player.crew, player.hand, player.agendas, player.coins = [], [], [], 5
        for player, keys in zip(self.players, crews, strict=False):
            for key in keys.split():
                player.crew.append(self.make(key))
        for player, keys in zip(self.players, hands, strict=False):
            player.hand = keys.split()
        for player, amount in zip(self.players, coins, strict=False):
            player.coins = amount
        self.state.jobs[1] = Job("gambling-den", 9, ["stout-lock", "high-wall", "moat"])
        self.job("ceremonial-guards")

    def make(self, key):
        """The first of a card has its key for an id, and the rest "key.b", "key.c" and so on."""
        taken = {member.id for player in self.players for member in player.crew}
        ids = (f"{key}.{chr(97 + n)}" if n else key for n in count())
        row = self.pack.character[key].skills.row
        return Member(next(one for one in ids if one not in taken), key, list(row))

    def job(self, *defenses, card="wealthy-merchant", coins=10):
        self.state.jobs[0] = Job(card, coins, list(defenses))
        # An Objective asks for as many ready Characters as it has slots.
        if defenses:
            changed = self.pack.objective[card].model_copy(update={"slots": len(defenses)})
            self.pack = self.game.pack = self.pack.model_copy()
            self.pack.__dict__["objective"] = self.pack.objective | {card: changed}
        return self

    def load(self, *faces):
        self.game.rng.faces = list(faces)
        return self

    def member(self, member_id):
        return next(m for player in self.players for m in player.crew if m.id == member_id)

    def crew(self, seat):
        return [member.id for member in self.players[seat].crew]

    @property
    def coins(self):
        return [player.coins for player in self.players]

    def offered(self, seat, card, use=None):
        prompts = (p for p in self.game.prompts(seat) if p.kind in ([use] if use else USES))
        return next((p for p in prompts if card_of(p.subject) == card), None)

    def declare(self, seat, card, target=None, use=None):
        prompt = self.offered(seat, card, use)
        assert prompt, f"Seat {seat} cannot use {card}"
        self.act(seat, prompt.kind, prompt.subject, **({"target": target} if target else {}))

    def all_pass(self):
        for seat in [seat for seat in self.game.seats if "pass" in self.kinds(seat)]:
            self.act(seat, "pass")

    def let_stand(self):
        while isinstance(self.game.step, Counters):
            self.all_pass()

    def play(self, seat, card, target=None, use=None):
        """Use a card, which nobody else answers."""
        self.declare(seat, card, target, use)
        if not self.state.chain:
            self.all_pass()
        self.let_stand()

    def plan(self, *posts, job="0"):
        """Each post is a line's number and then Characters, as in "2 enforcer bruiser"."""
        self.act(0, "heist", job)
        for post in posts:
            line, *team = post.split()
            self.act(0, "assign", line=line, team=team)

    def send(self, *posts, job="0", **terms):
        """Run a heist up to its Complications."""
        self.plan(*posts, job=job)
        if "commit" in self.kinds(0):
            self.act(0, "commit")
            return self
        self.act(0, "invite", **terms)
        for ally in self.game.waiting:
            self.act(ally, "join")
        return self

    def rob(self, *posts, **terms):
        self.send(*posts, **terms).all_pass()
        return self

    def reveal(self):
        """Everybody lays down their first card."""
        for seat in self.game.waiting:
            self.act(seat, "truth", card="0")
        return self
