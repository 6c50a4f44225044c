"""A small game with a pack, options and secrets, and later releases of it that change each."""

from typing import Literal

from msgspec import Struct

from app.engine import (
    About,
    CardFace,
    Decision,
    Number,
    Options,
    Pack,
    Prompt,
    Result,
    Ruleset,
    named,
)
from app.engine.bots import RandomBot
from app.engine.upgrades import Upgrade


class Coins(Struct):
    turn: int
    coins: list[int]


class Mine(Struct):
    coins: int


class PursePack(Pack):
    verb: Literal["steal"] = "steal"
    amount: int = 2


class Turns(Options):
    turns: int = 40


class PurseOptions(Turns):
    tips: bool = False


class Turn(Decision):
    def waiting(self, game):
        return [game.state.turn % 3]

    def ask(self, game, seat):
        yield Prompt("take", game.pack.verb, [Number("peeks", 0, 9)])

    def resolve(self, game, choice):
        game.state.coins[choice.seat] += game.pack.amount
        game.state.turn += 1
        game.count_betrayal(choice.seat)
        for _ in range(choice.number("peeks")):
            game.tell([choice.seat], "peek", "You peek.")
        for coin in range(game.pack.amount):
            game.announce("take", f"{named(choice.seat)} takes a coin.", coin=coin)
        if game.state.turn == game.options.turns:
            turns = [coins // game.pack.amount for coins in game.state.coins]
            game.finish(Result([0], "ended", "It is over.", betrayals=turns))
        game.push(self)


class Purse(Ruleset):
    about = About("purse", "Purse", 3, 3, "1", "", "", "", "Coins")
    state_type = public_type = Coins
    private_type = Mine
    pack_type, options_type = PursePack, PurseOptions
    house_pack = PursePack(game="purse", name="House")

    def deal(self, setup, rng):
        return Coins(0, [0, 0, 0])

    def begin(self, game):
        game.push(Turn())

    def public(self, game):
        return game.state

    def private(self, game, seat):
        return Mine(game.state.coins[seat])

    def bot(self, seat, setup, rng):
        return RandomBot(seat, setup, rng)

    def catalog(self, pack):
        text = f"{pack.verb} {pack.amount}"
        return [CardFace("purse", "Purse", "Loot", text, facts={"icon": pack.verb})]

    def fortunes(self, game):
        return list(game.state.coins)


class CoinsAndPot(Coins):
    pot: int


class WithAPot(Purse):
    """Adds a field to the view, and raises no version."""

    public_type = CoinsAndPot

    def public(self, game):
        return CoinsAndPot(game.state.turn, game.state.coins, sum(game.state.coins))


class AddPot(Upgrade):
    def view(self, view):
        view["public"]["pot"] = sum(view["public"]["coins"])


class WithAnUpgradedPot(WithAPot):
    upgrades = (AddPot(),)


class LiftingPack(PursePack):
    verb: Literal["lift"] = "lift"


class StealIsNowLift(Upgrade):
    def pack(self, pack):
        pack["verb"] = {"steal": "lift"}[pack["verb"]]


class WithARenamedVerb(Purse):
    rules_version = 2
    upgrades = (StealIsNowLift(),)
    pack_type = LiftingPack
    house_pack = LiftingPack(game="purse", name="House")


class DropTips(Upgrade):
    def options(self, options):
        del options["tips"]


class WithoutTips(Purse):
    upgrades = (DropTips(),)
    options_type = Turns
