"""The Dealer Phase: the cards on the map act, and then the ace in play."""

from app.engine import Step
from app.games.den_of_thieves.cards import BAND
from app.games.den_of_thieves.events.scenes import RolesCast
from app.games.den_of_thieves.play.scripts import Reading
from app.games.den_of_thieves.play.telling import announce
from app.games.den_of_thieves.state import Story, first_time, scene_of


class DealerPhase(Step[Story]):
    def run(self, game: Story) -> None:
        scene = scene_of(game)
        if game.options.dealer == "rotating":
            announce(game, RolesCast(scene.dealer, scene.antagonist))
        ace = (Reading(card, "each_turn", scene.lead) for card in game.state.aces[-1:])
        game.push(CardsAct(), *ace)


class CardsAct(Step[Story], tag="Stir"):
    """Each face-up card acts once, including one that another has just put on the map."""

    def run(self, game: Story) -> None:
        state, entry = game.state, game.pack.entry
        # An ace on the map is not in play, and the Big Score's cards lie still.
        cards = [
            card
            for cards in state.cells
            for card in cards
            if entry[card].each_turn and BAND[card] != "ace" and card not in state.score
        ]
        for card in sorted(cards, key=lambda card: entry[card].order):
            if first_time(game, f"stirred/{card}"):
                game.push(Reading(card, "each_turn", scene_of(game).lead), self)
                return
