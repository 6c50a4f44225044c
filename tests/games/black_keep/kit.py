from collections import Counter

from app.games.black_keep.state import keep_of


def census(game):
    state = game.state
    held = [card for thief in state.thieves for card in thief.guard_cards]
    in_play = [lasting.card for lasting in state.lasting]
    return (
        Counter(state.deck + state.discards + state.market + held + in_play),
        all(len(thief.guard_cards) <= 6 for thief in state.thieves),
        all(
            len(thief.hand + thief.spent) == 11 and "rest" in thief.hand for thief in state.thieves
        ),
    )


def redeal(game, seat, rng):
    state, keep = game.state, keep_of(game)
    rivals = [thief for number, thief in enumerate(state.thieves) if number != seat]
    state.deck = rng.shuffled(state.deck + [card for thief in rivals for card in thief.guard_cards])
    unrevealed = [thief for thief in rivals if not thief.carrying]
    known = {thief.treasure for thief in state.thieves if thief not in unrevealed}
    treasures = rng.shuffled(key for key in game.pack.treasure if key not in known)
    for thief in unrevealed:
        thief.treasure = treasures.pop()
    hexes = list(keep.tile_of)
    for thief in rivals:
        thief.guard_cards = [state.deck.pop() for _ in thief.guard_cards]
        thief.trail = [rng.choice(hexes) for _ in range(rng.between(1, 4)) if thief.trail]
        thief.unlocked, thief.near_miss = rng.choice([None, 0, 1]), rng.below(3)
