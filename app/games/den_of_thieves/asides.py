"""What a thief may do in a scene without making a move."""

from collections.abc import Iterator

from app.engine import Choice, Number, Option, Pick, Prompt, Step, Text
from app.engine.prompts import Field
from app.games.den_of_thieves import gains, troubles
from app.games.den_of_thieves.calls import Request
from app.games.den_of_thieves.claims import powers, use_powers
from app.games.den_of_thieves.entrances import Enter, Entrances, has_entered
from app.games.den_of_thieves.holdings import (
    bond_with,
    card_options,
    discard_held,
    let_go,
    person_options,
    persons_present,
    shift_bond,
)
from app.games.den_of_thieves.scripts import Reading
from app.games.den_of_thieves.state import MOST_RATING, Story, Thief, applies, scene_of, standing
from app.games.den_of_thieves.swaying import sway
from app.games.den_of_thieves.telling import mention, narrate, tidy

TOKEN_HINTS = {
    "item": "Draw until an item turns up. You may refuse the first.",
    "companion": "Draw until a person turns up. You may refuse the first.",
    "location": "Draw until a location turns up. You may refuse the first.",
    "spell": "Draw a suit, and choose one of its schools of magic.",
}


def aside(kind: str, label: str, *fields: Field, subject: str = "", hint: str = "") -> Prompt:
    """A free action that the board shows beside the moves."""
    return Prompt(
        kind, label, list(fields), subject, hint=hint, ref=f"do:{kind}:{subject}", awaited=False
    )


def prompts(game: Story, thief: Thief) -> Iterator[Prompt]:
    scene, state = scene_of(game), game.state
    held = [one.card for one in thief.held]
    here = state.cells[scene.at]
    for card in (*here, *held, *state.aces[-1:]):
        for number, offer in enumerate(game.pack.entry[card].offers):
            subject = f"{card}/{number}"
            idle_ace = card[0] == "A" and card not in state.aces
            closed = subject in scene.done or idle_ace or (offer.here and card not in here)
            if not closed and applies(game, card, offer.when):
                yield aside("offer", offer.label, subject=subject, hint=game.pack.entry[card].name)
    for place in (one.card for one in thief.held if one.role == "location"):
        if not has_entered(game, place):
            hint = "You have a way in, so its tables are drawn for this scene."
            yield aside("visit", f"Go to {mention(game, place)}", subject=place, hint=hint)
    others = [Option(str(one.id), one.name) for one in standing(game) if one is not thief]
    if others:
        hint = "If you are motivating, they do as you ask or draw Danger to resist."
        yield aside("sway", "Manipulate another thief", Pick("thief", others), hint=hint)
    for token in dict.fromkeys(thief.tokens):
        yield aside(
            "token",
            f"Spend {'an' if token == 'item' else 'a'} {token} token",
            subject=token,
            hint=TOKEN_HINTS[token],
        )
    if thief.bond_points:
        present = person_options(game, persons_present(game))
        fresh = [option for option in present if option.label not in thief.declared]
        who = Pick("who", [*fresh, Option("other", "Somebody else")])
        name = Text("name", 0, 30, "Their name, if somebody else")
        hint = "For anybody who is not your enemy. You draw your bond when you get their help."
        yield aside(
            "bond",
            "Declare a bond",
            who,
            name,
            Number("points", 1, thief.bond_points, "Points"),
            hint=hint,
        )
    if thief.harm:
        if cures := powers(game, thief, "healing"):
            yield aside("cure", "Be healed", Pick("power", cures))
        if f"rest/{thief.id}" not in scene.done and (
            scene.dealer is not None or not scene.obstacle
        ):
            cost = "" if scene.dealer is not None else " It ends the scene."
            yield aside("rest", "Rest up", hint=f"−1 harm.{cost}")
    if held:
        to = Pick("to", [*others, Option("nobody", "Nobody: discard it")], label="To")
        yield aside("give", "Part with a card", Pick("card", card_options(game, held)), to)


def resolve(game: Story, thief: Thief, choice: Choice) -> None:
    match choice.kind:
        case "offer":
            card, _, number = choice.subject.partition("/")
            if not game.pack.entry[card].offers[int(number)].repeats:
                scene_of(game).done.append(choice.subject)
            _explore(game, thief, Reading(card, f"offer{number}", thief.id))
        case "visit":
            _explore(game, thief, Enter(choice.subject, thief.id))
        case "sway":
            sway(game, thief, int(choice.one("thief")))
        case "token":
            gains.spend_token(game, thief, choice.subject)
        case "bond":
            _bond(game, thief, choice)
        case "cure":
            thief.harm -= use_powers(game, thief, choice.many("power"), [])
        case "rest":
            game.push(Rest(thief.id))
        case "give":
            _give(game, thief, choice.one("card"), choice.one("to"))


def _explore(game: Story, thief: Thief, step: Step[Story]) -> None:
    before = list(game.state.cells[scene_of(game).at])
    game.push(step, Entrances(thief.id), Arrivals(before))


def _bond(game: Story, thief: Thief, choice: Choice) -> None:
    who = choice.one("who")
    name = (
        tidy(choice.text("name"), "an old friend")
        if who == "other"
        else game.pack.entry[who].person_name
    )
    if name in thief.declared:
        game.announce("bond", f"{thief.name} has declared a bond with {name} already.")
        return
    thief.declared.append(name)
    points = min(choice.number("points"), MOST_RATING - bond_with(thief, name))
    thief.bond_points -= points
    shift_bond(thief, name, points)
    called = name if who == "other" else mention(game, who)
    narrate(
        game,
        "bond",
        f"{thief.name} and {called} go back a long way (bond {bond_with(thief, name)}).",
    )


def _give(game: Story, thief: Thief, card: str, to: str) -> None:
    if to == "nobody":
        discard_held(game, thief, card)
        narrate(game, "parted", f"{thief.name} parts with {mention(game, card)}.")
        return
    other = game.state.thieves[int(to)]
    other.held += [held for held in thief.held if held.card == card]
    other.spells += [spell for spell in thief.spells if spell.source == card]
    let_go(thief, card)
    narrate(game, "gift", f"{mention(game, card)} passes from {thief.name} to {other.name}.")


class Arrivals(Step[Story]):
    """The house makes trouble of whatever a thief's curiosity has brought onto the space."""

    before: list[str]

    def run(self, game: Story) -> None:
        scene = scene_of(game)
        here = game.state.cells[scene.at]
        new = [
            card for card in here if card not in self.before and not troubles.at_peace(game, card)
        ]
        if new and scene.guided and not scene.heist and standing(game):
            troubles.pose(game, new[0])


class Rest(Request):
    topic = "rest"

    def wish(self, game: Story) -> str:
        return f"Can {self.actor(game).name} rest and heal here?"

    def grant(self, game: Story) -> None:
        scene, thief = scene_of(game), self.actor(game)
        scene.done.append(f"rest/{thief.id}")
        scene.over |= scene.dealer is None
        thief.harm -= 1
        narrate(game, "rested", f"{thief.name} lies low and mends (harm {thief.harm}).")
