from collections import Counter


def census(game):
    state = game.state
    piles = [deck.cards for deck in state.decks.values()] + [p.stash for p in state.players]
    cards = Counter(card for pile in [*piles, state.discards] for card in pile)
    return cards, Counter(state.events + state.spent_events)


def redeal(game, seat, rng):
    state, card = game.state, game.pack.card
    rivals = [player for number, player in enumerate(state.players) if number != seat]
    stashed = [key for player in rivals for key in player.stash]
    for corporation, deck in state.decks.items():
        unseen = rng.shuffled(deck.cards + [k for k in stashed if k.startswith(f"{corporation}/")])
        stashed = [key for key in stashed if key not in unseen]
        for place, old in enumerate(deck.cards):
            deck.cards[place] = next(key for key in unseen if card[key].tier == card[old].tier)
            unseen.remove(deck.cards[place])
        stashed += unseen
    for player in rivals:
        player.isk, player.stash = rng.below(40), []
    for key in stashed:
        rng.choice(rivals).stash.append(key)
    state.events = rng.shuffled(state.events)
