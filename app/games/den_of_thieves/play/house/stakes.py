"""How hard the house makes a trouble, and what the streets leave behind for the heist."""

from app.games.den_of_thieves.cards import sure_answers
from app.games.den_of_thieves.events.moves import READING_MS
from app.games.den_of_thieves.events.scenes import AlarmRose, EdgeUsed, Opposed
from app.games.den_of_thieves.pack.troubles import SCORE_PARTS
from app.games.den_of_thieves.play import deck
from app.games.den_of_thieves.play.telling import announce, narrate
from app.games.den_of_thieves.state import Draw, Edge, Story, scene_of, standing

STREET_TAKES = 1
HEIST_TAKES = 2
"""The answers that a trouble takes from every move against it."""
HARD_HINDRANCE = 2
HEIST_TRIES = 3
LEAST_WATCH = 3
MOST_WATCH = 5
ALARM_A_CARD = 2
"""And one more for each player, since a larger table fails more often."""


def watch(game: Story) -> int:
    """How many cards the house draws against each move of the heist."""
    return min(MOST_WATCH, LEAST_WATCH + game.state.alarm // (ALARM_A_CARD + len(game.seats)))


def taken(game: Story) -> int:
    return HEIST_TAKES if scene_of(game).heist else STREET_TAKES


def hindrance(game: Story) -> int:
    """How many cards the house draws against each move at the trouble in the way."""
    scene = scene_of(game)
    if scene.heist:
        return watch(game)
    return HARD_HINDRANCE if scene.obstacle and scene.obstacle.hard else 0


def heist_is_settled(game: Story) -> bool:
    return bool(game.state.crew) or game.state.heists_failed >= HEIST_TRIES


def raise_alarm(game: Story) -> None:
    game.state.alarm += 1
    announce(game, AlarmRose(game.state.alarm, watch(game)))


def edge_at_hand(game: Story) -> Edge | None:
    """The edge that the next move against this part of the heist will use.

    Whoever won it must be there.
    """
    scene = scene_of(game)
    if not (scene.heist and scene.obstacle):
        return None
    crew = [thief.id for thief in standing(game)]
    for edge in (one for one in game.state.edges if one.thief in crew):
        printed = game.pack.troubles[edge.trouble].edge
        if printed and printed.part == SCORE_PARTS[scene.overcome] and not edge.spent:
            return edge
    return None


def use_edge(game: Story, draw: Draw) -> None:
    if edge := edge_at_hand(game):
        edge.spent = True
        draw.answers += 1
        part = game.state.targets[scene_of(game).overcome]
        winner = game.state.thieves[edge.thief].character
        narrate(game, EdgeUsed(winner, edge.trouble, part, score=game.state.targets))


def oppose(game: Story, draw: Draw) -> None:
    """The house hinders. Each answer that it draws takes one from the move."""
    if not (count := hindrance(game)):
        return
    draw.against_cards = deck.draw(game, count)
    deck.discard_aside(game)
    answers = sure_answers(draw.against_cards)
    draw.against += answers
    actor = game.state.thieves[draw.thief].character
    announce(game, Opposed(actor, answers, cards=draw.against_cards), dwell=READING_MS)
