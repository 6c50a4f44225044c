"""Anybody may have one of the house's latest lines drawn again. It changes words, not stakes."""

from collections.abc import Iterable

from msgspec.structs import replace

from app.engine import Anytime, Choice, Prompt, say
from app.games.den_of_thieves.events.briefs import Briefed, BriefLine, ScriptLine
from app.games.den_of_thieves.events.consequences import Befell
from app.games.den_of_thieves.events.scenes import TroublePosed
from app.games.den_of_thieves.play import checkpoints
from app.games.den_of_thieves.play.house.troubles import draw_trouble
from app.games.den_of_thieves.play.mending.queries import Defend, Judge
from app.games.den_of_thieves.play.telling import narrate, retell, unsaid
from app.games.den_of_thieves.play.turn.scene_phase import ScenePhase
from app.games.den_of_thieves.state import Story, scene_of

MOST_REDRAWS = 2
"""Of one line. Each adds a letter to its slot."""


class Redraw(Anytime[Story]):
    def allow(self, game: Story, seat: int) -> Iterable[Prompt]:
        if isinstance(game.step, Defend | Judge):
            return
        slots = [line.slot for line in game.state.recent]
        if trouble := _unfaced_trouble(game):
            slots.append(trouble.slot)
        for slot in slots:
            if slot.count("r") < MOST_REDRAWS:
                yield Prompt("redraw", say("Draw it again"), subject=slot, ref=f"slot:{slot}")

    def resolve(self, game: Story, choice: Choice) -> None:
        # Going back would bring the old line with it.
        checkpoints.drop(game)
        slot, recent = choice.subject, game.state.recent
        slots = {"slot": f"{slot}r", "replaces": slot}
        if (trouble := _unfaced_trouble(game)) and trouble.slot == slot:
            posed = replace(trouble, trouble=draw_trouble(game, trouble.card), **slots)
            scene_of(game).obstacle = posed
            game.renew_prompts(*game.seats)
            narrate(game, posed)
            return
        place, old = next(pair for pair in enumerate(recent) if pair[1].slot == slot)
        if isinstance(old, Briefed):
            lines = [_other_row(game, line) for line in old.lines]
            recent[place] = replace(old, lines=lines, cards=[], placed=[], **slots)
        else:
            others = [line for line in old.alike(game.pack) if line != old.line]
            line = game.rng.choice(unsaid(game, old.table(game.pack), others))
            stock = replace(old, trouble=None, card=None) if isinstance(old, Befell) else old
            recent[place] = replace(stock, line=line, **slots)
        retell(game, recent[place])


def _unfaced_trouble(game: Story) -> TroublePosed | None:
    trouble = scene_of(game).obstacle if isinstance(game.step, ScenePhase) else None
    return trouble if trouble and trouble.slot else None


def _other_row(game: Story, line: BriefLine) -> BriefLine:
    """The new row also takes the old one's place in the brief and in what is settled."""
    if not isinstance(line, ScriptLine) or not (others := line.others(game.pack)):
        return line
    rows = line.verb(game.pack).lines
    place = game.rng.choice(unsaid(game, [rows[result] for result in others]))
    new, state = replace(line, result=others[place]), game.state
    for lines in (*state.lore.values(), *(state.scene.brief if state.scene else ())):
        lines[:] = [new if one == line else one for one in lines]
    return new
