"""A seat knows neither the decks' order nor its rivals' hands, Agendas and face-down plays."""

from collections import Counter
from typing import Any

from app.engine import Hidden, Rng
from app.engine.events.common import GameOver
from app.games.no_honor.events.effects import Swapped
from app.games.no_honor.events.exchange import Obstacle
from app.games.no_honor.events.planning import Unveiled
from app.games.no_honor.events.resolution import Failed, TreasureWon, TurnedOver
from app.games.no_honor.events.schemes import LAUNCHES, CameTooLate, DeclaredTogether
from app.games.no_honor.events.setup import DraftBegan, Imprisoned
from app.games.no_honor.events.supply import Discarded, JobCameUp, PoolFilled
from app.games.no_honor.events.turn import Headhunted
from app.games.no_honor.pack.model import CREW_LIMIT
from app.games.no_honor.play.forms import Bargaining, SentBack
from app.games.no_honor.play.heists.complications import Complications
from app.games.no_honor.state import Match

FROM_HANDS = (DeclaredTogether, CameTooLate, Discarded, TurnedOver)
FROM_CHARACTERS = (DraftBegan, Imprisoned, PoolFilled, Headhunted)
FROM_DECKS = (*FROM_CHARACTERS, JobCameUp, Unveiled, Swapped, Failed, TreasureWon)


class Hands(Hidden[Match]):
    reveals = (*LAUNCHES.values(), *FROM_HANDS, *FROM_DECKS, GameOver)

    def census(self, game: Match) -> object:
        state, players = game.state, game.state.players
        cards = [
            *(key for member in state.members() for key in [member.id, *member.modifiers]),
            *(key for p in players for key in p.hand + p.agendas + p.treasures),
            *(play.card for play in state.chain if not play.member),
            *(key for job in state.jobs for key in [job.card, *job.defenses]),
            *state.schemes + state.discards + state.played + state.defenses + state.old_defenses,
            *state.objectives + state.robbed + state.treasures + state.set_aside,
        ]
        return Counter(cards), all(p.coins >= 0 and len(p.crew) <= CREW_LIMIT for p in players)

    def redeal(self, game: Match, seat: int | None, rng: Rng) -> None:
        state = game.state
        rivals = {other: state.players[other] for other in game.seats if other != seat}
        held = [key for player in rivals.values() for key in player.hand]
        state.schemes = rng.shuffled(state.schemes + held)
        for rival, player in rivals.items():
            player.hand = [state.schemes.pop() for _ in player.hand]
            player.agendas = [rng.choice(list(game.pack.agenda)) for _ in player.agendas]
            player.glimpse = None
            for trade in state.trades:
                if places := trade.places.get(rival):
                    trade.places[rival] = [(place + 1) % len(player.hand) for place in places]
        for deck in (state.characters, state.defenses, state.objectives, state.treasures):
            _cut(deck, rng)
        state.set_aside.reverse()
        if isinstance(game.step, Bargaining):
            forms = game.step.sent_back
            for rival in forms.keys() & rivals.keys():
                forms[rival] = SentBack({}, Obstacle("overdrawn", rival), tries=forms[rival].tries)
        if isinstance(game.step, Complications):
            game.step.declared = [play for play in game.step.declared if play.seat == seat]


def _cut(deck: list[Any], rng: Rng) -> None:
    """It changes the top card as a shuffle would, for one draw of chance."""
    cut = rng.below(len(deck) + 1)
    deck[:] = deck[cut:] + deck[:cut]
