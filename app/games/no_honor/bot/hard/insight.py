"""What things are worth to the hard bot."""

from functools import cached_property
from math import log

from app.engine.bots import AnyBot
from app.games.no_honor.bot.appraisal import Appraisal
from app.games.no_honor.bot.hard import prospects, ventures
from app.games.no_honor.bot.hard.memory import Memory
from app.games.no_honor.bot.hard.worlds import Worlds
from app.games.no_honor.view import SeatView

INVESTMENT = 1.6
"""How much more it will pay for a crew than a normal bot: an early stash only draws fire."""
TRIES = 14
LONG_ODDS = 0.03
"""Keeps a sure win or loss from being worth any number of cards."""


class Insight(Appraisal):
    def __init__(self, bot: AnyBot, view: SeatView, memory: Memory) -> None:
        super().__init__(bot.pack, bot.seat, view, bot.temper)
        self._bot, self._memory = bot, memory

    @cached_property
    def worlds(self) -> Worlds:
        return Worlds(self._bot, self, self._memory)

    @cached_property
    def future(self) -> float:
        return INVESTMENT * super().future

    @cached_property
    def stake(self) -> float:
        """The Coins that would change its odds of winning as much as this heist's success does."""
        heist, budget = self.table.heist, self._bot.budget
        if not heist or heist.phase != "complications" or heist.job is None:
            return super().stake
        venture, time_gone = ventures.on_the_table(self), budget.start()
        weakest = min(venture.spares, key=lambda spare: min(spare.values()))
        failed = [spare is weakest for spare in venture.spares]
        success = failure = tries = 0.0
        while tries < budget.playouts(TRIES) and time_gone() < 1:
            rehearsal = self.worlds.imagine()
            success += rehearsal.success(venture, rehearsal.books())
            failure += max(0, rehearsal.failure(venture, failed, rehearsal.books()))
            tries += 1
        if not tries:
            return super().stake
        shift = _log_odds(success / tries) - _log_odds(failure / tries)
        return prospects.luck(self.worlds.left) * shift


def _log_odds(chance: float) -> float:
    return log((chance + LONG_ODDS) / (1 - chance + LONG_ODDS))
