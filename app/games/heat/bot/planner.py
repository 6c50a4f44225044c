"""A bot that keeps the cards of its best plan, and prices Heat by where the board is heading."""

from functools import cached_property
from itertools import product
from statistics import fmean
from typing import NamedTuple

from app.engine import Bot, Happening, Options, Reply, Rng, Setup
from app.games.heat.bot.reading import Guess, Reader
from app.games.heat.events import Exchanged, HeistBegan, StageRevealed
from app.games.heat.pack.effects import Effect
from app.games.heat.pack.model import HeatPack
from app.games.heat.pack.readings import KINDS, STAGES, Kind, Look, Played
from app.games.heat.state import HEISTS
from app.games.heat.verbs import (
    Cancel,
    Copy,
    Discard,
    Draw,
    Gain,
    PinHeat,
    ReturnHeat,
    Steal,
    TakeHeat,
)
from app.games.heat.view import SeatView

USUAL_END = 0.7
"""How much of the board's Heat is out at the end of a usual game."""
USUAL_PLAY = 4
"""What a card brings, in dollars."""
SPARE_CARD = 0.4
"""What one more card to choose from is worth, for each Stage to come."""

Aim = tuple[int | None, Kind | None]
Keys = tuple[str, ...]


class _Course(NamedTuple):
    """A Record, real or imagined, and the Heat that its player then holds."""

    record: tuple[Played, ...]
    heat: int


class Planner(Bot[SeatView, HeatPack, Options]):
    hears = (HeistBegan, Exchanged, StageRevealed)

    def __init__(self, seat: int, setup: Setup[HeatPack, Options], rng: Rng) -> None:
        super().__init__(seat, setup, rng)
        self.reader = Reader(seat, setup.pack)

    def hear(self, happening: Happening) -> None:
        self.reader.hear(happening)

    def choose(self, view: SeatView) -> Reply:
        plan, hand = _Plan(self, view), view.private.hand
        rests = [(*hand[:place], *hand[place + 1 :]) for place in range(len(hand))]
        me = view.public.thieves[self.seat]
        so_far = _Course(tuple(self.pack.played[play.card] for play in me.record), me.heat)
        if passing := view.prompt("pass_card"):
            place = max(range(len(hand)), key=lambda n: plan.best(so_far, rests[n]) + self._whim())
            return Reply(passing, card=str(place))
        place = max(
            range(len(hand)), key=lambda n: plan.after(so_far, hand[n], rests[n]) + self._whim()
        )
        prompt, (_, (target, guess)) = view.awaited[place], plan.against_rivals(hand[place])
        aim = {"target": str(target), "guess": guess}
        return Reply(prompt, **{field.name: aim[field.name] for field in prompt.fields})

    def _whim(self) -> float:
        """Enough chance that rivals cannot read it like a book."""
        return 1.5 * self.rng.fraction()


class _Plan:
    """What cards are worth in dollars, for one decision."""

    def __init__(self, bot: Planner, view: SeatView) -> None:
        self._bot, self._pack, self._public = bot, bot.pack, view.public
        self._heat = [thief.heat for thief in view.public.thieves]
        self._stage = len(view.public.thieves[bot.seat].record) + 1
        self._heat_cost = self._expected_price()
        self._harm = 1 / (bot.players - 1)
        """What a dollar that one rival loses is worth to us."""
        self._view = view
        self._aimed: dict[str, tuple[float, Aim]] = {}

    def best(self, course: _Course, hand: Keys) -> float:
        if len(course.record) == STAGES or not hand:
            return 0
        return max(
            self.after(course, key, hand[:place] + hand[place + 1 :])
            for place, key in enumerate(hand[:6])
            if key not in hand[:place]
        )

    def after(self, course: _Course, key: str, rest: Keys) -> float:
        record, heat = (*course.record, self._pack.played[key]), course.heat
        look = Look(self._bot.seat, list(record), {}, self._heat, self._public.price)
        worth = self.against_rivals(key)[0]
        for effect in self._pack.card[key].effects:
            if not effect.reads_rivals:
                own, heat = self._own(effect, look, heat)
                worth += own
        return worth + self.best(_Course(record, heat), rest)

    def against_rivals(self, key: str) -> tuple[float, Aim]:
        """What the effects that depend on the others should bring, with the best mark and guess."""
        if key not in self._aimed:
            card, seat = self._pack.card[key], self._bot.seat
            rivals = [rival for rival in range(self._bot.players) if rival != seat]
            targets: list[int | None] = (
                [*self._bot.rng.shuffled(rivals)] if card.needs_target else [None]
            )
            guesses: list[Kind | None] = [*KINDS] if card.needs_guess else [None]
            worths = ((self._mean(key, aim), aim) for aim in product(targets, guesses))
            self._aimed[key] = max(worths, key=lambda pair: pair[0])
        return self._aimed[key]

    @cached_property
    def _guesses(self) -> list[Guess]:
        return self._bot.reader.guesses(self._view, self._bot.rng)

    def _mean(self, key: str, aim: Aim) -> float:
        effects = [effect for effect in self._pack.card[key].effects if effect.reads_rivals]
        if not effects:
            return 0
        seat, price, record = self._bot.seat, self._public.price, [self._pack.played[key]]

        def worth(guess: Guess) -> float:
            look = Look(seat, record, guess.cards, self._heat, price, *aim, guess.marked_by)
            return sum(self._worth(effect, look, guess) for effect in effects)

        return fmean(map(worth, self._guesses))

    def _worth(self, effect: Effect, look: Look, guess: Guess) -> float:
        if not (size := effect.size(look)):
            return 0
        victims = effect.touches(look)
        match effect:
            case Copy():
                return sum(min(size, guess.gains[mark]) for mark in victims)
            case Steal():
                cash = (self._public.thieves[v].money + guess.gains[v] for v in victims)
                return sum(min(size, max(0, money)) for money in cash) * (1 + self._harm)
            case PinHeat():
                return size * len(victims) * self._heat_cost * self._harm
            case Cancel():
                return USUAL_PLAY * sum(self._harm + (v in guess.marked_by) for v in victims)
            case Discard():
                return size * len(victims) * SPARE_CARD * (STAGES - self._stage) * self._harm
        return self._own(effect, look, self._heat[look.seat])[0]

    def _own(self, effect: Effect, look: Look, heat: int) -> tuple[float, int]:
        """What it is worth to a player who holds so much Heat, and what they hold after it."""
        size = effect.size(look)
        match effect:
            case Gain():
                return size, heat
            case TakeHeat():
                return -size * self._heat_cost, heat + size
            case ReturnHeat():
                return min(size, heat) * self._heat_cost, max(0, heat - size)
            case Draw():
                return SPARE_CARD * size * (STAGES - len(look.record)), heat
        raise TypeError(f"The bot cannot weigh the verb '{effect.verb}'.")

    def _expected_price(self) -> float:
        """The earlier it is, the less today's price says about the last."""
        to_come = (HEISTS - self._public.heist) * STAGES + STAGES - self._stage
        taken, usual = self._public.taken, USUAL_END * self._pack.tokens
        final = round(taken + (usual - taken) * min(1, to_come / (2 * STAGES)))
        return fmean(self._pack.price(final + off) for off in (-1, 0, 1, 2))
