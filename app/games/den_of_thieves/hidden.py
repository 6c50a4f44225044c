"""Nobody knows the deck's order or the face-down cards. There are no other secrets."""

from app.engine import Hidden, Rng
from app.games.den_of_thieves.events.briefs import Briefed
from app.games.den_of_thieves.events.chapters import SceneBegan, ScoreDealt
from app.games.den_of_thieves.events.city import (
    CardsShifted,
    Freed,
    GaolDrawn,
    Hunted,
    MarkerMoved,
    PlacedElsewhere,
)
from app.games.den_of_thieves.events.consequences import Cursed, Harmed
from app.games.den_of_thieves.events.holdings import Gained, NothingFound, TokenFound
from app.games.den_of_thieves.events.moves import Drew
from app.games.den_of_thieves.events.protagonists import SpellsLearned
from app.games.den_of_thieves.events.scenes import Opposed
from app.games.den_of_thieves.state import MOST_RATING, Story


class FaceDownCards(Hidden[Story]):
    reveals = (
        ScoreDealt,
        SceneBegan,
        Briefed,
        GaolDrawn,
        CardsShifted,
        PlacedElsewhere,
        Hunted,
        MarkerMoved,
        TokenFound,
        NothingFound,
        Gained,
        SpellsLearned,
        Drew,
        Harmed,
        Cursed,
        Opposed,
        Freed,
    )
    no_secret = ("role", "duty")

    def census(self, game: Story) -> tuple[list[str], bool, bool]:
        """Every card, and whether the ratings and the counts are all within their bounds."""
        state, thieves = game.state, game.state.thieves
        cards = [*state.deck, *state.discards, *state.aside, *state.aces, *state.face_down.values()]
        cards += [card for cell in state.cells for card in cell]
        cards += [held.card for thief in thieves for held in thief.held]
        cards += [thief.card for thief in thieves if thief.card]
        ratings = [rating for thief in thieves for rating in thief.trust.values()]
        ratings += [bond.rating for thief in thieves for bond in thief.bonds]
        counts = [n for thief in thieves for n in (thief.harm, thief.curse, thief.bond_points)]
        rated = all(1 <= rating <= MOST_RATING for rating in ratings)
        return sorted(cards), rated, all(count >= 0 for count in counts)

    def redeal(self, game: Story, seat: int | None, rng: Rng) -> None:
        state = game.state
        state.deck = rng.shuffled([*state.deck, *state.face_down.values()])
        state.face_down = {space: state.deck.pop() for space in state.face_down}
