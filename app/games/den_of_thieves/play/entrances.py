"""A card comes into a scene, at its start or later, and its entry is looked up."""

from app.engine import Step
from app.games.den_of_thieves.events.briefs import Introduction
from app.games.den_of_thieves.play import city
from app.games.den_of_thieves.play.scripts import Reading, reunions
from app.games.den_of_thieves.play.telling import brief, end_paragraph
from app.games.den_of_thieves.state import Story, first_time, scene_of


def has_entered(game: Story, card: str) -> bool:
    return f"entered/{card}" in scene_of(game).done


class Entrances(Step[Story]):
    """Each card on the scene's space enters once, and so does any that it brings there."""

    thief: int

    def run(self, game: Story) -> None:
        for card in city.in_scene(game):
            if not has_entered(game, card):
                game.push(Enter(card, self.thief), self)
                return


class Enter(Step[Story]):
    card: str
    thief: int

    def run(self, game: Story) -> None:
        state, card = game.state, self.card
        second = any(done.startswith("entered/") for done in scene_of(game).done)
        first_time(game, f"entered/{card}")
        marks = state.marks.setdefault(card, {})
        known, visits = "_met" in marks, int(marks.get("_visits", 0))
        marks["_met"], marks["_visits"] = "yes", str(visits + 1)
        game.count_use(card)
        # The keeper of the Big Score is met in person: Villemina, say, and not her shop.
        entry = game.pack.entry[card]
        named = card in state.targets[1:2] and entry.who != entry.mention and bool(entry.flavour)
        brief(
            game, card, Introduction(card, known, visits, named, second), *state.lore.get(card, [])
        )
        if known and card in state.score:
            end_paragraph(game, story=False)
        readings = [Reading(card, "identity", self.thief)]
        # What goes on at a card of the Big Score would contradict the house's own heist.
        if card not in state.score or (card in state.targets and scene_of(game).dealer is not None):
            readings.append(Reading(card, "scene", self.thief))
        if card not in state.score:
            readings += reunions(game, card, self.thief)
            if state.aces and card in game.pack.persons and entry.talks:
                readings.append(Reading(state.aces[-1], "meeting", self.thief, card))
        game.push(*readings)
