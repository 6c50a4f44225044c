"""The troubles that the house puts in the way, and how moves count against them."""

from collections.abc import Callable

from app.games.den_of_thieves.cards import SUIT
from app.games.den_of_thieves.events.consequences import CurseEased
from app.games.den_of_thieves.events.moves import READING_MS
from app.games.den_of_thieves.events.scenes import (
    EdgeWon,
    HeistFailed,
    Overcome,
    Slipped,
    Thwarted,
    TroublePosed,
)
from app.games.den_of_thieves.pack.troubles import SCORE_PARTS, Trouble
from app.games.den_of_thieves.play import city
from app.games.den_of_thieves.play.house.stakes import raise_alarm
from app.games.den_of_thieves.play.telling import announce, narrate, new_slot
from app.games.den_of_thieves.state import Edge, Spell, Story, Thief, applies, scene_of, standing

SETBACKS = 2


def at_peace(game: Story, card: str) -> bool:
    marks = game.pack.entry[card].at_peace
    return bool(marks) and applies(game, card, marks)


def in_the_way(game: Story) -> Trouble | None:
    obstacle = scene_of(game).obstacle
    return game.pack.troubles[obstacle.trouble] if obstacle else None


def sources(game: Story) -> list[str]:
    """The cards of the scene that its trouble may come from."""
    done = scene_of(game).done
    here = [card for card in city.in_scene(game) if not at_peace(game, card)]
    return [card for card in here if f"passed_over/{card}" not in done]


def has_own_left(game: Story, card: str) -> bool:
    return bool(_unseen(game, _own(game, card)))


def _own(game: Story, card: str) -> list[int]:
    """What happens only once, such as a funeral, has one of its troubles in a story."""
    own = game.pack.troubles_written_for(card)
    happened = game.pack.entry[card].kinds[0] == "event" and game.pack.entry[card].arrival
    return [] if happened and int(game.state.marks.get(card, {}).get("_visits", 0)) > 1 else own


def pose(game: Story, card: str | None = None) -> None:
    """Put a trouble in the way: the heist's next, or one that suits a card of the scene."""
    state, scene = game.state, scene_of(game)
    here = sources(game)
    if scene.heist:
        card = state.targets[scene.overcome]
    elif card or here:
        monsters = [one for one in here if game.pack.entry[one].kinds[0] == "monster"]
        unmet = [one for one in here if has_own_left(game, one)]
        card = card or game.rng.choice(monsters or unmet[-1:] or here)
        scene.setbacks, scene.lost, scene.successes, scene.earned = 0, False, [], []
    else:
        return
    number = draw_trouble(game, card)
    hard, slot = game.pack.troubles[number].hard, new_slot(game)
    actor = standing(game)[0].character
    scene.obstacle = TroublePosed(actor, number, card, hard, slot=slot, score=state.targets)
    narrate(game, scene.obstacle, dwell=READING_MS)


def draw_trouble(game: Story, card: str) -> int:
    """One that the story has not had: the card's own, or else its kind's, or else an event's."""
    state, scene, pack = game.state, scene_of(game), game.pack
    if scene.heist:
        every = pack.troubles_for(SCORE_PARTS[scene.overcome], heist=True)
        lists = [
            [n for n in every if not (pack.troubles[n].small and pack.entry[card].bulky)] or every
        ]
    else:
        entry = pack.entry[card]
        lists = [_own(game, card)]
        if card in state.rivals.values() and entry.talks:
            lists = [[number for number, one in enumerate(pack.troubles) if one.rival]]
        lists += [pack.troubles_for(kind, heist=False) for kind in (entry.met_as, "event")]
    if fresh := next(filter(None, (_unseen(game, numbers) for numbers in lists)), None):
        number = game.rng.choice(fresh)
    else:
        number = next(seen for seen in state.troubles_seen if any(seen in one for one in lists))
        state.troubles_seen.remove(number)
    state.troubles_seen.append(number)
    return number


