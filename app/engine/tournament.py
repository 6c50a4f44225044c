"""How often one player wins at a table of others, and how sure that figure is."""

from dataclasses import dataclass, field
from math import inf, sqrt
from statistics import fmean, stdev
from typing import Any

from app.engine.budget import Budget
from app.engine.game import Game, Setup
from app.engine.ruleset import AnyRuleset
from app.engine.simulation import FULL_EFFORT, MOST_MOVES, Player, Players

DRAWS_A_MOVE = 2**32


@dataclass
class Entry:
    """One entrant's results. It plays each deal once from every seat, so some luck cancels out."""

    rules: AnyRuleset
    setup: Setup[Any, Any]
    entrant: Player
    among: Player = "normal"
    budget: Budget = FULL_EFFORT
    deals: list[float] = field(default_factory=list)
    """Its share of each deal's games."""

    def play(self, seed: str) -> None:
        self.deals.append(fmean(self._win(seat, seed) for seat in range(self.setup.players)))

    def _win(self, seat: int, seed: str) -> float:
        game = Game.deal(self.rules, self.setup, seed)
        players = [self.entrant if other == seat else self.among for other in game.seats]
        table = Players(game, players, seed, self.budget)
        while not game.result and game.progress.seq < MOST_MOVES:
            # Each move has its own stretch of chance, so one more draw does not change every deal.
            for rng in game.rng, *(bot.rng for bot in table.bots):
                rng.drawn = (game.progress.seq + 1) * DRAWS_A_MOVE
            mover, reply = table.next_move()
            game.answer(mover, reply.prompt.id, reply.answer)
        return game.result.share_of(seat) if game.result else 0.0

    @property
    def games(self) -> int:
        return len(self.deals) * self.setup.players

    @property
    def share(self) -> float:
        return fmean(self.deals)

    @property
    def error(self) -> float:
        """The share's standard error. It is taken over deals, since a deal's games are alike."""
        return stdev(self.deals) / sqrt(len(self.deals)) if len(self.deals) > 1 else inf
