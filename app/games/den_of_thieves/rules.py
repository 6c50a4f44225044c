"""The parts of the game put together."""

from collections.abc import Iterable

from app.engine import About, CardFace, Deed, Event, Level, Rng, Ruleset, Setup, happenings_in
from app.engine.upgrades import Json
from app.games.den_of_thieves import verbs, view  # noqa: F401 (packs need the verbs defined)
from app.games.den_of_thieves.bot.accomplice import Accomplice
from app.games.den_of_thieves.bot.banter import Asides
from app.games.den_of_thieves.bot.novice import Novice
from app.games.den_of_thieves.bot.professional import Professional
from app.games.den_of_thieves.cards import CODES
from app.games.den_of_thieves.deeds import deeds_in
from app.games.den_of_thieves.events import (
    briefs,
    chapters,
    city,
    consequences,
    holdings,
    moves,
    protagonists,
    rulings,
    scenes,
)
from app.games.den_of_thieves.events.chapters import Opened, PrologueBegan
from app.games.den_of_thieves.events.scenes import DealingTold
from app.games.den_of_thieves.hidden import FaceDownCards
from app.games.den_of_thieves.pack.model import DenPack
from app.games.den_of_thieves.play.city import SPACES
from app.games.den_of_thieves.play.mending.queries import QueryClaim
from app.games.den_of_thieves.play.mending.redraws import Redraw
from app.games.den_of_thieves.play.mending.slips import UndoSlip
from app.games.den_of_thieves.play.protagonists.making import Gather, may_recruit
from app.games.den_of_thieves.play.protagonists.trust import RateTrust
from app.games.den_of_thieves.play.telling import announce, begin_chapter, end_paragraph, narrate
from app.games.den_of_thieves.play.turn.map_phase import LayOut, NextTurn
from app.games.den_of_thieves.state import GM, DenOptions, State, Story, living
from app.games.den_of_thieves.upgrades import UPGRADES

SCORE_WORTH = 5


class DenOfThieves(Ruleset[State, DenPack, DenOptions]):
    about = About(
        id="den-of-thieves",
        title="Den of Thieves",
        min_players=2,
        max_players=6,
        minutes="45–120",
        minutes_with_bots="10–18",
        practice_players=3,
        weight="medium",
        blurb="Tell a tale of gaslit thieves together, while the deck decides what it costs.",
        credit="Designed by Johnstone Metzger.",
        house_made="All of the prose, the ending and the house dealer's tables are house-made.",
        fortune="Cards held, less harm and curse, and 5 for the Big Score",
    )
    rules_version = 2
    upgrades = UPGRADES
    state_type = State
    pack_type = DenPack
    options_type = DenOptions
    public_type = view.Public
    private_type = view.Private
    events = happenings_in(
        chapters, protagonists, city, briefs, scenes, moves, holdings, consequences, rulings
    )
    hidden = FaceDownCards()
    anytime = (UndoSlip(), QueryClaim(), Redraw())
    banter = Asides
    house_pack_file = "pack/house.toml"

    def deal(self, setup: Setup[DenPack, DenOptions], rng: Rng) -> State:
        return State(rng.shuffled(CODES), [[] for _ in SPACES], betrayals=[0] * setup.players)

    def begin(self, game: Story) -> None:
        begin_chapter(game, PrologueBegan())
        if game.pack.opening:
            narrate(game, Opened(game.rng.below(len(game.pack.openings))))
        if game.options.dealer != "house":
            announce(game, DealingTold(GM if game.options.dealer == "first seat" else None))
        # The map comes second, because a ready-made thief's card leaves the deck.
        seats = [seat for seat in game.seats if may_recruit(game, seat)]
        game.push(Gather(seats), LayOut(), RateTrust(), NextTurn())

    def end_move(self, game: Story) -> None:
        end_paragraph(game)

    def public(self, game: Story) -> view.Public:
        return view.public(game)

    def private(self, game: Story, seat: int) -> view.Private:
        return view.private(game, seat)

    def bot(self, seat: int, setup: Setup[DenPack, DenOptions], rng: Rng) -> Accomplice:
        return Accomplice(seat, setup, rng)

    def bot_at(
        self, level: Level, seat: int, setup: Setup[DenPack, DenOptions], rng: Rng
    ) -> Accomplice:
        return {"easy": Novice, "hard": Professional}.get(level, Accomplice)(seat, setup, rng)

    def closer(self, options: Json) -> int | None:
        return GM if options.get("dealer") == "first seat" else None

    def catalog(self, pack: DenPack) -> list[CardFace]:
        return pack.catalog()

    def deeds(self, event: Event) -> Iterable[Deed]:
        return deeds_in(event)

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
