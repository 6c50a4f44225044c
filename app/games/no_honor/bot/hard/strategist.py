"""The hard bot. It rehearses a heist in many imagined worlds before it leads, joins or hinders it,
and goes by its chance of winning, where a normal bot goes by Coins."""

from collections.abc import Iterator

from app.engine import Event, Prompt, Reply, Rng, Setup
from app.games.no_honor.bot.appraisal import Appraisal
from app.games.no_honor.bot.casing import Plan
from app.games.no_honor.bot.hard import joining, leading
from app.games.no_honor.bot.hard.insight import Insight
from app.games.no_honor.bot.hard.sampler import Guesswork
from app.games.no_honor.bot.hard.truth import Truth
from app.games.no_honor.bot.mastermind import Mastermind, Scored
from app.games.no_honor.pack.model import NoHonorPack
from app.games.no_honor.state import HouseRules
from app.games.no_honor.view import SeatView

TWO_CARDS = 0.6
"""What it adds to a Rest, for the Schemes that it draws."""


class Strategist(Mastermind):
    def __init__(
        self, seat: int, setup: Setup[NoHonorPack, HouseRules], rng: Rng, sampler: Guesswork
    ) -> None:
        super().__init__(seat, setup, rng)
        self._sampler = sampler
        self._course = leading.WAIT
        self._positions: dict[int, object] = {}
        """What it chose that course for. It keeps to one while it fills the Defenses."""

    def observe(self, event: Event) -> None:
        super().observe(event)
        self._sampler.observe(event)

    def appraise(self, view: SeatView) -> Insight:
        return Insight(self, view, self._sampler.memory)

    def actions(self, sight: Appraisal) -> Iterator[Scored]:
        for worth, reply in super().actions(sight):
            yield worth + TWO_CARDS * (reply.prompt.kind == "rest"), reply

    def heist_worth(self, sight: Appraisal, prompt: Prompt) -> float:
        """Its chosen job comes before a jailbreak, and both wait for its last action."""
        if sight.table.turn.actions > 1:
            return 0.0
        if prompt.subject == "jail":
            return min(1.0, super().heist_worth(sight, prompt))
        jobs = (one.subject for one in sight.view.awaited if one.kind == "heist")
        course = self._best_course(sight, [int(job) for job in jobs if job != "jail"])
        return 2.0 * (course.place == int(prompt.subject))

    def plan(self, sight: Appraisal, place: int | None) -> Plan | None:
        if place is None:
            return super().plan(sight, place)
        return self._best_course(sight, [place]).plan

    def _best_course(self, sight: Appraisal, places: list[int]) -> leading.Course:
        turn = sight.table.turn.round
        positions: dict[int, object] = {place: (turn, sight.casing(place)) for place in places}
        same = all(self._positions.get(place) == now for place, now in positions.items())
        if not (same and self._course.place in (None, *places)):
            self._course = leading.best_course(self.appraise(sight.view), places)
            self._positions = positions
        return self._course

    def lead(self, sight: Appraisal) -> Reply:
        reply = super().lead(sight)
        if reply.prompt.kind == "invite":
            return leading.pay_in_treasure(self.appraise(sight.view), reply)
        return reply

    def answer_invitation(self, sight: Appraisal) -> Reply:
        heist = sight.table.heist
        if not heist or heist.job is None:
            return super().answer_invitation(sight)
        return joining.answer_invitation(self.appraise(sight.view), heist.job)

    def truth(self, sight: Appraisal, prompt: Prompt) -> Reply:
        return Truth(self, self._sampler, sight).card(prompt, super().truth(sight, prompt))
