"""A seat knows neither the deck's order nor a rival's hex, Treasure, Guard cards or chosen card."""

from collections import Counter

from app.engine import Choice, Hidden, Rng, SealedRound
from app.engine.events.common import GameOver
from app.games.black_keep.events.captures import Caught
from app.games.black_keep.events.guards import (
    Alerted,
    GuardsMoved,
    Spotted,
    StatusSet,
    TurnedToLight,
    VaultGuardAppeared,
)
from app.games.black_keep.events.thieves import Aimed, CardsRevealed, Exposed, Rested, TookTreasure
from app.games.black_keep.pack.thief_cards import THIEF_CARDS
from app.games.black_keep.state import MOST_GUARD_CARDS, Match, Thief, in_plain_view, keep_of


class Thieves(Hidden[Match]):
    reveals = (
        # A chosen card, and its aim.
        CardsRevealed,
        Aimed,
        StatusSet,
        # Where a thief is.
        Rested,
        TookTreasure,
        Exposed,
        Alerted,
        VaultGuardAppeared,
        TurnedToLight,
        Spotted,
        Caught,
        # Told ahead of those, with what the guards did on seeing somebody.
        GuardsMoved,
        GameOver,
    )
    no_secret = ("hand",)

    def census(self, game: Match) -> object:
        state = game.state
        held = [card for thief in state.thieves for card in thief.guard_cards]
        in_play = [lasting.card for lasting in state.lasting]
        return (
            Counter(state.deck + state.discards + state.market + held + in_play),
            all(len(thief.guard_cards) <= MOST_GUARD_CARDS for thief in state.thieves),
            all(len(thief.hand + thief.spent) == len(THIEF_CARDS) for thief in state.thieves),
            all("rest" in thief.hand for thief in state.thieves),
        )

    def redeal(self, game: Match, seat: int | None, rng: Rng) -> None:
        state, keep = game.state, keep_of(game)
        rivals = {number: thief for number, thief in enumerate(state.thieves) if number != seat}
        held = [card for thief in rivals.values() for card in thief.guard_cards]
        state.deck = rng.shuffled(state.deck + held)
        watched = None if seat is None else in_plain_view(game, seat)
        unknown = [thief for n, thief in rivals.items() if not thief.carrying and n != watched]
        _redeal_treasures(game, unknown, rng)
        hexes = list(keep.tile_of)
        for number, thief in rivals.items():
            thief.guard_cards = [state.deck.pop() for _ in thief.guard_cards]
            if number != watched:
                thief.trail = [rng.choice(hexes) for _ in range(rng.between(1, 4)) if thief.trail]
            thief.unlocked = rng.choice([None, *range(len(keep.tiles))])
            thief.near_miss = rng.between(0, state.turn)
            if sealed := game.sealed(number):
                _choose_again(game, sealed, rng)


def _redeal_treasures(game: Match, unknown: list[Thief], rng: Rng) -> None:
    known = {thief.treasure for thief in game.state.thieves} - {t.treasure for t in unknown}
    dealt_from = game.pack.treasure_set(even=game.options.even_treasures)
    treasures = rng.shuffled(key for key in dealt_from if key not in known)
    for thief in unknown:
        thief.treasure = treasures.pop()


def _choose_again(game: Match, sealed: Choice, rng: Rng) -> None:
    """Make a sealed choice legal from the thief's new hex.

    The card is often kept, so that the two worlds can still be compared after it is revealed.
    """
    assert isinstance(game.step, SealedRound)
    prompts = list(game.step.ask(game, sealed.seat))
    same = [prompt for prompt in prompts if prompt.subject == sealed.subject]
    prompt = rng.choice(same if same and rng.chance(0.75) else prompts)
    sealed.subject, sealed.answer = prompt.subject, prompt.at_random(rng)
