"""The house as dealer. It reads no story: it follows the pack's tables and counts successes."""

from app.games.den_of_thieves.events.scenes import HeistFailed, Overcome, Thwarted, TroublePosed
from app.games.den_of_thieves.pack.model import SCORE_PARTS
from app.games.den_of_thieves.play.telling import narrate
from app.games.den_of_thieves.state import Story, Thief, applies, scene_of, standing

SETBACKS = 2


def at_peace(game: Story, card: str) -> bool:
    marks = game.pack.entry[card].at_peace
    return bool(marks) and applies(game, card, marks)


def pose(game: Story, card: str | None = None) -> None:
    """Put a trouble in the way: the heist's next, or one that suits a card of the scene."""
    state, scene = game.state, scene_of(game)
    here = [one for one in state.cells[scene.at] if not at_peace(game, one)]
    if scene.heist:
        card, kind = state.targets[scene.overcome], SCORE_PARTS[scene.overcome]
    elif card or here:
        monsters = [one for one in here if game.pack.entry[one].kinds[0] == "monster"]
        card = card or game.rng.choice(monsters or here)
        entry = game.pack.entry[card]
        kinds = [kind for kind in entry.kinds if kind != "person" or "companion" in entry.roles]
        kind = (kinds or entry.kinds)[0]
        scene.setbacks, scene.lost, scene.successes = 0, False, []
    else:
        return
    fitting = game.pack.troubles_for(kind, heist=scene.heist)
    if not (fresh := [number for number in fitting if number not in state.troubles_seen]):
        state.troubles_seen = [number for number in state.troubles_seen if number not in fitting]
    number = game.rng.choice(fresh or fitting)
    state.troubles_seen.append(number)
    scene.obstacle = TroublePosed(standing(game)[0].character, number, card)
    narrate(game, scene.obstacle)


def fits(game: Story, move: str) -> bool:
    """Whether there is a trouble that this move can overcome."""
    obstacle = scene_of(game).obstacle
    return obstacle is not None and move in game.pack.troubles[obstacle.trouble].moves


def face(game: Story, thief: Thief, move: str, *, success: bool) -> None:
    """Count a move against the trouble, if it is one that fits."""
    scene = scene_of(game)
    if not (obstacle := scene.obstacle) or not fits(game, move):
        return
    facts = thief.character, obstacle.trouble, obstacle.card, move
    if success:
        scene.obstacle = None
        scene.overcome += 1
        rivals = game.state.rivals.items()
        game.state.rivals = {prize: rival for prize, rival in rivals if rival != obstacle.card}
        narrate(game, Overcome(*facts))
        return
    scene.setbacks += 1
    if scene.setbacks >= SETBACKS:
        scene.obstacle, scene.lost = None, True
        scene.over = scene.over or scene.heist
        narrate(game, (HeistFailed if scene.heist else Thwarted)(*facts), moment=scene.heist)


def press_on(game: Story) -> None:
    """In a guided heist, bring on the next part once the last is overcome."""
    scene = scene_of(game)
    if not (scene.heist and scene.guided) or scene.obstacle or scene.over or not standing(game):
        return
    if scene.overcome < len(SCORE_PARTS):
        pose(game)
    else:
        pull_off(game)


def pull_off(game: Story) -> None:
    scene_of(game).over = True
    for thief in standing(game):
        thief.curse = max(0, thief.curse - 1)
        game.state.crew.append(thief.id)
