"""A whole move: its steps in their order."""

from app.engine import Step
from app.games.den_of_thieves.events.scenes import Attempted, SpellCast, TriedAgain
from app.games.den_of_thieves.moves import MOVES, WOUNDS
from app.games.den_of_thieves.play.house import stakes, troubles
from app.games.den_of_thieves.play.moves.answers import Allot
from app.games.den_of_thieves.play.moves.consequences import Aftermath
from app.games.den_of_thieves.play.moves.draws import Deal, among_thieves, new_draw
from app.games.den_of_thieves.play.moves.extras import AddAnswers, AddCards, Boost, Prepare
from app.games.den_of_thieves.play.moves.helping import Meddle, TakeSides
from app.games.den_of_thieves.play.telling import announce, is_said, narrate
from app.games.den_of_thieves.state import Draw, Spell, Story, Thief, scene_of, standing


def attempt(
    game: Story, thief: Thief, move: str, mark: int | None = None, resisting: int | None = None
) -> None:
    draw = new_draw(thief.id, move, thief.ratings[MOVES[move].draws])
    draw.mark, draw.resisting = mark, resisting
    scene_of(game).draws = [draw]
    if not among_thieves(draw) and move in troubles.fitting(game, thief):
        _set_about_trouble(game, thief, draw)
    others = [other.id for other in standing(game) if other is not thief]
    game.push(Prepare(thief.id, 0), AddCards(0), TakeSides(others), DealAll())


def _set_about_trouble(game: Story, thief: Thief, draw: Draw) -> None:
    obstacle = scene_of(game).obstacle
    assert obstacle
    draw.faces, draw.against, obstacle.slot = True, stakes.taken(game), ""
    trouble = game.pack.troubles[obstacle.trouble]
    spell = troubles.spell_for(game, thief) if draw.move == "spell" else None
    # A spell that the trouble does not call for gives cover for the first of its deeds.
    told_as = draw.move if draw.move in trouble.moves else trouble.moves[0]
    again = (deed := trouble.deed(told_as)) is not None and is_said(game, deed.told)
    if spell:
        draw.size += 1
        _cast(game, thief, spell, again=again)
    if again:
        narrate(game, TriedAgain(thief.character, draw.move))
    elif deed:
        narrate(
            game, Attempted(thief.character, obstacle.trouble, obstacle.card, draw.move, told_as)
        )
    stakes.use_edge(game, draw)


def _cast(game: Story, thief: Thief, spell: Spell, *, again: bool) -> None:
    lines = game.pack.castings.get(spell.school, [])
    line = next((n for n, text in enumerate(lines) if not is_said(game, text)), None)
    in_story = not again and (line is not None or not lines)
    (narrate if in_story else announce)(game, SpellCast(thief.character, spell.school, line))


class DealAll(Step[Story]):
    """The house's draw, the main one, help, hindrance, and only then the main draw's answers."""

    def run(self, game: Story) -> None:
        scene = scene_of(game)
        main, *sides = scene.draws
        scene.draws[1:] = sorted(sides, key=lambda draw: (draw.move, draw.thief))
        if main.faces:
            stakes.oppose(game, main)
        mover = main.thief
        game.push(
            Deal(0), DealSide(1), Boost(mover, 0), AddAnswers(0), Allot(mover, 0), Aftermath()
        )


class DealSide(Step[Story]):
    """The next helper or hinderer draws. Against a trouble, the first help that works is all."""

    index: int

    def run(self, game: Story) -> None:
        draws, index = scene_of(game).draws, self.index
        if draws[0].faces and draws[0].helped:
            draws[index:] = [draw for draw in draws[index:] if draw.move != "help"]
        if index >= len(draws) or draws[index].move in WOUNDS:
            return
        thief = draws[index].thief
        # The mover's own cards count once, on the move that the ally is helping.
        steps: list[Step[Story]] = [Deal(index)]
        if not draws[index].ally:
            steps = [Prepare(thief, index), AddCards(index), *steps]
            steps += [Boost(thief, index), AddAnswers(index)]
        game.push(*steps, Allot(thief, index), Meddle(thief, index), DealSide(index + 1))
