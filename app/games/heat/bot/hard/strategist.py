"""The hard bot. It forecasts its rivals, searches the draft, and plays the last Stages out."""

from app.engine import Event, Options, Rng, Setup, race
from app.engine.search import Trial
from app.games.heat.bot.hard.endgame import STAGES_PLAYED_OUT, Endgame
from app.games.heat.bot.hard.forecast import Forecast, Urges
from app.games.heat.bot.hard.foresight import Foresight
from app.games.heat.bot.plan import Aim, Plan, without
from app.games.heat.bot.planner import Planner
from app.games.heat.bot.stakes import keen_stakes, stages_to_come
from app.games.heat.hidden import Deals, unseen
from app.games.heat.pack.model import HAND, HeatPack
from app.games.heat.view import SeatView

DRAFTS = 32
"""How many hands it tries for one pass."""
GIFT = 0.7
"""How much of a passed card's worth is a gain to whoever gets it."""


class Strategist(Planner):
    leaning = 0.3

    def __init__(self, seat: int, setup: Setup[HeatPack, Options], rng: Rng, deals: Deals) -> None:
        super().__init__(seat, setup, rng)
        self._deals, self._urges = deals, Urges(setup.pack)

    def observe(self, event: Event) -> None:
        super().observe(event)
        self._deals.observe(event)

    def plan(self, view: SeatView) -> Foresight:
        pack, seat, public, rng = self.pack, self.seat, view.public, self.rng
        forecast = Forecast(pack, seat, view, self._deals.gifts(view), self._urges, rng)
        stakes = self.tempered(keen_stakes(pack, public, seat))
        return Foresight(pack, seat, public, stakes, forecast, self.reader.habits, rng)

    def card_to_pass(self, view: SeatView, plan: Plan) -> int:
        """It judges what it keeps by the hands that may come of it, less what it gives away."""
        hand, cards = tuple(view.private.hand), [*unseen(self.pack, view).elements()]
        harm = plan.stakes.harm[(self.seat + view.public.passing_step) % self.players]

        def imagine() -> Trial[int]:
            *drawn, one, other = self.rng.sample(cards, HAND - len(hand) + 2)
            to_come = (*drawn, min(one, other, key=self._urges.usual_worth))

            def outcome(place: int) -> float:
                kept = tuple(sorted(without(hand, place) + to_come))
                return plan.keeping(kept) - GIFT * harm * self._urges.usual_worth(hand[place])

            return outcome

        return race(self.passes(view, plan), imagine, self.budget, DRAFTS)

    def card_to_play(self, view: SeatView, plan: Plan) -> tuple[int, Aim]:
        plays = plan.plays(tuple(view.private.hand))
        if stages_to_come(view.public) >= STAGES_PLAYED_OUT:
            return next(iter(plays))
        assert isinstance(plan, Foresight)
        return Endgame(self, self._deals, view, plan).choose(plays)
