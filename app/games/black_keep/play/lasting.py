"""Guard cards that stay on the table while they have effect."""

from collections import Counter

from app.games.black_keep.pack.effects import Expiry, Use
from app.games.black_keep.state import Lasting, Match


def discard_finished(game: Match, now: Expiry | None = None) -> None:
    """Discard, newest first, the cards whose effects have ceased or that expire `now`."""
    later: Counter[str] = Counter()
    finished = []
    for card in reversed(game.state.lasting):
        effect, use = game.pack.card[card.card].effect, Use(card.seat, card.card, card.aim or 0)
        if (now and effect.expires == now) or not effect.lasts(game, use, later[effect.verb]):
            finished.append(card)
        later[effect.verb] += 1
    _discard(game, finished)


def discard_expired(game: Match, now: Expiry) -> None:
    """Discard, oldest first, only the cards that expire `now`."""
    cards = game.pack.card
    _discard(game, [card for card in game.state.lasting if cards[card.card].effect.expires == now])


def _discard(game: Match, cards: list[Lasting]) -> None:
    for card in cards:
        game.state.lasting.remove(card)
        game.state.discards.append(card.card)
