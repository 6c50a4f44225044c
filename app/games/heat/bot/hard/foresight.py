"""A plan that sees each Stage coming, and counts what rivals stand to gain from its cards."""

from app.engine import Rng
from app.games.heat.bot.hard.forecast import Forecast
from app.games.heat.bot.plan import USUAL_PLAY, Aim, Plan
from app.games.heat.bot.reading import Guess, Habits
from app.games.heat.bot.stakes import Stakes
from app.games.heat.pack.effects import Effect
from app.games.heat.pack.model import HeatPack
from app.games.heat.pack.readings import KINDS, STAGES, Kind
from app.games.heat.view import Public

LOST_CARD = 3
"""What it costs to lose a card at random, and so have to play the worst of a hand."""
SHARPNESS = 3
"""How surely a rival who must guess goes for the likeliest mark and kind."""


class Foresight(Plan):
    def __init__(
        self,
        pack: HeatPack,
        seat: int,
        public: Public,
        stakes: Stakes,
        forecast: Forecast,
        habits: Habits,
        rng: Rng,
    ) -> None:
        super().__init__(pack, seat, public, stakes, forecast.guesses, rng)
        self.forecast, self._habits = forecast, habits
        self._dangers: dict[tuple[Kind, int], float] = {}

    def _as_stage(self, stage: int) -> int:
        return stage

    def _aimless(self, key: str, stage: int) -> float:
        kind = self._pack.card[key].kind
        if (kind, stage) not in self._dangers:
            self._dangers[kind, stage] = self._danger(kind, stage)
        return self._spoils(key, stage) - self._dangers[kind, stage]

    def _worth(self, effect: Effect, size: int, on: list[int], stage: int, guess: Guess) -> float:
        if effect.verb != "discard":
            return super()._worth(effect, size, on, stage, guess)
        return (
            LOST_CARD
            * (stage < STAGES)
            * sum(self.stakes.harm[v] for v in on if self._has_spare(v))
        )

    def _has_spare(self, rival: int) -> bool:
        thief = self._public.thieves[rival]
        return not thief.record or thief.cards + len(thief.record) > STAGES

    def _spoils(self, key: str, stage: int) -> float:
        """A collision costs the rival as much as it costs this seat."""
        gains = [effect for effect in self._pack.card[key].effects if effect.verb == "gain"]
        loss = sum(e.amount * ((e.when == "alone") - (e.when == "shared")) for e in gains)
        odds = self.forecast.plays[stage].items()
        return loss and loss * sum(self.stakes.harm[r] * plays.get(key, 0) for r, plays in odds)

    def _danger(self, kind: Kind, stage: int) -> float:
        """What a card of some kind should lose to the cards that lie in wait for it."""
        cash = self._public.thieves[self._seat].money + USUAL_PLAY * (stage - self._stage + 1)
        danger = 0.0
        for rival, plays in self.forecast.plays[stage].items():
            for key, chance in plays.items():
                for trap in self._pack.card[key].traps:
                    stolen = min(trap.amount, max(0, cash)) * (1 + self.stakes.harm[rival])
                    costs = {"steal": stolen, "frame": trap.amount * self.stakes.heat}
                    sprung = self._springs(trap, rival, kind, stage)
                    danger += chance * sprung * costs.get(trap.verb, USUAL_PLAY)
        return danger

    def _springs(self, trap: Effect, rival: int, kind: Kind, stage: int) -> float:
        """How likely a trap is to catch this seat. Rivals aim by what each has played before."""
        if trap.when != "guessed" and trap.kind != kind:
            return 0
        if not trap.foretells:
            return 1
        odds: dict[Aim, float] = {
            Aim(mark, named): (self.forecast.kinds[named] * (1 + self._habits[mark, stage][named]))
            ** SHARPNESS
            for mark in range(len(self._heat))
            for named in (KINDS if trap.when == "guessed" else [kind])
            if mark != rival
        }
        return odds[Aim(self._seat, kind)] / (sum(odds.values()) or 1)
