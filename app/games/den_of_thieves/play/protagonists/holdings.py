"""A thief gains a card, passes it on, or has to pay to keep it."""

from app.engine import Option, Words, say
from app.games.den_of_thieves.events.briefs import Introduction
from app.games.den_of_thieves.events.holdings import Gained, Parted, Passed, WagePaid, WageUnpaid
from app.games.den_of_thieves.play import city
from app.games.den_of_thieves.play.calls import Call
from app.games.den_of_thieves.play.options import card_options
from app.games.den_of_thieves.play.protagonists.bonds import move_bond
from app.games.den_of_thieves.play.scripts import Reading, reunions
from app.games.den_of_thieves.play.telling import brief, narrate
from app.games.den_of_thieves.state import Held, Story, Thief


def gain(game: Story, thief: Thief, card: str, role: str) -> None:
    """Take a card from the map, or one that the caller has taken from the deck."""
    space = city.where(game, card)
    city.lift(game, card)
    thief.held.append(Held(card, role))
    if role == "companion":
        move_bond(game, thief, game.pack.entry[card].person_name, 1)
    scene = game.state.scene
    pressed = bool(scene and (scene.obstacle or scene.heist or city.gaol_of(game, thief)))
    narrate(game, Gained(thief.character, card, role, space, pressed and space is None))
    marks, entry = game.state.marks.setdefault(card, {}), game.pack.entry[card]
    # A place that its own line tells of is described when a scene comes to it.
    if "_met" not in marks and not (role == "location" and entry.found):
        marks["_met"] = "yes"
        if game.pack.description(card):
            brief(game, card, Introduction(card, thief.character, "named", new=True))
    readings = (Reading(card, occasion, thief.id) for occasion in ("identity", "gained"))
    game.push(*readings, *reunions(game, card, thief.id))


def discard_held(game: Story, thief: Thief, card: str) -> None:
    _let_go(thief, card)
    game.state.discards.append(card)


def part_with(game: Story, thief: Thief, card: str, to: Thief | None) -> None:
    if to is None:
        discard_held(game, thief, card)
        narrate(game, Parted(thief.character, card))
        return
    to.held += [held for held in thief.held if held.card == card]
    to.spells += [spell for spell in thief.spells if spell.source == card]
    _let_go(thief, card)
    narrate(game, Passed(thief.character, card, to.character))


def _let_go(thief: Thief, card: str) -> None:
    thief.held = [held for held in thief.held if held.card != card]
    thief.spells = [spell for spell in thief.spells if spell.source != card]


class Wage(Call):
    """A companion who has fought for a thief wants paying, or leaves."""

    card: str

    kind = "wage"

    def question(self, game: Story) -> Words:
        return say("Pay {card} with an item, or part ways", card=game.pack.mention(self.card))

    def options(self, game: Story) -> list[Option]:
        if not self.actor(game).holding(self.card):
            return []
        payments = [card for card in self.actor(game).items if card != self.card]
        return [*card_options(game, payments), Option(self.card, say("Pay nothing"))]

    def decide(self, game: Story, value: str) -> None:
        thief = self.actor(game)
        discard_held(game, thief, value)
        if value == self.card:
            narrate(game, WageUnpaid(thief.character, self.card))
        else:
            narrate(game, WagePaid(thief.character, value, to=self.card))
