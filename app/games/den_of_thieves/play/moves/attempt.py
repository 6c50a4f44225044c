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
from app.games.den_of_thieves.play.telling import announce, fresh_line, is_said, narrate
from app.games.den_of_thieves.state import Draw, Spell, Story, Thief, first_time, scene_of, standing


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
    newcomer = first_time(game, f"faced/{obstacle.trouble}/{thief.id}")
    stakes.use_edge(game, draw)
    # One piece of magic is enough for a move, so a deed that is itself a spell tells it alone.
    covered = not deed or told_as != draw.move
    cast = spell is not None and _cast(game, thief, spell, in_story=covered)
    draw.size += spell is not None
    if deed and not again:
        facts = thief.character, obstacle.trouble, obstacle.card, draw.move, told_as
        narrate(game, Attempted(*facts, thief.seat, score=game.state.targets))
    elif again and not cast:
        line = None if newcomer else fresh_line(game, game.pack.retries(draw.move))
        narrate(game, TriedAgain(thief.character, draw.move, thief.seat, newcomer, line))


def _cast(game: Story, thief: Thief, spell: Spell, *, in_story: bool) -> bool:
    """Say whether the story tells it."""
    lines = game.pack.castings.get(spell.school, [])
    line = fresh_line(game, lines)
    in_story &= line is not None or not lines
    (narrate if in_story else announce)(
        game, SpellCast(thief.character, spell.school, line, thief.seat)
    )
    return in_story


class DealAll(Step[Story]):
    """The house's draw, the main one, help, hindrance, and only then the main draw's answers."""

    def run(self, game: Story) -> None:
        scene = scene_of(game)
        main, *sides = scene.draws
        # The first help that works is all, so each part of a heist asks another thief first.
        first, count = (scene.overcome if scene.heist else 0) * 2, len(game.state.thieves)
        scene.draws[1:] = sorted(sides, key=lambda one: (one.move, (one.thief - first) % count))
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
