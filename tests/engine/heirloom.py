"""A game with a move for each way of showing something, and an author who declared none of them."""

from msgspec import Struct

from app.engine import (
    About,
    Decision,
    Hidden,
    Options,
    Pack,
    Prompt,
    Result,
    Ruleset,
    SealedRound,
    Window,
)
from app.engine.bots import RandomBot

JEWEL = 0
TURNS = 30


class Cards(Struct):
    hands: list[list[int]]
    pile: list[int]
    shown: list[int] = []
    peeking: bool = False
    turn: int = 0


class Open(Struct):
    shown: list[int]
    turn: int


class Own(Struct):
    hand: list[int]
    top: int | None


class Whisper(SealedRound):
    def ask(self, game, seat):
        yield Prompt("whisper", "Whisper")

    def reveal(self, game, choices):
        pass


class Objections(Window):
    def question(self, game):
        return "Object?"

    def reactions(self, game, seat):
        return ()


class Fiddle(Decision):
    def waiting(self, game):
        return [0]

    def ask(self, game, seat):
        state = game.state
        yield from (Prompt(kind, kind) for kind in game.rules.moves)
        if "flaunt" in game.rules.extras:
            yield from (Prompt("flaunt", "Flaunt", subject=str(card)) for card in state.hands[0])
        if state.peeking and "read" in game.rules.extras:
            yield Prompt("read", f"It is {state.pile[-1]}", awaited=False)

    def resolve(self, game, choice):
        state = game.state
        state.turn += 1
        game.push(self)
        match choice.kind:
            case "roll":
                game.rng.below(1)
            case "draw" | "deal":
                hand = state.hands[choice.kind == "deal"]
                hand[0], state.pile[-1] = state.pile[-1], hand[0]
            case "flip":
                state.shown = state.pile[-1:]
            case "peek":
                state.peeking = True
            case "ask":
                game.announce("answer", "It is answered.", holds=JEWEL in state.hands[1])
            case "wink":
                game.tell([1], "wink", "You are winked at.")
            case "alarm" if JEWEL in state.hands[1]:
                game.tell([1], "alarm", "Your jewel rattles.")
            case "cheat":
                game.count_betrayal(0)
            case "seal":
                game.push(Whisper())
            case "dare":
                game.push(Objections())
        if choice.kind == "end" or state.turn == TURNS:
            game.finish(Result([0], "ended", "It is over."))


class Unseen(Hidden):
    no_secret = ("top",)

    def census(self, game):
        return sorted(sum(game.state.hands, game.state.pile))

    def redeal(self, game, seat, rng):
        state = game.state
        piles = [state.pile, *(hand for owner, hand in enumerate(state.hands) if owner != seat)]
        cards = rng.shuffled(card for pile in piles for card in pile)
        for pile in piles:
            pile[:] = [cards.pop() for _ in pile]


class Heirloom(Ruleset):
    about = About("heirloom", "Heirloom", 2, 2, "1", "", "", "", "Turns")
    state_type, public_type, private_type = Cards, Open, Own
    pack_type, options_type = Pack, Options
    house_pack = Pack(game="heirloom", name="None")
    package = "tests.engine"
    hidden = Unseen()

    def __init__(self, *moves, extras=()):
        self.moves, self.extras = moves, extras

    def deal(self, setup, rng):
        cards = rng.shuffled(range(9))
        return Cards([cards[:3], cards[3:6]], cards[6:])

    def begin(self, game):
        game.push(Fiddle())

    def public(self, game):
        return Open(game.state.shown, game.state.turn)

    def private(self, game, seat):
        sees = game.state.peeking and seat == 0 and "read" not in self.extras
        return Own(list(game.state.hands[seat]), game.state.pile[-1] if sees else None)

    def bot(self, seat, setup, rng):
        return RandomBot(seat, setup, rng)

    def catalog(self, pack):
        return []

    def fortunes(self, game):
        return [game.state.turn, 0]
