"""The deck. Drawn cards lie aside until they are settled, out of any reshuffle."""

from collections.abc import Callable

from app.engine import piles
from app.games.den_of_thieves.state import Story


def draw(game: Story, count: int) -> list[str]:
    """As many of `count` cards as the deck and the discards still hold."""
    state = game.state
    cards = piles.draw(game.rng, state.deck, state.discards, count)
    state.aside += cards
    return cards


def discard_aside(game: Story) -> None:
    game.state.discards += game.state.aside
    game.state.aside = []


def turn_up(game: Story) -> str | None:
    """One card, looked at and discarded."""
    cards = draw(game, 1)
    discard_aside(game)
    return cards[0] if cards else None


def search(game: Story, wanted: Callable[[str], bool], limit: int = 52) -> str | None:
    """Draw until a card is wanted. It is left aside, with all that came before it.

    A search that cannot succeed is drawn out all the same: to cut it short would tell the table
    that the card lies face down.
    """
    for _ in range(limit):
        if not (cards := draw(game, 1)):
            break
        if wanted(cards[0]):
            return cards[0]
    return None


def keep(game: Story, card: str | None) -> None:
    """End a draw. The caller puts `card` somewhere, and the rest are discarded."""
    if card:
        game.state.aside.remove(card)
    discard_aside(game)
