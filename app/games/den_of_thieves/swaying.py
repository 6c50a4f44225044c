"""One thief manipulates another, who may go along with it or resist."""

from collections.abc import Iterable

from app.engine import Choice, Prompt
from app.games.den_of_thieves.aftermath import came_off
from app.games.den_of_thieves.attempt import attempt
from app.games.den_of_thieves.calls import ThiefStep
from app.games.den_of_thieves.state import Story, Thief, scene_of, standing
from app.games.den_of_thieves.telling import narrate


def sway(game: Story, thief: Thief, mark: int) -> None:
    narrate(game, "sway", f"{thief.name} goes to work on {game.state.thieves[mark].name}.")
    game.push(Swayed(mark, thief.id))
    attempt(game, thief, "manipulate", mark=mark)


class Swayed(ThiefStep):
    by: int

    def waiting(self, game: Story) -> list[int]:
        scene = scene_of(game)
        moved = came_off(scene.draws[0]) and not scene.over and self.actor(game) in standing(game)
        return super().waiting(game) if moved else []

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        name = game.state.thieves[self.by].name
        heading = f"Do as {name} asks, or resist"
        yield Prompt("comply", "Go along with it", heading=heading, instant=True)
        yield Prompt("resist", "Resist", hint=f"You draw Danger, and {name} picks any consequence.")

    def resolve(self, game: Story, choice: Choice) -> None:
        thief, name = self.actor(game), game.state.thieves[self.by].name
        if choice.kind == "comply":
            narrate(game, "complied", f"{thief.name} does as {name} asks.")
        else:
            narrate(game, "resisted", f"{thief.name} tries to defy {name}.")
            attempt(game, thief, "danger", resisting=self.by)
