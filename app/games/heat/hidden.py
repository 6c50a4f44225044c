"""A seat knows neither the deck's order nor its rivals' hands."""

from collections import Counter

from app.engine import Hidden, Rng
from app.games.heat.events import Discarded, StageRevealed
from app.games.heat.state import Match


class Hands(Hidden[Match]):
    reveals = (StageRevealed, Discarded)

    def census(self, game: Match) -> object:
        players = game.state.players
        held = [card for p in players for card in [*p.hand, *(play.card for play in p.record)]]
        on_board = game.pack.tokens - sum(player.heat for player in players)
        cards = Counter(game.state.deck + game.state.discards + held)
        return cards, on_board >= 0, all(p.heat >= 0 for p in players)

    def redeal(self, game: Match, seat: int | None, rng: Rng) -> None:
        state = game.state
        rivals = [player for number, player in enumerate(state.players) if number != seat]
        state.deck = rng.shuffled(state.deck + [card for player in rivals for card in player.hand])
        for player in rivals:
            player.hand = [state.deck.pop() for _ in player.hand]
            if player.exchange:
                player.exchange.passed = player.exchange.drawn = rng.choice(player.hand)
