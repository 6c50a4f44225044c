"""Cards and markers that move on the map outside a Map Phase."""

from app.engine import Option, Words, say
from app.games.den_of_thieves.events.city import CardsShifted, Goal, MarkerMoved
from app.games.den_of_thieves.play import city
from app.games.den_of_thieves.play.calls import Call, Role
from app.games.den_of_thieves.play.options import space_options
from app.games.den_of_thieves.play.telling import announce, narrate
from app.games.den_of_thieves.state import Story, scene_of


class MoveCard(Call, tag="Shift"):
    """A card goes to one of some spaces. It turns nothing over, and takes no marker along."""

    card: str
    spaces: list[int]
    goal: Goal
    mover: Role = "dealer"
    carrying: bool = False

    kind = "shift"

    def role(self, game: Story) -> Role:
        return self.mover

    def question(self, game: Story) -> Words:
        card = game.pack.mention(self.card)
        if self.goal.kind == "wasteland":
            return say("Move {card} into the Wasteland", card=card)
        if self.goal.kind == "street":
            return say("Move {card} out into the street", card=card)
        return say("Move {card} towards {goal}", card=card, goal=self.goal.words(game.pack))

    def options(self, game: Story) -> list[Option]:
        return space_options(game, self.spaces)

    def decide(self, game: Story, value: str) -> None:
        origin, cards = city.where(game, self.card), [self.card]
        if self.carrying and origin is not None:
            cards += [
                card
                for card in city.loose(game, origin)
                if card != self.card and {"item", "person"} & set(game.pack.entry[card].kinds)
            ]
        for card in cards:
            city.lift(game, card)
            game.state.cells[int(value)].append(card)
        announce(game, CardsShifted(cards, origin, int(value), self.goal))


class MoveMarker(Call, tag="Drawn"):
    """A thief goes to one of some spaces."""

    spaces: list[int]
    goal: Goal | None
    """What draws the thief. With none, they step out of the scene."""

    kind = "drawn"

    def question(self, game: Story) -> Words:
        thief = self.actor(game).called
        if self.goal:
            goal = self.goal.words(game.pack)
            return say("Choose a space: {thief} is drawn towards {goal}", thief=thief, goal=goal)
        return say("Choose a space: {thief} steps through, and is somewhere else", thief=thief)

    def options(self, game: Story) -> list[Option]:
        return space_options(game, self.spaces)

    def decide(self, game: Story, value: str) -> None:
        thief, to = self.actor(game), int(value)
        origin = thief.at
        found = city.arrive(game, thief, to)
        if not self.goal:
            scene_of(game).out.append(self.thief)
        tell = narrate if self.thief in scene_of(game).cast else announce
        tell(game, MarkerMoved(thief.character, origin, to, found, self.goal))