def _unseen(game: Story, numbers: list[int]) -> list[int]:
    return [number for number in numbers if number not in game.state.troubles_seen]


def spell_for(game: Story, thief: Thief) -> Spell | None:
    """A spell that suits the trouble. Where magic is called for anyway, any spell does."""
    if not (trouble := in_the_way(game)):
        return None
    suited = [s for s in thief.spells if (s.suit or SUIT[s.source]) in trouble.involves]
    return next(iter(suited or (thief.spells if "spell" in trouble.moves else [])), None)


def fitting(game: Story, thief: Thief) -> list[str]:
    """The moves with which a thief can overcome the trouble, if there is one."""
    trouble = in_the_way(game)
    return [*(trouble.moves if trouble else ()), *(["spell"] if spell_for(game, thief) else ())]


def allows(game: Story, suits: list[str]) -> bool:
    """Whether a claim on these suits may be made. A person who deals judges that afterwards."""
    trouble = in_the_way(game)
    if not trouble or not suits or scene_of(game).dealer is not None:
        return True
    return any(suit in trouble.involves for suit in suits)


def face(game: Story, thief: Thief, move: str, *, success: bool) -> None:
    """Count a move that fits against the trouble."""
    state, scene = game.state, scene_of(game)
    if not (obstacle := scene.obstacle):
        return
    facts = thief.character, obstacle.trouble, obstacle.card
    _count(game, success=success)
    if success:
        scene.obstacle = None
        scene.overcome += 1
        state.rivals = {prize: one for prize, one in state.rivals.items() if one != obstacle.card}
        narrate(game, Overcome(*facts, move, score=state.targets), dwell=READING_MS)
        if game.pack.troubles[obstacle.trouble].edge:
            state.edges.append(Edge(obstacle.trouble, thief.id))
            announce(game, EdgeWon(*facts))
        return
    scene.setbacks += 1
    if scene.setbacks < SETBACKS:
        narrate(game, Slipped(*facts, move, score=state.targets), dwell=READING_MS)
    else:
        scene.obstacle, scene.lost = None, True
        scene.forfeit += state.cells[scene.at]
        scene.over |= scene.heist
        state.heists_failed += scene.heist
        lost = HeistFailed if scene.heist else Thwarted
        narrate(game, lost(*facts, move, score=state.targets), moment=scene.heist, dwell=READING_MS)
    raise_alarm(game)


def _count(game: Story, *, success: bool) -> None:
    """The figures that `simulate` shows."""
    scene = scene_of(game)
    game.count_trial("heist moves" if scene.heist else "street moves", failed=not success)
    decides = scene.overcome == len(SCORE_PARTS) - 1 if success else scene.setbacks == SETBACKS - 1
    if scene.heist and decides:
        game.count_trial(
            "later heists" if game.state.heists_failed else "first heists", failed=not success
        )


def press_on(game: Story) -> None:
    """In a guided heist, bring on the next part once the last is overcome."""
    scene = scene_of(game)
    if not (scene.heist and scene.guided) or scene.obstacle or game.state.crew:
        return
    if scene.overcome == len(SCORE_PARTS):
        # Whoever got away with the prize has it, even if its price then laid them low.
        mover = game.state.thieves[scene.draws[0].thief]
        if mover.id in scene.out and not mover.retired:
            scene.out.remove(mover.id)
        pull_off(game)
    elif standing(game) and not scene.over:
        pose(game)


def pull_off(game: Story) -> None:
    scene_of(game).over = True
    game.state.crew += [thief.id for thief in standing(game)]
    ease_curses(game, announce)


def ease_curses(game: Story, tell: Callable[[Story, CurseEased], None] = narrate) -> None:
    for thief in standing(game):
        if thief.curse:
            thief.curse -= 1
            tell(game, CurseEased(thief.character, thief.curse))
