from collections import Counter


def census(game):
    state = game.state
    held = [card for p in state.players for card in [*p.hand, *(play.card for play in p.record)]]
    on_board = game.pack.tokens - sum(player.heat for player in state.players)
    return Counter(state.deck + held), on_board >= 0, all(p.heat >= 0 for p in state.players)


def redeal(game, seat, rng):
    state = game.state
    rivals = [player for number, player in enumerate(state.players) if number != seat]
    state.deck = rng.shuffled(state.deck + [card for player in rivals for card in player.hand])
    for player in rivals:
        player.hand = [state.deck.pop() for _ in player.hand]
        if player.exchange:
            player.exchange.passed = player.exchange.drawn = rng.choice(player.hand)
