"""The parts of the game put together."""

from app.engine import About, CardFace, Level, Rng, Ruleset, Setup, happenings_in
from app.games.black_keep import view
from app.games.black_keep.bot.banter import Whispers
from app.games.black_keep.bot.burglar import Burglar
from app.games.black_keep.bot.hard.mastermind import Mastermind
from app.games.black_keep.bot.novice import Novice
from app.games.black_keep.bot.strategies import STRATEGIES
from app.games.black_keep.events import captures, guards, resources, thieves
from app.games.black_keep.events import set_up as set_up_events
from app.games.black_keep.hidden import Thieves
from app.games.black_keep.pack.model import MOST_PLAYERS, KeepPack
from app.games.black_keep.play import set_up
from app.games.black_keep.play.ending import progress
from app.games.black_keep.state import KeepOptions, Match, State, keep_of
from app.games.black_keep.upgrades import UPGRADES
from app.games.black_keep.verbs import guard_cards, treasures  # noqa: F401 (packs need them defined)

BOTS: dict[Level, type[Burglar]] = {"easy": Novice, "normal": Burglar, "hard": Mastermind}


class BlackKeep(Ruleset[State, KeepPack, KeepOptions]):
    about = About(
        id="black-keep",
        title="Thieves of the Black Keep",
        min_players=2,
        max_players=MOST_PLAYERS,
        minutes="20–40",
        minutes_with_bots="5–10",
        weight="medium",
        blurb="Creep past guards who really see, rob the vault, and be first out into the night.",
        credit="Designed by Peter Cobcroft.",
        house_made="The maps, nine Guard cards, some details, the Sceptre and dawn are house-made.",
        fortune="Per cent of the way in and out",
    )
    rules_version = 2
    kinds_added = {2: ("guards_moved", "cleared", "turned", "wasted")}
    upgrades = UPGRADES
    state_type = State
    pack_type = KeepPack
    options_type = KeepOptions
    public_type = view.Public
    private_type = view.Private
    events = happenings_in(set_up_events, resources, guards, captures, thieves)
    hidden = Thieves()
    banter = Whispers
    strategies = STRATEGIES
    house_pack_file = "pack/house.toml"

    def deal(self, setup: Setup[KeepPack, KeepOptions], rng: Rng) -> State:
        return set_up.deal(setup, rng)

    def begin(self, game: Match) -> None:
        set_up.begin(game)

    def public(self, game: Match) -> view.Public:
        return view.public(game)

    def private(self, game: Match, seat: int) -> view.Private:
        return view.private(game, seat)

    def bot(self, seat: int, setup: Setup[KeepPack, KeepOptions], rng: Rng) -> Burglar:
        return Burglar(seat, setup, rng)

    def bot_at(
        self, level: Level, seat: int, setup: Setup[KeepPack, KeepOptions], rng: Rng
    ) -> Burglar:
        return BOTS[level](seat, setup, rng)

    def catalog(self, pack: KeepPack) -> list[CardFace]:
        return pack.catalog()

    def fortunes(self, game: Match) -> list[int]:
        keep = keep_of(game)
        return [progress(keep, thief) for thief in game.state.thieves]

    def starter(self, game: Match) -> int:
        return game.state.starter
