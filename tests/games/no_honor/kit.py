from collections import Counter

from app.games.no_honor.complications import Complications
from app.games.no_honor.state import CREW_LIMIT

SHORT_GAME = {"rounds": 4}


def census(game):
    state, players = game.state, game.state.players
    members = [m for player in players for m in player.crew]
    members += state.characters + state.novices + state.pool + state.jail + state.graveyard
    cards = [
        *(member.id for member in members),
        *(key for member in members for key in member.modifiers),
        *(key for p in players for key in p.hand + p.agendas + p.treasures),
        *(play.card for play in state.chain if not play.member),
        *(key for job in state.jobs for key in [job.card, *job.defenses]),
        *state.schemes + state.discards + state.played + state.defenses + state.old_defenses,
        *state.objectives + state.robbed + state.treasures + state.set_aside,
    ]
    return Counter(cards), all(p.coins >= 0 and len(p.crew) <= CREW_LIMIT for p in players)


def redeal(game, seat, rng):
    state = game.state
    rivals = [player for number, player in enumerate(state.players) if number != seat]
    state.schemes = rng.shuffled(state.schemes + [key for p in rivals for key in p.hand])
    for player in rivals:
        player.hand = [state.schemes.pop() for _ in player.hand]
        player.agendas = [rng.choice(list(game.pack.agenda)) for _ in player.agendas]
        player.glimpse = None
    for deck in (state.characters, state.defenses, state.objectives, state.treasures):
        cut = rng.below(len(deck) + 1)
        deck[:] = deck[cut:] + deck[:cut]
    state.set_aside.reverse()
    for trade in state.trades:
        trade.places = {s: places if s == seat else [] for s, places in trade.places.items()}
    if isinstance(game.step, Complications):
        game.step.declared = [play for play in game.step.declared if play.seat == seat]
