def census(game):
    state = game.state
    cards = [*state.deck, *state.discards, *state.aside, *state.aces, *state.face_down.values()]
    cards += [card for cell in state.cells for card in cell]
    cards += [held.card for thief in state.thieves for held in thief.held]
    cards += [thief.card for thief in state.thieves if thief.card]
    ratings = [rating for t in state.thieves for rating in t.trust.values()]
    ratings += [bond.rating for thief in state.thieves for bond in thief.bonds]
    counts = [n for thief in state.thieves for n in (thief.harm, thief.curse, thief.bond_points)]
    return sorted(cards), all(1 <= n <= 4 for n in ratings), all(n >= 0 for n in counts)


def redeal(game, seat, rng):
    state = game.state
    state.deck = rng.shuffled([*state.deck, *state.face_down.values()])
    state.face_down = {space: state.deck.pop() for space in state.face_down}
