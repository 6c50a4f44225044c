"""The parts of the game put together."""

from app.engine import About, CardFace, Level, Options, Rng, Ruleset, Setup, happenings_in
from app.games.heat import events, verbs, view  # noqa: F401 (packs need the verbs defined)
from app.games.heat.bot.banter import Patter
from app.games.heat.bot.hard.strategist import Strategist
from app.games.heat.bot.novice import Novice
from app.games.heat.bot.planner import Planner
from app.games.heat.bot.strategies import STRATEGIES
from app.games.heat.hidden import Deals, Hands
from app.games.heat.pack.model import HeatPack
from app.games.heat.play.heist import NextHeist
from app.games.heat.state import Feats, Match, Player, State, money_after_bill
from app.games.heat.upgrades import UPGRADES


class Heat(Ruleset[State, HeatPack, Options]):
    about = About(
        id="heat",
        title="Heat",
        min_players=3,
        max_players=5,
        minutes="15–30",
        minutes_with_bots="4–8",
        practice_players=4,
        weight="light",
        blurb="Draft a plan, pull three heists all at once, and pay for the attention.",
        credit="Designed by Dave Chalker and published by Asmadi Games.",
        house_made="The Heat board and all 34 cards are house-made.",
        fortune="Money after paying for Heat",
    )
    rules_version = 2
    upgrades = UPGRADES
    state_type = State
    pack_type = HeatPack
    options_type = Options
    public_type = view.Public
    private_type = view.Private
    events = happenings_in(events)
    hidden = Hands()
    banter = Patter
    strategies = STRATEGIES
    house_pack_file = "pack/house.toml"

    def deal(self, setup: Setup[HeatPack, Options], rng: Rng) -> State:
        return State([Player(feats=Feats()) for _ in range(setup.players)], deck=[])

    def begin(self, game: Match) -> None:
        game.push(NextHeist())

    def public(self, game: Match) -> view.Public:
        return view.public(game)

    def private(self, game: Match, seat: int) -> view.Private:
        return view.private(game, seat)

    def bot(self, seat: int, setup: Setup[HeatPack, Options], rng: Rng) -> Planner:
        return Planner(seat, setup, rng)

    def bot_at(self, level: Level, seat: int, setup: Setup[HeatPack, Options], rng: Rng) -> Planner:
        if level == "hard":
            return Strategist(seat, setup, rng, self.sampler(seat, setup))
        return (Novice if level == "easy" else Planner)(seat, setup, rng)

    def sampler(self, seat: int, setup: Setup[HeatPack, Options]) -> Deals:
        return Deals(self, seat, setup)

    def catalog(self, pack: HeatPack) -> list[CardFace]:
        return pack.catalog()

    def fortunes(self, game: Match) -> list[int]:
        return money_after_bill(game)
