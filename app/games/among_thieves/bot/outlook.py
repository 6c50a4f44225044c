"""How the table looks from one seat, and how it would look after a heist."""

from collections.abc import Collection
from copy import copy
from statistics import fmean
from typing import NamedTuple, Self

from app.games.among_thieves.bot.chances import Pile, Standings, chances, final_chances
from app.games.among_thieves.bot.ledger import Ledger
from app.games.among_thieves.pack.model import EMPTY_DECK, AmongThievesPack
from app.games.among_thieves.view import SeatView

HONOR_A_CARD = 0.4
"""About two stashed cards in five give honor."""
ILL_REPUTE = 1.35
"""The ISK that a betrayal costs later on, for each card that the shortest deck has to spare."""


class Layout(NamedTuple):
    """What all know of a corporation's deck before the deal."""

    values: list[float]
    """The average ISK of a card at each depth, from the bottom up."""
    last_tier: frozenset[str]

    @classmethod
    def of(cls, pack: AmongThievesPack, corporation: str, players: int) -> Self:
        cards = {key: pack.card[key] for key in pack.deck(corporation, players)}
        tiers = sorted((card.tier for card in cards.values()), reverse=True)
        worth = {t: fmean(c.isk for c in cards.values() if c.tier == t) for t in set(tiers)}
        last_tier = frozenset(key for key, card in cards.items() if card.tier == 3)
        return cls([worth[tier] for tier in tiers], last_tier)


class Outlook:
    def __init__(
        self,
        seat: int,
        view: SeatView,
        ledger: Ledger,
        pack: AmongThievesPack,
        layouts: dict[str, Layout],
    ) -> None:
        public, own = view.public, view.private
        self.terms, self.team_size = public.heist.terms, public.team_size
        self.usual_size = (len(public.honor) + 1) // 2
        isk, stash = list(ledger.isk), [ledger.stash_of(s) for s in range(len(public.honor))]
        honor = [h + HONOR_A_CARD * cards for h, cards in zip(public.honor, stash, strict=True)]
        isk[seat], stash[seat] = own.isk, len(own.stash)
        honor[seat] = public.honor[seat] + sum(pack.card[key].honor for key in own.stash)
        self.standings = Standings(isk, honor, stash)
        self.piles: dict[str, Pile] = {}
        self.card_value: dict[str, float] = {}
        """What each card of a heist on a corporation should be worth."""
        seen = {*ledger.turned_up, *own.stash}
        for deck in public.decks:
            values, last_tier = layouts[deck.key]
            hiding, unseen = min(deck.size, len(last_tier)), last_tier - seen
            live = min(1, hiding / len(unseen)) if any(map(pack.ending, unseen)) else 0
            ending = pack.corporation[deck.key].ending
            self.piles[deck.key] = Pile(ending, deck.size, len(last_tier), live)
            self.card_value[deck.key] = sum(values[: deck.size][-self.team_size :]) / self.team_size

    @property
    def takings(self) -> float:
        """What each of an honorable team can expect, before the target is known."""
        return fmean(self.card_value.values()) * self.team_size + self.terms.loyalty_bonus

    def now(self) -> list[float]:
        """Each seat's chance of winning."""
        return chances(self.standings, [*self.piles.values()], self.usual_size)

    def paying(self, seat: int, amount: float) -> Self:
        """The same outlook, with more ISK in one purse."""
        richer, isk = copy(self), list(self.standings.isk)
        isk[seat] += amount
        richer.standings = self.standings._replace(isk=isk)
        return richer

    def chance_of_ending(self, target: str) -> float:
        ends, pile = self.piles[target].after(0, self.team_size)
        return ends if pile.size else 1

    def after(self, target: str, team: Collection[int], traitors: Collection[int]) -> list[float]:
        """Each seat's chance of winning, once these have shared and those have betrayed."""
        ends, pile = self.piles[target].after(len(traitors), len(team))
        piles = [*(self.piles | {target: pile}).values()]
        standings = self._settled(target, team, traitors, min(pile.size for pile in piles))
        if pile.size:
            goes_on = chances(standings, piles, self.usual_size)
        else:
            goes_on = final_chances(standings, EMPTY_DECK, self.usual_size)
        if not ends:
            return goes_on
        over = final_chances(standings, pile.ending, self.usual_size)
        return [ends * one + (1 - ends) * other for one, other in zip(over, goes_on, strict=True)]

    def _settled(
        self, target: str, team: Collection[int], traitors: Collection[int], cards_left: int
    ) -> Standings:
        isk, honor, stash = map(list, self.standings)
        payout, terms = (len(team) - len(traitors)) * self.card_value[target], self.terms
        ill_repute = ILL_REPUTE * max(0, cards_left - 2)
        for seat in team:
            if seat in traitors:
                isk[seat] += payout * terms.multiplier - ill_repute
                honor[seat] += HONOR_A_CARD - terms.honor_stake
                stash[seat] += 1
            elif traitors:
                honor[seat] += terms.honor_stake
            else:
                isk[seat] += payout + terms.loyalty_bonus
        return Standings(isk, honor, stash)


def temptation(sharing: float, betraying: float, team_size: int) -> float:
    """Above 0, betrayal looks better. It takes more in a large team, where more bear a grudge.

    >>> temptation(0.25, 0.75, 2), temptation(0.25, 0.25, 4)
    (0.5, -0.1)
    """
    return (betraying - sharing) / (betraying + sharing) - 0.05 * (team_size - 2)
