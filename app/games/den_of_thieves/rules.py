"""The parts of the game put together."""

from app.engine import About, CardFace, Rng, Ruleset, Setup
from app.games.den_of_thieves import view
from app.games.den_of_thieves.bot import Accomplice
from app.games.den_of_thieves.cards import CODES
from app.games.den_of_thieves.city import SPACES
from app.games.den_of_thieves.making import Gather, RateTrust
from app.games.den_of_thieves.pack import DenPack
from app.games.den_of_thieves.state import DenOptions, State, Story, living
from app.games.den_of_thieves.telling import narrate
from app.games.den_of_thieves.turn import LayOut, NextTurn, may_recruit

SCORE_WORTH = 5


class DenOfThieves(Ruleset[State, DenPack, DenOptions]):
    about = About(
        id="den-of-thieves",
        title="Den of Thieves",
        min_players=2,
        max_players=6,
        minutes="45–120",
        minutes_with_bots="10–18",
        weight="medium",
        blurb="Tell a tale of gaslit thieves together, while the deck decides what it costs.",
        credit="Designed by Johnstone Metzger.",
        house_made="All of the prose, the ending and the house dealer's tables are house-made.",
        fortune="Cards held, less harm and curse, and 5 for the Big Score",
    )
    state_type = State
    pack_type = DenPack
    options_type = DenOptions
    public_type = view.Public
    private_type = view.Private

    def deal(self, setup: Setup[DenPack, DenOptions], rng: Rng) -> State:
        return State(rng.shuffled(CODES), [[] for _ in SPACES], betrayals=[0] * setup.players)

    def begin(self, game: Story) -> None:
        game.new_round("The thieves")
        if game.pack.opening:
            narrate(game, "opening", game.pack.opening)
        # The map comes second, because a ready-made thief's card leaves the deck.
        seats = [seat for seat in game.seats if may_recruit(game, seat)]
        game.push(Gather(seats), LayOut(), RateTrust(), NextTurn())

    def public(self, game: Story) -> view.Public:
        return view.public(game)

    def private(self, game: Story, seat: int) -> view.Private:
        return view.Private()

    def bot(self, seat: int, setup: Setup[DenPack, DenOptions], rng: Rng) -> Accomplice:
        return Accomplice(seat, setup, rng)

    def catalog(self, pack: DenPack) -> list[CardFace]:
        return pack.catalog()

    def fortunes(self, game: Story) -> list[int]:
        return [
            sum(
                len(thief.held)
                - thief.harm
                - thief.curse
                + SCORE_WORTH * (thief.id in game.state.crew)
                for thief in living(game, seat)
            )
            for seat in game.seats
        ]
