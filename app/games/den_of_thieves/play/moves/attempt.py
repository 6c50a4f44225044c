"""A whole move: its steps in their order."""

from app.engine import Step
from app.games.den_of_thieves.moves import MOVES
from app.games.den_of_thieves.play.moves.answers import Allot
from app.games.den_of_thieves.play.moves.consequences import Aftermath
from app.games.den_of_thieves.play.moves.draws import Deal, new_draw
from app.games.den_of_thieves.play.moves.extras import AddAnswers, AddCards, Boost, Prepare
from app.games.den_of_thieves.play.moves.helping import Meddle, TakeSides
from app.games.den_of_thieves.state import Story, Thief, scene_of, standing


def attempt(
    game: Story, thief: Thief, move: str, mark: int | None = None, resisting: int | None = None
) -> None:
    draw = new_draw(thief.id, move, thief.ratings[MOVES[move].draws])
    draw.mark, draw.resisting = mark, resisting
    scene_of(game).draws = [draw]
    others = [other.id for other in standing(game) if other is not thief]
    game.push(Prepare(thief.id, 0), AddCards(0), TakeSides(others), DealAll())


class DealAll(Step[Story]):
    """The main draw, then help, then hindrance, and only then the main draw's answers."""

    def run(self, game: Story) -> None:
        draws = scene_of(game).draws
        draws[1:] = sorted(draws[1:], key=lambda draw: (draw.move, draw.thief))
        steps: list[Step[Story]] = [Deal(0)]
        for index, draw in enumerate(draws[1:], 1):
            thief = draw.thief
            if draw.ally:
                # The mover's own cards count once, on the move that the ally is helping.
                steps.append(Deal(index))
            else:
                steps += [Prepare(thief, index), AddCards(index), Deal(index)]
                steps += [Boost(thief, index), AddAnswers(index)]
            steps += [Allot(thief, index), Meddle(thief, index)]
        mover = draws[0].thief
        game.push(*steps, Boost(mover, 0), AddAnswers(0), Allot(mover, 0), Aftermath())
