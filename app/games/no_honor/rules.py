"""The parts of the game put together."""

from app.engine import About, CardFace, Rng, Ruleset, Setup
from app.games.no_honor import ending, opening, view
from app.games.no_honor.bot.mastermind import Mastermind
from app.games.no_honor.gifts import Giving
from app.games.no_honor.pack import NoHonorPack
from app.games.no_honor.plays import Interrupting
from app.games.no_honor.state import HouseRules, Match, State


class NoHonor(Ruleset[State, NoHonorPack, HouseRules]):
    about = About(
        id="no-honor",
        title="No Honor Among Thieves",
        min_players=3,
        max_players=5,
        minutes="45–90",
        minutes_with_bots="16–29",
        weight="heavy",
        blurb="Hire a crew, team up for the big jobs, and pick your moment to betray.",
        credit="Designed by Adam Watts and published by Carpe Omnis Games.",
        house_made="The dice and all cards but the rulebook's few examples are house-made.",
        fortune="Coins, with Hidden Agendas",
    )
    state_type = State
    pack_type = NoHonorPack
    options_type = HouseRules
    public_type = view.Public
    private_type = view.Private
    anytime = (Interrupting(), Giving())

    def deal(self, setup: Setup[NoHonorPack, HouseRules], rng: Rng) -> State:
        return opening.deal(setup, rng)

    def begin(self, game: Match) -> None:
        opening.begin(game)

    def public(self, game: Match) -> view.Public:
        return view.public(game)

    def private(self, game: Match, seat: int) -> view.Private:
        return view.private(game, seat)

    def bot(self, seat: int, setup: Setup[NoHonorPack, HouseRules], rng: Rng) -> Mastermind:
        return Mastermind(seat, setup, rng)

    def catalog(self, pack: NoHonorPack) -> list[CardFace]:
        return pack.catalog()

    def fortunes(self, game: Match) -> list[int]:
        return ending.fortunes(game)

    def starter(self, game: Match) -> int:
        return game.state.first
