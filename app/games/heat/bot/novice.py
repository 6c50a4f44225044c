"""The easy bot."""

from app.games.heat.bot.plan import Aim, Plan
from app.games.heat.bot.planner import Planner
from app.games.heat.bot.stakes import Stakes
from app.games.heat.view import SeatView


class Novice(Planner):
    """It makes a beginner's mistakes: it takes today's price of Heat for the last, gives no thought
    to who is hurt, and judges each card by what it would bring this minute."""

    def stakes(self, view: SeatView) -> Stakes:
        return Stakes(view.public.price, harm=[0] * self.players)

    def card_to_pass(self, view: SeatView, plan: Plan) -> int:
        return self._worst_to_best(view, plan)[0]

    def card_to_play(self, view: SeatView, plan: Plan) -> tuple[int, Aim]:
        place = self._worst_to_best(view, plan)[-1]
        return place, plan.aim(view.private.hand[place])

    def _worst_to_best(self, view: SeatView, plan: Plan) -> list[int]:
        hand = view.private.hand
        return sorted(range(len(hand)), key=lambda n: plan.keeping((hand[n],)) + self.whim())
