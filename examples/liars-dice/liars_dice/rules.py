"""The parts of the game put together."""

from app.engine import About, CardFace, Level, Pack, Rng, Ruleset, Setup, happenings_in
from liars_dice import events, view
from liars_dice.bot import Counter
from liars_dice.hidden import Cups
from liars_dice.play import Roll
from liars_dice.search import Gambler, Rolls
from liars_dice.state import DiceOptions, Match, State


class LiarsDice(Ruleset[State, Pack, DiceOptions]):
    about = About(
        id="liars-dice",
        title="Liar's Dice",
        min_players=2,
        max_players=6,
        minutes="10–20",
        blurb="Bid on dice that you cannot see, and know when to call the lie.",
        credit="A traditional game.",
        house_made="Playing without wild ones is a house rule.",
        fortune="Dice left",
    )
    state_type = State
    pack_type = Pack
    options_type = DiceOptions
    public_type = view.Public
    private_type = view.Private
    events = happenings_in(events)
    hidden = Cups()

    def deal(self, setup: Setup[Pack, DiceOptions], rng: Rng) -> State:
        return State([[1] * setup.options.dice for _ in range(setup.players)])

    def begin(self, game: Match) -> None:
        game.push(Roll(starter=0))

    def public(self, game: Match) -> view.Public:
        return view.public(game)

    def private(self, game: Match, seat: int) -> view.Private:
        return view.private(game, seat)

    def bot(self, seat: int, setup: Setup[Pack, DiceOptions], rng: Rng) -> Counter:
        return Counter(seat, setup, rng)

    def bot_at(self, level: Level, seat: int, setup: Setup[Pack, DiceOptions], rng: Rng) -> Counter:
        if level == "hard":
            return Gambler(seat, setup, rng, self.sampler(seat, setup))
        return self.bot(seat, setup, rng)

    def sampler(self, seat: int, setup: Setup[Pack, DiceOptions]) -> Rolls:
        return Rolls(self, seat, setup)

    def catalog(self, pack: Pack) -> list[CardFace]:
        return []

    def fortunes(self, game: Match) -> list[int]:
        return [len(cup) for cup in game.state.cups]
