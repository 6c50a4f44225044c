"""The last Stages, played out by the real rules. By then only the win counts."""

from itertools import islice

from app.engine import Choice, Options, Playout, Reply, Search
from app.engine.bots import AnyBot
from app.games.heat.bot.hard.foresight import Foresight
from app.games.heat.bot.plan import Aim
from app.games.heat.bot.stakes import chances
from app.games.heat.hidden import Deals
from app.games.heat.pack.model import HeatPack
from app.games.heat.play.heist import NextHeist
from app.games.heat.state import State, money_after_bill
from app.games.heat.view import SeatView

STAGES_PLAYED_OUT = 2
SHORTLIST, WITHIN = 4, 6
"""How many plays are tried, and how many dollars short of the plan's best they may be."""
DOLLAR = 0.01
"""The chance of winning that a dollar of the plan's estimate stands for. It steadies the race."""
BLUR = 0.3
"""A narrow win counts for less, as if this much of a Stage were left: the model may be wrong."""

Imagined = Playout[State, HeatPack, Options]


class Endgame(Search[SeatView, State, HeatPack, Options]):
    playouts = 80
    horizon = (NextHeist,)

    def __init__(self, bot: AnyBot, deals: Deals, view: SeatView, plan: Foresight) -> None:
        super().__init__(bot, deals, view)
        self._deals, self._plan, self._forecast = deals, plan, plan.forecast
        self._likeliest_kind = plan.forecast.kinds.most_common(1)[0][0]

    def choose(self, plays: dict[tuple[int, Aim], float]) -> tuple[int, Aim]:
        cards = [self._deals.pack.card[key] for key in self.view.private.hand]
        least = max(plays.values()) - WITHIN
        close = {
            Reply(self.view.awaited[place], **aim.answer(cards[place])): (place, aim)
            for place, aim in islice(plays, SHORTLIST)
            if plays[place, aim] >= least
        }
        return close[self.best([*close], lambda reply: DOLLAR * plays[close[reply]])]

    def imagine(self) -> Imagined:
        return self._deals.sample(self.view, self.bot.rng, self._forecast.holding)

    def policy(self, game: Imagined, seat: int) -> Choice:
        player, rng = game.state.players[seat], game.rng
        hand, record = tuple(player.hand), game.pack.kinds(play.card for play in player.record)
        if seat == self.bot.seat:
            place, aim = self._plan.later_play(record, player.heat, hand)
        else:
            place = rng.weighted([self._forecast.urges[record, key, player.heat] for key in hand])
            aim = Aim(rng.choice(game.others(seat)), self._likeliest_kind)
        return Choice(seat, "play_card", str(place), aim.answer(game.pack.card[hand[place]]))

    def worth(self, game: Imagined) -> float:
        everybody_is_arrested = game.result is not None
        return 0 if everybody_is_arrested else chances(money_after_bill(game), BLUR)[self.bot.seat]
