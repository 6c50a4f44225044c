"""The normal bot. It weighs each choice by who would then be likely to win, and has a temper."""

from math import log
from typing import NamedTuple

from app.engine import Temper
from app.games.among_thieves.bot import haggler
from app.games.among_thieves.bot.haggler import Bidding
from app.games.among_thieves.bot.outlook import Outlook, temptation
from app.games.among_thieves.bot.thief import Plan, Thief
from app.games.among_thieves.view import DeckView, SeatView

PAYS, ASKS = 0.7, 0.8
"""What it pays and asks for a place, as shares of `going_rate`."""


class Leaning(NamedTuple):
    betrays: float = 0
    """This, and the next two, are added to its temptation."""
    keeps_its_word: float = -0.02
    avenges: float = 0
    grudge: float = 0.15
    """The share of the takings that it gives up, for each wrong, to leave somebody at home."""
    swears: float = 0.6
    names_a_price: float = 0.3
    pays_up_front: float = 0.05
    sells_twice: bool = False


LEANINGS: dict[Temper | None, Leaning] = {
    None: Leaning(grudge=0, sells_twice=True),
    "loyal": Leaning(
        betrays=-0.06, keeps_its_word=-0.05, swears=0.85, names_a_price=0.15, pays_up_front=0.15
    ),
    "greedy": Leaning(betrays=0.09, names_a_price=0.7, sells_twice=True),
    "vengeful": Leaning(betrays=-0.02, avenges=0.18, grudge=0.5, swears=0.45),
}


def going_rate(outlook: Outlook) -> float:
    """What a place is worth. The larger the team, the likelier that somebody takes it all."""
    return outlook.takings * 0.72 ** (outlook.team_size - 2)


class Schemer(Thief):
    @property
    def leaning(self) -> Leaning:
        return LEANINGS[self.temper]

    def plan(self, view: SeatView) -> Plan:
        outlook, rng, leaning = self.outlook(view), self.rng, self.leaning
        plan = Plan(swears_early=rng.chance(0.15), swears=rng.chance(leaning.swears))
        if (heistmaster := view.public.heist.heistmaster) == self.seat:
            price = round(ASKS * going_rate(outlook)) * rng.chance(leaning.names_a_price)
            return plan._replace(price=price, welcome=self.welcome(outlook))
        worth = PAYS * going_rate(outlook) * (0.5 + 0.75 * self.ledger.trust(heistmaster))
        limit = round(worth * self.faith_in(heistmaster) * (0.8 + 0.4 * rng.fraction()))
        opening = round(limit * (0.7 + 0.3 * rng.fraction()))
        return plan._replace(bidding=Bidding(limit, opening, rng.chance(leaning.pays_up_front)))

    def faith_in(self, heistmaster: int) -> float:
        """The chance that a place that is bought from a seat will be given."""
        return 3 / (3 + self.ledger.places_broken[heistmaster])

    def welcome(self, outlook: Outlook) -> list[float]:
        whims = [0.1 * self.rng.fraction() for _ in range(self.players)]
        return self.favor(outlook, self.seat, self.leaning.grudge, whims)

    def favor(self, outlook: Outlook, host: int, grudge: float, whims: list[float]) -> list[float]:
        """A good partner shares, is not about to win, and has done the host no wrong."""
        chances, ledger = outlook.now(), self.ledger
        rivals = sum(chance for seat, chance in enumerate(chances) if seat != host)

        def worth(seat: int) -> float:
            trust = 0 if outlook.terms.heistmaster_home else ledger.trust(seat)
            soreness = grudge * min(2, ledger.wrongs[seat, host])
            return trust - 0.5 * chances[seat] / rivals - soreness + whims[seat]

        # A bid also counts for what it takes from a rival.
        return [outlook.takings * worth(seat) / 1.2 for seat in range(self.players)]

    def sells_twice(self, view: SeatView) -> int | None:
        return haggler.gazumper(view) if self.leaning.sells_twice else None

    def target(self, view: SeatView) -> str:
        outlook, team = self.outlook(view), view.public.heist.team

        def appeal(deck: DeckView) -> float:
            chance = outlook.paying(self.seat, deck.isk).after(deck.key, team, ())[self.seat]
            return log(chance) + 0.1 * self.rng.fraction()

        return max(view.public.decks, key=appeal).key

    def betrays(self, view: SeatView) -> bool:
        outlook, heist = self.outlook(view), view.public.heist
        assert heist.corporation
        sharing, betraying = (
            outlook.after(heist.corporation, heist.team, traitors)[self.seat]
            for traitors in ((), (self.seat,))
        )
        whim = 0.2 * (self.rng.fraction() - 0.5)
        return temptation(sharing, betraying, outlook.usual_size) + self.lean(view) + whim > 0

    def lean(self, view: SeatView) -> float:
        """What its temper adds to its temptation."""
        heist, leaning = view.public.heist, self.leaning
        sworn = self.seat in heist.sworn
        sore = any(self.ledger.wrongs[mate, self.seat] for mate in heist.team)
        return leaning.betrays + leaning.keeps_its_word * sworn + leaning.avenges * sore
