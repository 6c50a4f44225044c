"""A card comes into a scene, at its start or later, and its entry is looked up."""

from app.engine import Step
from app.games.den_of_thieves.events.briefs import Introduction
from app.games.den_of_thieves.play.scripts import Reading, reunions
from app.games.den_of_thieves.play.telling import brief
from app.games.den_of_thieves.state import Story, first_time, scene_of


def has_entered(game: Story, card: str) -> bool:
    return f"entered/{card}" in scene_of(game).done


class Entrances(Step[Story]):
    """Each card on the scene's space enters once, and so does any that it brings there."""

    thief: int

    def run(self, game: Story) -> None:
        state, scene = game.state, scene_of(game)
        for card in (state.targets if scene.heist else []) + state.cells[scene.at]:
            if not has_entered(game, card):
                game.push(Enter(card, self.thief), self)
                return


class Enter(Step[Story]):
    card: str
    thief: int

    def run(self, game: Story) -> None:
        state, card = game.state, self.card
        first_time(game, f"entered/{card}")
        known = "_met" in state.marks.setdefault(card, {})
        state.marks[card]["_met"] = "yes"
        game.count_use(card)
        brief(game, card, Introduction(card, again=known))
        readings = [Reading(card, "identity", self.thief)]
        # The Big Score's spare cards are only colour: a second place would contradict the first.
        if card in state.targets or card not in state.score:
            readings.append(Reading(card, "scene", self.thief))
        readings += reunions(game, card, self.thief)
        if state.aces and card in game.pack.persons:
            readings.append(Reading(state.aces[-1], "meeting", self.thief, card))
        game.push(*readings)
