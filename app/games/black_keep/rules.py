"""The parts of the game put together."""

from app.engine import About, CardFace, Rng, Ruleset, Setup
from app.games.black_keep import arrival, view
from app.games.black_keep.bot import Burglar
from app.games.black_keep.ending import progress
from app.games.black_keep.pack import MOST_PLAYERS, KeepPack
from app.games.black_keep.state import KeepOptions, Match, State, keep_of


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
        house_made="The maps, nine Guard cards, some card details and dawn are house-made.",
        fortune="Per cent of the way in and out",
    )
    state_type = State
    pack_type = KeepPack
    options_type = KeepOptions
    public_type = view.Public
    private_type = view.Private

    def deal(self, setup: Setup[KeepPack, KeepOptions], rng: Rng) -> State:
        return arrival.deal(setup, rng)

    def begin(self, game: Match) -> None:
        arrival.begin(game)

    def public(self, game: Match) -> view.Public:
        return view.public(game)

    def private(self, game: Match, seat: int) -> view.Private:
        return view.private(game, seat)

    def bot(self, seat: int, setup: Setup[KeepPack, KeepOptions], rng: Rng) -> Burglar:
        return Burglar(seat, setup, rng)

    def catalog(self, pack: KeepPack) -> list[CardFace]:
        return pack.catalog()

    def fortunes(self, game: Match) -> list[int]:
        keep = keep_of(game)
        return [progress(keep, thief) for thief in game.state.thieves]

    def starter(self, game: Match) -> int:
        return game.state.starter
