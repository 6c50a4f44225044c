"""The easy bot, which makes a beginner's mistakes.

It sees the ISK and not the endings, pays too much, believes promises, and cannot resist a big haul.
"""

from app.games.among_thieves.bot.haggler import Bidding
from app.games.among_thieves.bot.thief import Plan, Thief
from app.games.among_thieves.view import SeatView

ITCH = {None: 0.6, "loyal": 0.45, "greedy": 0.75, "vengeful": 0.5}
"""By temper, how often it betrays when that seems to pay."""


class Novice(Thief):
    def plan(self, view: SeatView) -> Plan:
        takings, sworn = round(self.outlook(view).takings), view.public.heist.sworn
        return Plan(
            Bidding(takings, self.rng.between(takings * 2 // 3, takings), self.rng.chance(0.2)),
            price=takings // 3 * self.rng.chance(0.5),
            welcome=[(seat in sworn) + self.rng.fraction() for seat in range(self.players)],
            swears=self.rng.chance(0.7),
        )

    def target(self, view: SeatView) -> str:
        return max(view.public.decks, key=lambda deck: deck.isk + self.rng.fraction()).key

    def betrays(self, view: SeatView) -> bool:
        heist = view.public.heist
        sore = any(self.ledger.wrongs[mate, self.seat] for mate in heist.team)
        if sore and self.temper == "vengeful":
            return True
        return heist.terms.multiplier > 1 and self.rng.chance(ITCH[self.temper])
