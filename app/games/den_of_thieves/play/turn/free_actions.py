"""What a thief may do in a scene without making a move."""

from collections.abc import Iterator

from app.engine import Choice, Option, Pick, Prompt, Step, Words, printed, say
from app.engine.prompts import Field
from app.games.den_of_thieves.cards import BAND
from app.games.den_of_thieves.play import city
from app.games.den_of_thieves.play.entrances import Enter, Entrances, has_entered
from app.games.den_of_thieves.play.house import troubles
from app.games.den_of_thieves.play.moves.claims import claim_option
from app.games.den_of_thieves.play.moves.manipulating import manipulate
from app.games.den_of_thieves.play.moves.powers import usable_powers, use_powers
from app.games.den_of_thieves.play.moves.wounds import Rest
from app.games.den_of_thieves.play.options import card_options, thief_options
from app.games.den_of_thieves.play.protagonists.bonds import bond_fields, declare_bond
from app.games.den_of_thieves.play.protagonists.holdings import part_with
from app.games.den_of_thieves.play.protagonists.tokens import spend_token
from app.games.den_of_thieves.play.scripts import Reading
from app.games.den_of_thieves.state import Story, Thief, applies, scene_of, standing

TOKENS = {
    "item": (
        say("Spend an item token"),
        say("Find an item that helps your moves. You may refuse the first."),
    ),
    "companion": (
        say("Spend a companion token"),
        say("Find a companion who helps your moves. You may refuse the first."),
    ),
    "location": (
        say("Spend a location token"),
        say("Find a place that is worth an extra answer. You may refuse the first."),
    ),
    "spell": (
        say("Spend a spell token"),
        say("Draw a suit, and choose one of its schools of magic."),
    ),
}
"""The label and the hint of each."""


def free_action(
    kind: str, label: Words, *fields: Field, subject: str = "", hint: str = ""
) -> Prompt:
    """A prompt that the board shows beside the moves."""
    ref = f"do:{kind}:{subject}"
    return Prompt(kind, label, list(fields), subject, hint=hint, ref=ref, awaited=False)


def prompts(game: Story, thief: Thief) -> Iterator[Prompt]:
    yield from _offers(game, thief)
    for place in (held.card for held in thief.held if held.role == "location"):
        if not has_entered(game, place):
            label = say("Go to {place}", place=game.pack.mention(place))
            hint = say("You have a way in, so its tables are drawn for this scene.")
            yield free_action("visit", label, subject=place, hint=hint)
    others = thief_options(one for one in standing(game) if one is not thief)
    if others:
        hint = say("If you are motivating, they do as you ask or draw Danger to resist.")
        yield free_action("sway", say("Manipulate another thief"), Pick("thief", others), hint=hint)
    for token in dict.fromkeys(thief.tokens):
        label, hint = TOKENS[token]
        yield free_action("token", label, subject=token, hint=hint)
    if thief.bond_points:
        hint = say("For anybody who is not your enemy. You draw your bond when you get their help.")
        yield free_action("bond", say("Declare a bond"), *bond_fields(game, thief), hint=hint)
    if thief.harm:
        yield from _recovery(game, thief)
    if thief.held:
        card = Pick("card", card_options(game, (held.card for held in thief.held)))
        to = Pick("to", [*others, Option("nobody", say("Nobody: discard it"))], label=say("To"))
        yield free_action("give", say("Part with a card"), card, to)


def _offers(game: Story, thief: Thief) -> Iterator[Prompt]:
    scene, aces = scene_of(game), game.state.aces
    here = city.loose(game, scene.at)
    places = (held.card for held in thief.held if held.role == "location")
    unvisited = [place for place in places if not has_entered(game, place)]
    for card in (*here, *(held.card for held in thief.held), *aces[-1:]):
        entry, marks = game.pack.entry[card], game.state.marks.get(card, {})
        for number, offer in enumerate(entry.offers):
            subject = f"{card}/{number}"
            idle_ace = BAND[card] == "ace" and card not in aces
            done = subject in scene.done or f"_offer{number}" in marks
            out_of_reach = card not in here if offer.here else offer.held and card in here
            if not (done or idle_ace or out_of_reach or card in unvisited) and applies(
                game, card, offer.when
            ):
                label, hint = printed(offer.label), printed(entry.name)
                yield free_action("offer", label, subject=subject, hint=hint)


def _recovery(game: Story, thief: Thief) -> Iterator[Prompt]:
    scene = scene_of(game)
    if cures := [claim_option(game, power) for power in usable_powers(game, thief, "healing")]:
        yield free_action("cure", say("Be healed"), Pick("power", cures))
    if f"rest/{thief.id}" in scene.done:
        return
    if scene.dealer is not None:
        yield free_action("rest", say("Rest up"), hint=say("−1 harm."))
    elif not (scene.heist or city.gaol_of(game, thief)):
        yield free_action("rest", say("Rest up"), hint=say("−1 harm. You leave the scene."))


def resolve(game: Story, thief: Thief, choice: Choice) -> None:
    thieves = game.state.thieves
    match choice.kind:
        case "offer":
            card, _, number = choice.subject.partition("/")
            offer = game.pack.entry[card].offers[int(number)]
            if offer.once:
                game.state.marks.setdefault(card, {})[f"_offer{number}"] = "done"
            if not offer.repeats:
                scene_of(game).done.append(choice.subject)
            _explore(game, thief, Reading(card, f"offer{number}", thief.id))
        case "visit":
            _explore(game, thief, Enter(choice.subject, thief.id))
        case "sway":
            manipulate(game, thief, thieves[int(choice.one("thief"))])
        case "token":
            spend_token(game, thief, choice.subject)
        case "bond":
            declare_bond(game, thief, choice)
        case "cure":
            thief.harm -= use_powers(game, thief, choice.many("power"), [])
        case "rest":
            game.push(Rest(thief.id))
        case "give":
            to = choice.one("to")
            part_with(game, thief, choice.one("card"), None if to == "nobody" else thieves[int(to)])
        case _:
            choice.unexpected()


def _explore(game: Story, thief: Thief, step: Step[Story]) -> None:
    before = list(game.state.cells[scene_of(game).at])
    game.push(step, Entrances(thief.id), Arrivals(before))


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
