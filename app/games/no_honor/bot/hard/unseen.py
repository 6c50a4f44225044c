"""The hands and Agendas that one seat's rivals might have."""

from collections import Counter

from app.engine import Rng
from app.games.no_honor.bot.hard.memory import Memory
from app.games.no_honor.pack.model import NoHonorPack, deck_of
from app.games.no_honor.play.setup import AGENDAS
from app.games.no_honor.view import SeatView

HOARDED = 1.7
"""How much likelier a Moment of Truth card is to be in a hand: the others get played sooner."""


class Unseen:
    def __init__(self, pack: NoHonorPack, seat: int, view: SeatView, memory: Memory) -> None:
        table, own = view.public, view.private
        self._seat, self._view = seat, view
        members = [*table.pool, *(one for boss in table.bosses for one in boss.crew)]
        schemes = Counter(deck_of(pack.scheme))
        schemes -= Counter([*own.hand, *table.discards.split()])
        schemes -= Counter(play.card for play in table.chain if not play.member)
        schemes -= Counter(key for member in members for key in member.modifiers)
        self._known = {seat: own.hand}
        for rival, boss in enumerate(table.bosses):
            if rival != seat:
                shown = Counter(p.card for p in table.declared if p.seat == rival and not p.member)
                known = (shown | memory.held[rival]) & schemes
                self._known[rival] = list(known.elements())[: boss.cards]
                schemes -= Counter(self._known[rival])
        self._schemes = list(schemes.elements())
        self._weights = [HOARDED if pack.scheme[k].type == "truth" else 1 for k in self._schemes]
        self._agendas = list((Counter(deck_of(pack.agenda)) - Counter(own.agendas)).elements())
        self._agendas_each = max(AGENDAS, len(own.agendas))

    def hands(self, rng: Rng) -> tuple[list[list[str]], list[str]]:
        """Each seat's Schemes, and those left for the deck."""
        deck, weights, hands = list(self._schemes), list(self._weights), []
        for seat, boss in enumerate(self._view.public.bosses):
            hands.append(hand := list(self._known[seat]))
            while len(hand) < boss.cards and deck:
                place = rng.weighted(weights)
                hand.append(deck.pop(place))
                del weights[place]
        return hands, deck

    def agendas(self, rng: Rng) -> tuple[list[list[str]], list[str]]:
        """Each seat's Agendas, and those that are out of the game."""
        rest = list(self._agendas)
        held = [
            list(self._view.private.agendas)
            if seat == self._seat
            else [rest.pop(rng.below(len(rest))) for _ in range(self._agendas_each)]
            for seat in range(len(self._view.public.bosses))
        ]
        return held, rest
