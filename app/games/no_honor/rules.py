"""The parts of the game put together."""

from collections.abc import Iterable

from app.engine import About, CardFace, Deed, Event, Level, Rng, Ruleset, Setup
from app.games.no_honor import events, verbs, view  # noqa: F401 (packs need the verbs defined)
from app.games.no_honor.bot.banter import Patter
from app.games.no_honor.bot.hard.sampler import Guesswork
from app.games.no_honor.bot.hard.strategist import Strategist
from app.games.no_honor.bot.mastermind import Mastermind
from app.games.no_honor.bot.novice import Novice
from app.games.no_honor.bot.strategies import STRATEGIES
from app.games.no_honor.deeds import deeds_in
from app.games.no_honor.hidden import Hands
from app.games.no_honor.pack.model import NoHonorPack
from app.games.no_honor.play import endgame
from app.games.no_honor.play.schemes.playing import Interrupting
from app.games.no_honor.play.setup import begin, deal
from app.games.no_honor.play.turn.gifts import Giving
from app.games.no_honor.state import HouseRules, Match, State
from app.games.no_honor.upgrades import UPGRADES


class NoHonor(Ruleset[State, NoHonorPack, HouseRules]):
    about = About(
        id="no-honor",
        title="No Honor Among Thieves",
        min_players=3,
        max_players=5,
        minutes="45–90",
        minutes_with_bots="12–22",
        weight="heavy",
        blurb="Hire a crew, team up for the big jobs, and pick your moment to betray.",
        credit="Designed by Adam Watts and published by Carpe Omnis Games.",
        house_made="The dice and all cards but the rulebook's few examples are house-made.",
        fortune="Coins, with Hidden Agendas",
    )
    rules_version = 2
    upgrades = UPGRADES
    state_type = State
    pack_type = NoHonorPack
    options_type = HouseRules
    public_type = view.Public
    private_type = view.Private
    events = events.KINDS
    hidden = Hands()
    banter = Patter
    strategies = STRATEGIES
    anytime = (Interrupting(), Giving())
    house_pack_file = "pack/house.toml"

    def deal(self, setup: Setup[NoHonorPack, HouseRules], rng: Rng) -> State:
        return deal(setup, rng)

    def begin(self, game: Match) -> None:
        begin(game)

    def public(self, game: Match) -> view.Public:
        return view.public(game)

    def private(self, game: Match, seat: int) -> view.Private:
        return view.private(game, seat)

    def bot(self, seat: int, setup: Setup[NoHonorPack, HouseRules], rng: Rng) -> Mastermind:
        return Mastermind(seat, setup, rng)

    def bot_at(
        self, level: Level, seat: int, setup: Setup[NoHonorPack, HouseRules], rng: Rng
    ) -> Mastermind:
        if level == "hard":
            return Strategist(seat, setup, rng, self.sampler(seat, setup))
        return (Novice if level == "easy" else Mastermind)(seat, setup, rng)

    def sampler(self, seat: int, setup: Setup[NoHonorPack, HouseRules]) -> Guesswork:
        return Guesswork(self, seat, setup)

    def catalog(self, pack: NoHonorPack) -> list[CardFace]:
        return pack.catalog()

    def deeds(self, event: Event) -> Iterable[Deed]:
        return deeds_in(event)

    def fortunes(self, game: Match) -> list[int]:
        return endgame.fortunes(game)

    def starter(self, game: Match) -> int:
        return game.state.first
