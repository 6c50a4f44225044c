"""Verbs that move cards and markers on the map, mostly in the Dealer Phase."""

from typing import Annotated, Literal

from pydantic import Field

from app.engine import Option, Words, say, say_n
from app.games.den_of_thieves.cards import BAND, NUMBER, SUIT, spoken
from app.games.den_of_thieves.events.city import Culled, Goal, Hunted
from app.games.den_of_thieves.pack.effects import Code, Codes, Effect
from app.games.den_of_thieves.play import city, deck
from app.games.den_of_thieves.play.calls import Call
from app.games.den_of_thieves.play.movement import MoveCard, MoveMarker
from app.games.den_of_thieves.play.options import card_options
from app.games.den_of_thieves.play.scripts import Reading
from app.games.den_of_thieves.play.telling import announce
from app.games.den_of_thieves.state import Story, living
from app.games.den_of_thieves.wording import either


class Approach(Effect):
    """A card on the map moves one space towards another."""

    verb: Literal["approach"]
    mover: Code | None = None
    """This card, if left out."""
    toward: Codes = []
    """The highest of these on the map. Empty: the Big Score."""
    carrying: bool = False
    """Items and persons on its space go with it."""

    def describe(self) -> Words:
        goal = either(map(spoken, self.toward)) if self.toward else say("Big Score")
        if self.mover:
            return say("the {mover} steps towards the {goal}", mover=spoken(self.mover), goal=goal)
        return say("it steps towards the {goal}", goal=goal)

    def apply(self, game: Story, reading: Reading) -> None:
        mover = self.mover or reading.card
        start = city.where(game, mover)
        spaces = {card: at for card in self.toward if (at := city.where(game, card)) is not None}
        if start is None or mover in game.state.score or (self.toward and not spaces):
            return
        goal, end = Goal("big_score"), city.CENTRE
        if spaces:
            highest = max(spaces, key=NUMBER.__getitem__)
            goal, end = Goal("card", highest), spaces[highest]
        steps = city.closer(start, end)
        game.push(MoveCard(reading.thief, mover, steps, goal, carrying=self.carrying))


class Hunt(Effect):
    """Draw: on 7-10 this card stalks the nearest thief; on a face or ace it draws thieves in."""

    verb: Literal["hunt"]

    def describe(self) -> Words:
        return say("it may stalk the nearest thief, or draw thieves to it")

    def apply(self, game: Story, reading: Reading) -> None:
        card, lair = reading.card, city.where(game, reading.card)
        placed = [(thief, thief.at) for thief in living(game) if thief.at is not None]
        if lair is None or not placed or not (drawn := deck.turn_up(game)) or BAND[drawn] == "low":
            return
        least = min(city.distance(lair, at) for _, at in placed)
        nearest = [(thief, at) for thief, at in placed if city.distance(lair, at) == least]
        if BAND[drawn] == "high" and len(nearest) == 1:
            prey, at = nearest[0]
            goal = Goal("thief", thief=prey.character)
            game.push(MoveCard(reading.thief, card, city.closer(lair, at), goal))
            return
        lots = deck.draw(game, len(placed))
        deck.discard_aside(game)
        announce(game, Hunted(card, [thief.character for thief, _ in placed], cards=lots))
        moves = []
        for (thief, at), lot in zip(placed, lots, strict=False):
            if SUIT[lot] == "tongues" and at != lair:
                spaces = city.closer(at, lair) if BAND[drawn] == "high" else [lair]
                moves.append(MoveMarker(thief.id, city.enterable(game, spaces), Goal("card", card)))
        game.push(*moves)


class Cull(Effect):
    """If several persons share this space, the lowest that is not a face card is discarded."""

    verb: Literal["cull"]

    def describe(self) -> Words:
        return say("of several persons here, the lowest number is discarded")

    def apply(self, game: Story, reading: Reading) -> None:
        game.push(PickCulled(reading.thief, reading.card))


class PickCulled(Call, tag="Squeeze"):
    card: str

    kind = "cull"
    by = "antagonist"

    def question(self, game: Story) -> Words:
        return say("Choose who loses the race for {prize}", prize=game.pack.mention(self.card))

    def options(self, game: Story) -> list[Option]:
        if (space := city.where(game, self.card)) is None:
            return []
        persons = [card for card in city.loose(game, space) if card in game.pack.persons]
        numbers = [card for card in persons if BAND[card] != "face"]
        if len(persons) < 2 or not numbers:
            return []
        lowest = min(NUMBER[card] for card in numbers)
        return card_options(game, (card for card in numbers if NUMBER[card] == lowest))

    def decide(self, game: Story, value: str) -> None:
        space = city.where(game, value)
        assert space is not None
        city.lift(game, value)
        game.state.discards.append(value)
        announce(game, Culled(value, self.card, space))


class Lure(Effect):
    """The antagonist moves persons one space towards this card."""

    verb: Literal["lure"]
    persons: Annotated[int, Field(ge=1, le=4)]

    def describe(self) -> Words:
        return say_n(
            "{count} person steps towards it", "{count} persons step towards it", count=self.persons
        )

    def apply(self, game: Story, reading: Reading) -> None:
        game.push(PickLured(reading.thief, reading.card, self.persons))


class PickLured(Call, tag="Tempt"):
    card: str
    left: int
    moved: list[str] = []

    kind = "lure"
    by = "antagonist"

    def question(self, game: Story) -> Words:
        return say("Choose who moves towards {prize}", prize=game.pack.mention(self.card))

    def options(self, game: Story) -> list[Option]:
        if (end := city.where(game, self.card)) is None:
            return []
        state = game.state
        elsewhere = [c for space, cards in enumerate(state.cells) if space != end for c in cards]
        free = game.pack.persons.difference(self.moved, state.score)
        return card_options(game, (card for card in elsewhere if card in free))

    def decide(self, game: Story, value: str) -> None:
        start, end = city.where(game, value), city.where(game, self.card)
        assert start is not None
        assert end is not None
        if self.left > 1:
            game.push(PickLured(self.thief, self.card, self.left - 1, [*self.moved, value]))
        goal = Goal("card", self.card)
        game.push(MoveCard(self.thief, value, city.closer(start, end), goal, "antagonist"))
