"""A thief's bonds with the supporting cast, and romances."""

from app.engine import Choice, Number, Option, Pick, Text, Words, say
from app.engine.prompts import Field
from app.games.den_of_thieves.events.protagonists import (
    BondDeclared,
    BondRepeated,
    FellForPerson,
    FellForThief,
)
from app.games.den_of_thieves.pack.model import UNNAMED_ALLY
from app.games.den_of_thieves.play import city
from app.games.den_of_thieves.play.calls import Call
from app.games.den_of_thieves.play.options import person_options, thief_options
from app.games.den_of_thieves.play.telling import announce, narrate
from app.games.den_of_thieves.state import MOST_RATING, Bond, Story, Thief, scene_of, standing
from app.games.den_of_thieves.wording import tidy

ROMANCE_BOND = 2


def shift_bond(thief: Thief, name: str, by: int) -> int:
    """Move a bond as far as its limits allow, and say how far that was."""
    before = thief.bond_with(name)
    rating = max(0, min(MOST_RATING, before + by))
    thief.bonds = [bond for bond in thief.bonds if bond.name != name]
    if rating:
        thief.bonds.append(Bond(name, rating))
    return rating - before


def move_bond(game: Story, thief: Thief, name: str, by: int) -> int:
    """A bond moves by 1 in a scene, or by 2 in all where a romance begins."""
    moved, key = scene_of(game).bonds_moved, f"{thief.id}/{name}"
    so_far = moved.get(key, 0)
    shifted = shift_bond(thief, name, max(0, by - so_far) if so_far else by)
    moved[key] = so_far + shifted
    return shifted


def persons_present(game: Story) -> list[str]:
    """The supporting cast of the scene: persons on its space, and companions."""
    persons = (game.pack.entry[card] for card in city.in_scene(game) if card in game.pack.persons)
    here = [entry.card for entry in persons if entry.talks or "companion" in entry.roles]
    return here + [h.card for thief in standing(game) for h in thief.held if h.role == "companion"]


def bond_fields(game: Story, thief: Thief) -> list[Field]:
    entry = game.pack.entry
    fresh = [
        card for card in persons_present(game) if entry[card].person_name not in thief.declared
    ]
    return [
        Pick("who", [*person_options(game, fresh), Option("other", say("Somebody else"))]),
        Text("name", 0, 30, say("Their name, if somebody else")),
        Number("points", 1, thief.bond_points, say("Points")),
    ]


def declare_bond(game: Story, thief: Thief, choice: Choice) -> None:
    card = None if choice.one("who") == "other" else choice.one("who")
    name = game.pack.entry[card].person_name if card else tidy(choice.text("name"), UNNAMED_ALLY)
    if name in thief.declared:
        announce(game, BondRepeated(thief.character, name, 0, thief.bond_with(name)))
        return
    thief.declared.append(name)
    points = shift_bond(thief, name, choice.number("points"))
    thief.bond_points -= points
    # That somebody has joined the thief says more than a bond does.
    joins = card and (thief.holding(card) or card in scene_of(game).earned)
    tell = announce if joins else narrate
    tell(game, BondDeclared(thief.character, name, points, thief.bond_with(name), card))


def sweethearts(game: Story, thief: Thief) -> list[Option]:
    def eligible(card: str | None) -> bool:
        return card is None or game.pack.entry[card].romance

    if thief.retired or not eligible(thief.card):
        return []
    others = [other for other in standing(game) if other is not thief and eligible(other.card)]
    return person_options(game, filter(eligible, persons_present(game))) + thief_options(others)


class FallInLove(Call, tag="Smitten"):
    kind = "romance"
    hint = say(
        "With a thief, your trust in them becomes 4. With anybody else, your bond rises by 2."
    )

    def question(self, game: Story) -> Words:
        return say("Choose whom {thief} falls for", thief=self.actor(game).called)

    def options(self, game: Story) -> list[Option]:
        return sweethearts(game, self.actor(game))

    def decide(self, game: Story, value: str) -> None:
        thief = self.actor(game)
        if value.isdigit():
            other = game.state.thieves[int(value)]
            by, thief.trust[other.id] = MOST_RATING - thief.trust[other.id], MOST_RATING
            narrate(game, FellForThief(thief.character, other.character, by), moment=True)
        else:
            by = move_bond(game, thief, game.pack.entry[value].person_name, ROMANCE_BOND)
            narrate(game, FellForPerson(thief.character, value, by), moment=True)
