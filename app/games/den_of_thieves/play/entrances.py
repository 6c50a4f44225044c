"""A card comes into a scene, at its start or later, and its entry is looked up."""

from app.engine import Step
from app.games.den_of_thieves.events.briefs import Introduction, Way
from app.games.den_of_thieves.play import city
from app.games.den_of_thieves.play.house import troubles
from app.games.den_of_thieves.play.scripts import Reading, reunions
from app.games.den_of_thieves.play.telling import brief, fresh_line
from app.games.den_of_thieves.state import Story, first_time, scene_of, standing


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
        entry, marks = game.pack.entry[card], state.marks.setdefault(card, {})
        introduction = self._introduction(game)
        brief(game, card, introduction, *state.lore.get(card, []))
        first_time(game, f"entered/{card}")
        marks["_visits"] = str(int(marks.get("_visits", 0)) + 1)
        if not introduction.aside:
            marks["_met"] = "yes"
        game.count_use(card)
        readings = [Reading(card, "identity", self.thief)]
        # What goes on at a card of the Big Score would contradict the house's own heist.
        if card not in state.score or (card in state.targets and scene_of(game).dealer is not None):
            readings.append(Reading(card, "scene", self.thief))
        if card not in state.score:
            readings += reunions(game, card, self.thief)
            if state.aces and card in game.pack.persons and entry.talks:
                readings.append(Reading(state.aces[-1], "meeting", self.thief, card))
        game.push(*readings)

    def _introduction(self, game: Story) -> Introduction:
        state, card, scene = game.state, self.card, scene_of(game)
        thief, marks = state.thieves[self.thief], state.marks[card]
        new = "_met" not in marks
        if card in state.targets and card in state.score:
            part, crew = state.targets.index(card), standing(game) or [thief]
            return Introduction(card, crew[part % len(crew)].character, "score", part)
        if game.pack.entry[card].gaol and f"held/{thief.id}" in scene.done:
            return Introduction(card, thief.character, "inside", int(marks.get("_visits", 1)) - 1)
        way: Way = "first" if new else "again"
        if any(done.startswith("entered/") for done in scene.done):
            way = "named" if f"named/{card}" in scene.done else "also"
            if not thief.holding(card):
                first_time(game, f"joined/{card}")
            if way == "also" and self._is_one_too_many(game):
                first_time(game, f"passed_over/{card}")
                return Introduction(card, thief.character, way, new=new, aside=True)
        line = fresh_line(game, game.pack.arrivals_at(card, way))
        return Introduction(card, thief.character, way, line, new)

    def _is_one_too_many(self, game: Story) -> bool:
        """The house tells of a second card only if the scene's trouble may come from it."""
        scene, thief = scene_of(game), game.state.thieves[self.thief]
        if scene.dealer is not None or scene.framed or thief.holding(self.card):
            return False
        if game.pack.entry[self.card].met_as == "monster":
            return False
        told = [card for card in troubles.sources(game) if has_entered(game, card)]
        has_own = [card for card in (*told, self.card) if troubles.has_own_left(game, card)]
        return scene.heist or has_own != [self.card]
