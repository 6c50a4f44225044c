"""Fixed ways to play that a person might settle on. None should beat the normal bots."""

from functools import partial

from app.engine import Options, Rng, Setup
from app.engine.bots import BotMaker
from app.games.heat.bot.novice import Novice
from app.games.heat.bot.plan import Plan
from app.games.heat.bot.planner import Planner
from app.games.heat.bot.stakes import Stakes
from app.games.heat.pack.model import HeatPack
from app.games.heat.pack.readings import Kind
from app.games.heat.view import SeatView


class BigMoney(Novice):
    """The most cash now, whatever the Heat."""

    def stakes(self, view: SeatView) -> Stakes:
        return super().stakes(view)._replace(heat=0)


class CleanHands(Planner):
    """Heat only for a fortune."""

    def stakes(self, view: SeatView) -> Stakes:
        return super().stakes(view)._replace(heat=self.pack.price(self.pack.tokens))


class RobTheLeader(Planner):
    """Whatever hurts the rival who is ahead."""

    def stakes(self, view: SeatView) -> Stakes:
        rivals = [seat for seat in range(self.players) if seat != self.seat]
        leader = max(rivals, key=lambda seat: view.public.thieves[seat].after_bill)
        return super().stakes(view)._replace(harm=[seat == leader for seat in range(self.players)])


class Collector(Planner):
    """It never passes a card of one kind while it has any other."""

    def __init__(self, kind: Kind, seat: int, setup: Setup[HeatPack, Options], rng: Rng) -> None:
        super().__init__(seat, setup, rng)
        self._kind = kind

    def card_to_pass(self, view: SeatView, plan: Plan) -> int:
        kinds, places = self.pack.kinds(view.private.hand), self.passes(view, plan)
        return min(places, key=lambda place: kinds[place] == self._kind)


STRATEGIES: dict[str, BotMaker] = {
    "big-money": BigMoney,
    "clean-hands": CleanHands,
    "rob-the-leader": RobTheLeader,
    "all-jobs": partial(Collector, "job"),
    "all-muscle": partial(Collector, "muscle"),
    "all-brains": partial(Collector, "brains"),
}
