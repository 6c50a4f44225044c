"""Verbs that do something to a thief."""

from typing import Literal

from app.engine import Words, printed, say
from app.games.den_of_thieves.pack.effects import Effect, OptionalLine
from app.games.den_of_thieves.play import city
from app.games.den_of_thieves.play.house.troubles import ease_curses
from app.games.den_of_thieves.play.movement import MoveMarker
from app.games.den_of_thieves.play.moves.wounds import Suffer
from app.games.den_of_thieves.play.protagonists.bonds import FallInLove
from app.games.den_of_thieves.play.protagonists.spells import draw_school, learn
from app.games.den_of_thieves.play.scripts import Reading
from app.games.den_of_thieves.state import Spell, Story, first_time


class Lift(Effect):
    """Every thief in the scene loses 1 curse, once a scene."""

    verb: Literal["lift_curse"]

    def describe(self) -> Words:
        return say("−1 curse")

    def apply(self, game: Story, reading: Reading) -> None:
        if first_time(game, "lift_curse"):
            ease_curses(game)


class Curse(Effect):
    """The thief is cursed."""

    verb: Literal["curse"]

    def describe(self) -> Words:
        return say("you are cursed")

    def apply(self, game: Story, reading: Reading) -> None:
        game.push(Suffer(reading.thief, "curse", chosen=reading.occasion.startswith("offer")))


class Teach(Effect):
    """The holder can cast spells while they have this card."""

    verb: Literal["spells"]
    school: OptionalLine = ""
    """Empty: draw a suit, and choose one of its schools."""

    def describe(self) -> Words:
        if self.school:
            return say("spells ({school})", school=printed(self.school))
        return say("spells (draw for their suit)")

    def apply(self, game: Story, reading: Reading) -> None:
        thief = game.state.thieves[reading.thief]
        if self.school:
            learn(game, thief, Spell(self.school, source=reading.card), [])
        else:
            draw_school(game, thief, reading.card)


class Romance(Effect):
    """The thief falls for somebody in the scene: +2 bond, or trust 4 in another thief."""

    needs_sweetheart = True

    verb: Literal["romance"]

    def describe(self) -> Words:
        return say("a romance with somebody in the scene (+2 bond, or your trust becomes 4)")

    def apply(self, game: Story, reading: Reading) -> None:
        game.push(FallInLove(reading.thief))


class Transport(Effect):
    """The thief leaves the scene, for any space but the centre."""

    verb: Literal["transport"]

    def describe(self) -> Words:
        return say("move your marker to any space but the centre")

    def apply(self, game: Story, reading: Reading) -> None:
        spaces = [space for space in city.SPACES if space != city.CENTRE]
        game.push(MoveMarker(reading.thief, spaces, goal=None))
