"""What both the steps and the event cards do to the corporations' decks."""

from collections.abc import Sequence

from app.games.among_thieves.outcomes import PayoutCard, Stake
from app.games.among_thieves.state import Match


def target(game: Match) -> str:
    """The corporation that this heist blackmails."""
    assert game.state.heist.corporation
    return game.state.heist.corporation


def turn_up(game: Match, seats: Sequence[int | None]) -> list[PayoutCard]:
    """Add a card to the payout for each seat, while the deck lasts. None stands for an event."""
    cards, turned = game.state.decks[target(game)].cards, []
    for seat in seats[: len(cards)]:
        key = cards.pop()
        game.state.heist.cards.append(key)
        game.count_use(key)
        card, ends_game = game.pack.card[key], game.pack.ending(key) is not None
        turned.append(PayoutCard(key, target(game), seat, card.isk, card.event, ends_game))
    return turned


def stake_other_decks(game: Match, amount: int) -> list[Stake]:
    stakes = [Stake(key, amount) for key in game.state.decks if key != target(game)]
    for stake in stakes:
        game.state.decks[stake.corporation].isk += amount
    return stakes
