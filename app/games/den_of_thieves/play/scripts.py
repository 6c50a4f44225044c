"""Runs a card's script, one verb at a time."""

from app.engine import Step
from app.games.den_of_thieves.events.briefs import Placement, ScriptLine
from app.games.den_of_thieves.pack.effects import Effect
from app.games.den_of_thieves.play import city
from app.games.den_of_thieves.play.telling import brief
from app.games.den_of_thieves.state import Story, applies, first_time, scene_of

ONCE_A_STORY = ("identity", "contested")


class Reading(Step[Story]):
    """A place in one of a card's scripts. A verb is given it, to speak and mark through."""

    card: str
    occasion: str
    thief: int
    person: str | None = None
    """Whom a meeting or a reunion is with."""
    index: int = 0
    drawn: str | None = None
    """The card that the script drew last."""

    def verb(self, game: Story) -> Effect:
        return game.pack.entry[self.card].scripts[self.occasion][self.index]

    def run(self, game: Story) -> None:
        if self.index >= len(game.pack.entry[self.card].scripts[self.occasion]):
            return
        if self.index == 0 and self.occasion in ONCE_A_STORY:
            marks = game.state.marks.setdefault(self.card, {})
            if f"_{self.occasion}" in marks:
                return
            marks[f"_{self.occasion}"] = "read"
        rest = Reading(self.card, self.occasion, self.thief, self.person, self.index + 1)
        game.push(rest)
        if self._is_passed_over(game):
            return
        verb = self.verb(game)
        if verb.tag:
            game.state.marks.get(self.card, {}).pop(verb.tag, None)
        if applies(game, self.card, verb.when):
            verb.apply(game, self)
        rest.drawn = self.drawn

    def _is_passed_over(self, game: Story) -> bool:
        verb, marks = self.verb(game), game.state.marks.setdefault(self.card, {})
        if verb.whereabouts and self.card in game.state.score:
            return True
        if not verb.once:
            return False
        settled = f"_{self.occasion}{self.index}" in marks
        marks[f"_{self.occasion}{self.index}"] = "read"
        return settled

    def line(self, game: Story, result: str) -> ScriptLine:
        actor = game.state.thieves[self.thief].character
        place = self.card, self.occasion, self.index
        return ScriptLine(*place, result, actor, self.drawn, self.person, self._is_aside(game))

    def _is_aside(self, game: Story) -> bool:
        """The house tells one thing at a time, and leaves the loose threads to the players."""
        scene, verb = game.state.scene, self.verb(game)
        if not scene or scene.dealer is not None:
            return False
        if verb.hook or f"passed_over/{self.card}" in scene.done:
            return True
        if self.occasion != "scene":
            return False
        # Where a second card is, and what it is doing, would contradict the scene that it joins.
        return f"joined/{self.card}" in scene.done and bool(verb.results())

    def tell(
        self, game: Story, result: str, shown: str | None = None, placed: Placement | None = None
    ) -> None:
        """Add the verb's line for a result to the brief, if it has one."""
        if not self.verb(game).lines[result]:
            return
        line = self.line(game, result)
        written = brief(game, self.card, line)
        if placed and not line.aside:
            first_time(game, f"named/{placed.card}")
        written.cards += [shown] if shown else []
        written.placed += [placed] if placed else []
        if self.occasion == "identity" or self.verb(game).once:
            game.state.lore.setdefault(self.card, []).append(line)

    def mark(self, game: Story, result: str) -> None:
        if tag := self.verb(game).tag:
            game.state.marks.setdefault(self.card, {})[tag] = result

    def home(self, game: Story) -> int:
        """Where this card is: on the map, or else with the thieves."""
        space = city.where(game, self.card)
        return scene_of(game).at if space is None else space


def reunions(game: Story, card: str, thief: int) -> list[Reading]:
    """What follows from the turning up of a card that another one remembers."""
    return [
        Reading(other, "reunion", thief, card)
        for other, remembered in game.state.remembered.items()
        if remembered == card and first_time(game, f"reunion/{other}")
    ]
