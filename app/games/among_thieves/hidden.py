"""A seat knows neither the decks' order nor its rivals' ISK, stashes and face-down discs."""

from collections import Counter
from typing import get_args

from app.engine import Hidden, Rng
from app.games.among_thieves.events import (
    CardsTurnedUp,
    DiscsRevealed,
    EventResolved,
    ScreensLifted,
)
from app.games.among_thieves.state import Disc, Match, Player

MOST_ISK_REDEALT = 40


class Screens(Hidden[Match]):
    reveals = (DiscsRevealed, CardsTurnedUp, EventResolved, ScreensLifted)

    def census(self, game: Match) -> object:
        state = game.state
        piles = [deck.cards for deck in state.decks.values()] + [p.stash for p in state.players]
        cards = Counter(card for pile in [*piles, state.discards] for card in pile)
        return cards, Counter(state.events + state.spent_events)

    def redeal(self, game: Match, seat: int | None, rng: Rng) -> None:
        rivals = {other: game.state.players[other] for other in game.seats if other != seat}
        _redeal_cards(game, list(rivals.values()), rng)
        game.state.events = rng.shuffled(game.state.events)
        for rival, player in rivals.items():
            player.isk = game.state.heist.offers.get(rival, 0) + rng.between(0, MOST_ISK_REDEALT)
            if sealed := game.sealed(rival):
                sealed.answer["disc"] = [rng.choice(get_args(Disc))]


def _redeal_cards(game: Match, rivals: list[Player], rng: Rng) -> None:
    """A card's back shows its corporation and its tier, so it swaps only with one of the same."""
    stashed = [key for player in rivals for key in player.stash]
    for player in rivals:
        player.stash = []
    for corporation, deck in game.state.decks.items():
        own = game.pack.deck(corporation, len(game.seats))
        unseen = rng.shuffled(deck.cards + [key for key in stashed if key in own])
        for place, old in enumerate(deck.cards):
            tier = game.pack.card[old].tier
            deck.cards[place] = next(key for key in unseen if game.pack.card[key].tier == tier)
            unseen.remove(deck.cards[place])
        for key in unseen:
            rng.choice(rivals).stash.append(key)
