"""The smallest game with a timed window, for testing the engine and the rooms on their own."""

from msgspec import Struct

from app.engine import About, Decision, Options, Pack, Prompt, Result, Ruleset, Window
from app.engine.bots import RandomBot


class Tally(Struct):
    shouts: int = 0


class Shout(Window):
    seconds = 0.3
    held_seconds = 600

    def question(self, game):
        return "Shout, if you can"

    def reactions(self, game, seat):
        if seat == 1:
            yield Prompt("shout", "Shout")

    def react(self, game, choice):
        game.state.shouts += 1
        game.push(self.afresh())


class Lead(Decision):
    def waiting(self, game):
        return [0]

    def ask(self, game, seat):
        return [Prompt(kind, kind) for kind in ("open", "again", "break", "end")]

    def resolve(self, game, choice):
        game.state.shouts += choice.kind == "break"
        if choice.kind == "break":
            raise KeyError("a secret hand")
        if choice.kind == "end":
            game.finish(Result([0], "ended", "It is over."))
        else:
            game.push(*([Shout(), self] if choice.kind == "open" else [self]))


class Toy(Ruleset):
    about = About("toy", "Toy", 3, 3, "1", "", "", "", "Shouts")
    state_type = public_type = private_type = Tally
    pack_type, options_type = Pack, Options
    house_pack = Pack(game="toy", name="None")
    package = "tests.engine"

    def deal(self, setup, rng):
        return Tally()

    def begin(self, game):
        game.push(Lead())

    def public(self, game):
        return game.state

    def private(self, game, seat):
        return Tally()

    def bot(self, seat, setup, rng):
        return RandomBot(seat, setup, rng)

    def catalog(self, pack):
        return []

    def fortunes(self, game):
        return [0, game.state.shouts, 0]
