"""One thief manipulates another, who may go along with it or resist."""

from collections.abc import Iterable

from app.engine import Choice, Prompt, say
from app.games.den_of_thieves.events.moves import Complied, Resisted, WentToWork
from app.games.den_of_thieves.play.calls import ThiefQuestion
from app.games.den_of_thieves.play.moves.attempt import attempt
from app.games.den_of_thieves.play.moves.draws import came_off, main_draw
from app.games.den_of_thieves.play.telling import narrate
from app.games.den_of_thieves.state import Story, Thief, scene_of, standing


def manipulate(game: Story, thief: Thief, mark: Thief) -> None:
    narrate(game, WentToWork(thief.character, mark.character))
    game.push(ComplyOrResist(mark.id, thief.id))
    attempt(game, thief, "manipulate", mark=mark.id)


class ComplyOrResist(ThiefQuestion, tag="Swayed"):
    by: int

    def whom(self, game: Story) -> int | None:
        present = not scene_of(game).over and self.actor(game) in standing(game)
        return super().whom(game) if came_off(main_draw(game)) and present else None

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        other = game.state.thieves[self.by].called
        heading = say("Do as {other} asks, or resist", other=other)
        yield Prompt("comply", say("Go along with it"), heading=heading, instant=True)
        hint = say("You draw Danger, and {other} picks any consequence.", other=other)
        yield Prompt("resist", say("Resist"), hint=hint)

    def resolve(self, game: Story, choice: Choice) -> None:
        mark, other = self.actor(game), game.state.thieves[self.by]
        if choice.kind == "comply":
            narrate(game, Complied(other.character, mark.character))
        else:
            narrate(game, Resisted(other.character, mark.character))
            attempt(game, mark, "danger", resisting=self.by)
