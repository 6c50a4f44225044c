"""A thief who starts a turn locked up draws a suit to get out."""

from collections.abc import Iterable

from app.engine import Choice, Option, Prompt, Words, say
from app.games.den_of_thieves.cards import suit_row
from app.games.den_of_thieves.events.city import Bribed, Freed, GaolDrawn, Goal
from app.games.den_of_thieves.events.rulings import Wish
from app.games.den_of_thieves.play import city, deck
from app.games.den_of_thieves.play.calls import Call, Request, ThiefQuestion
from app.games.den_of_thieves.play.movement import MoveCard
from app.games.den_of_thieves.play.moves.wounds import Suffer
from app.games.den_of_thieves.play.options import card_options
from app.games.den_of_thieves.play.protagonists.holdings import discard_held
from app.games.den_of_thieves.play.telling import narrate
from app.games.den_of_thieves.play.turn.travel import bring_along, cast_roles, travel_prompt
from app.games.den_of_thieves.state import Story, Thief, first_time, scene_of


def door_prompt(thief: Thief) -> Prompt:
    label = say("Try to get {thief} out", thief=thief.called)
    hint = say("The suit that you draw says whether you get out.")
    return Prompt("try_door", label, subject=str(thief.id), hint=hint)


def try_door(game: Story, thief: Thief) -> None:
    entry, card = city.gaol_of(game, thief), deck.turn_up(game)
    if not (entry and entry.gaol and card):
        return
    outcome = entry.gaol.outcomes[suit_row(card)]
    narrate(game, GaolDrawn(thief.character, card, entry.card, outcome))
    first_time(game, f"held/{thief.id}")
    match outcome:
        case "bribe":
            game.push(ChooseBribe(thief.id))
        case "beating":
            game.push(Suffer(thief.id, "harm"), Leave(thief.id))
        case "another_leaves":
            game.push(Release(thief.id))


class ChooseBribe(Call, tag="Bribe"):
    kind = "bribe"

    def question(self, game: Story) -> Words:
        return say("Buy your way out with an item, or stay")

    def options(self, game: Story) -> list[Option]:
        return [*card_options(game, self.actor(game).items), Option("stay", say("Stay inside"))]

    def decide(self, game: Story, value: str) -> None:
        if value != "stay":
            game.push(OfferBribe(self.thief, value))


class OfferBribe(Request, tag="Ransom"):
    card: str

    def wish(self, game: Story) -> Wish:
        return Wish("bribe", self.actor(game).character, payment=self.card)

    def grant(self, game: Story) -> None:
        discard_held(game, self.actor(game), self.card)
        narrate(game, Bribed(self.actor(game).character, self.card))
        game.push(Leave(self.thief))


class Leave(ThiefQuestion):
    """The thief is out, and has this turn's scene wherever they go."""

    def whom(self, game: Story) -> int | None:
        return None if self.actor(game).retired else super().whom(game)

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        yield travel_prompt(game, self.actor(game))

    def resolve(self, game: Story, choice: Choice) -> None:
        thief, inside = self.actor(game), scene_of(game)
        gaol, to = city.gaol_of(game, thief), int(choice.one("to"))
        found = city.arrive(game, thief, to)
        if gaol:
            narrate(game, Freed(thief.character, gaol.card, inside.at, to, found))
        bring_along(game, thief, inside.at, choice)
        cast_roles(game, thief)
        scene_of(game).out = inside.out


class Release(Call):
    """The door opens for one of the supporting cast."""

    kind = "release"
    by = "dealer"

    def question(self, game: Story) -> Words:
        return say("Choose who is let out")

    def options(self, game: Story) -> list[Option]:
        inside = city.loose(game, scene_of(game).at)
        return card_options(game, (card for card in inside if card in game.pack.persons))

    def decide(self, game: Story, value: str) -> None:
        streets = list(city.NEIGHBOURS[scene_of(game).at])
        game.push(MoveCard(self.thief, value, streets, Goal("street")))
