"""The odds of the move that is being made, while what goes into it is still being settled."""

from msgspec import Struct

from app.games.den_of_thieves.play.house import stakes
from app.games.den_of_thieves.play.moves.extras import Prepare
from app.games.den_of_thieves.play.moves.helping import TakeSides
from app.games.den_of_thieves.play.odds.chances import Wager, held_answers, odds, unseen_cards
from app.games.den_of_thieves.state import Story, scene_of, standing


class Prospect(Struct):
    """The odds if the mover names this ally and this many extra cards. A page only looks it up."""

    ally: str
    extras: int
    odds: int
    """Per cent, with those who have taken a side so far."""
    best: int
    """The same if all who have yet to take one help, and held cards add their answers."""


def prospects(game: Story) -> list[Prospect]:
    step, scene = game.step, scene_of(game)
    if isinstance(step, TakeSides):
        undecided, most, allies = step.undecided, 0, []
    elif isinstance(step, Prepare) and step.index == 0:
        undecided = [other.id for other in standing(game) if other.id != step.thief]
        most, allies = len(step.extras(game)), step.allies(game)
    else:
        return []
    main, *sides = scene.draws
    thief, unseen = game.state.thieves[main.thief], unseen_cards(game)
    helpers = tuple(draw.size for draw in sides if draw.move != "hinder")
    hinderers = tuple(draw.size for draw in sides if draw.move == "hinder")
    needed, watch = 1 + main.against - main.answers, stakes.hindrance(game) * main.faces
    held, crew = held_answers(game, thief, main.move), tuple(thief.trust[one] for one in undecided)

    def prospect(ally: str, extras: int) -> Prospect:
        sure = (*helpers, thief.bond_with(ally)) if ally else helpers
        now = Wager(main.size + extras, needed, watch, sure, hinderers)
        best = now._replace(needed=needed - held, helpers=sure + crew)
        return Prospect(ally, extras, odds(unseen, now), odds(unseen, best))

    names = ["", *(bond.name for bond in allies)]
    return [prospect(ally, extras) for ally in names for extras in range(most + 1)]
