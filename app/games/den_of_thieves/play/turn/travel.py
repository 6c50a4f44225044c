"""A thief goes one space, with any others that they bring, and the scene's roles are cast."""

from app.engine import Choice, Pick, Prompt, say
from app.engine.prompts import Field
from app.games.den_of_thieves.events.city import Brought
from app.games.den_of_thieves.play import city
from app.games.den_of_thieves.play.options import space_options, thief_options
from app.games.den_of_thieves.play.telling import announce
from app.games.den_of_thieves.state import GM, Scene, Story, Thief, living


def travel_prompt(game: Story, thief: Thief) -> Prompt:
    if thief.at is None:
        label = say("Start {thief} at a tip of the Crossroads", thief=thief.called)
        spaces, company = list(city.TIPS), []
    else:
        label = say("Move {thief} one space", thief=thief.called)
        spaces = city.enterable(game, city.NEIGHBOURS[thief.at])
        here = [other for other in living(game) if other is not thief and other.at == thief.at]
        company = thief_options(other for other in here if not city.gaol_of(game, other))
    fields: list[Field] = [Pick("to", space_options(game, spaces))]
    if company:
        fields.append(Pick("bring", company, 0, len(company), say("Bring along")))
    hint = say("Tap a space that glows. The cards there make your scene.")
    return Prompt("travel", label, fields, str(thief.id), say("Choose whose scene it is"), hint)


def bring_along(game: Story, thief: Thief, origin: int | None, choice: Choice) -> None:
    if others := [game.state.thieves[int(one)] for one in choice.answer.get("bring", [])]:
        to = int(choice.one("to"))
        for other in others:
            city.arrive(game, other, to)
        announce(game, Brought(thief.character, [one.character for one in others], origin, to))


def cast_roles(game: Story, thief: Thief) -> None:
    """The next players whose thieves stand elsewhere deal and oppose. Failing them, the house."""
    assert thief.at is not None
    free: list[int | None] = []
    if game.options.dealer == "first seat":
        free = [GM, GM]
    elif game.options.dealer == "rotating":
        here = {one.seat for one in city.at_hand(game, thief.at)}
        free = [seat for seat in game.clockwise(thief.seat) if seat not in here]
        free *= 2 if len(game.seats) == 2 else 1
    dealer, antagonist, *_ = [*free, None, None]
    game.state.scene = Scene(thief.id, thief.at, dealer, antagonist, [thief.id])
