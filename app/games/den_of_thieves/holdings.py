"""What a thief has: cards, bonds and spells."""

from app.engine import Option
from app.games.den_of_thieves.state import MOST_RATING, Bond, Held, Story, Thief, scene_of, standing


def holding(thief: Thief, card: str) -> Held | None:
    return next((held for held in thief.held if held.card == card), None)


def items(thief: Thief) -> list[str]:
    return [held.card for held in thief.held if held.role == "item"]


def card_options(game: Story, cards: list[str]) -> list[Option]:
    return [Option(card, game.pack.entry[card].name) for card in cards]


def person_options(game: Story, cards: list[str]) -> list[Option]:
    return [Option(card, game.pack.entry[card].person_name) for card in cards]


def let_go(thief: Thief, card: str) -> None:
    thief.held = [held for held in thief.held if held.card != card]
    thief.spells = [spell for spell in thief.spells if spell.source != card]


def discard_held(game: Story, thief: Thief, card: str) -> None:
    let_go(thief, card)
    game.state.discards.append(card)


def bond_with(thief: Thief, name: str) -> int:
    return next((bond.rating for bond in thief.bonds if bond.name == name), 0)


def shift_bond(thief: Thief, name: str, by: int) -> None:
    rating = min(MOST_RATING, bond_with(thief, name) + by)
    thief.bonds = [bond for bond in thief.bonds if bond.name != name]
    if rating > 0:
        thief.bonds.append(Bond(name, rating))


def persons_present(game: Story) -> list[str]:
    """The supporting cast of the scene: persons on its space, and companions."""
    here = [card for card in game.state.cells[scene_of(game).at] if card in game.pack.persons]
    return here + [h.card for thief in standing(game) for h in thief.held if h.role == "companion"]


def sweethearts(game: Story, thief: Thief) -> list[Option]:
    def eligible(card: str | None) -> bool:
        return card is None or game.pack.entry[card].romance

    if not eligible(thief.card):
        return []
    others = [other for other in standing(game) if other is not thief and eligible(other.card)]
    persons = [card for card in persons_present(game) if eligible(card)]
    return person_options(game, persons) + [Option(str(one.id), one.name) for one in others]
