"""What comes of a move, once its questions are settled."""

from app.engine import Step
from app.games.den_of_thieves import troubles
from app.games.den_of_thieves.drawing import among_thieves
from app.games.den_of_thieves.moves import HORSEMEN, MOVES
from app.games.den_of_thieves.state import Draw, Story, Thief, scene_of
from app.games.den_of_thieves.telling import fill, narrate
from app.games.den_of_thieves.wounds import Pay


def came_off(draw: Draw) -> bool:
    return bool(draw.asks[MOVES[draw.move].crux].settled)


class Aftermath(Step[Story]):
    def run(self, game: Story) -> None:
        scene = scene_of(game)
        main = scene.draws[0]
        thief = game.state.thieves[main.thief]
        if main.move in HORSEMEN:
            _reveal(game, thief, main)
        elif not among_thieves(main):
            if came_off(main):
                scene.successes.append(main.move)
                scene.swayed |= main.move == "manipulate"
            troubles.face(game, thief, main.move, success=came_off(main))
        game.push(
            *(
                Pay(draw.thief, price, draw.ally, draw.resisting)
                for draw in scene.draws
                for price in _prices(draw)
            )
        )


def _reveal(game: Story, thief: Thief, draw: Draw) -> None:
    scene = scene_of(game)
    replies = next(table for move, table in game.pack.replies.items() if move == draw.move)
    for ask, table in zip(draw.asks, replies, strict=False):
        if ask.settled:
            reply = fill(game.rng.choice(table), thief=thief.name) if scene.guided else ""
            narrate(game, "revelation", f"{ask.text} {reply}".strip())
            if thief.id not in scene.insight:
                scene.insight.append(thief.id)


def _prices(draw: Draw) -> list[str]:
    questions = MOVES[draw.move].questions
    prices = [
        q.price for q, ask in zip(questions, draw.asks, strict=False) if q.price and not ask.settled
    ]
    snared = any(not ask.settled for ask in draw.asks[len(questions) :])
    blank = not any(ask.settled for ask in draw.asks)
    return [*prices, "miss"] if snared or (blank and not prices) else prices
