"""A bot that keeps the cards of its best plan, and prices Heat by where the board is heading."""

from collections import Counter, defaultdict
from itertools import product

from app.engine import Bot, Happening, Options, Reply, Rng, Setup
from app.games.heat.events import Exchanged, HeistBegan, StageRevealed
from app.games.heat.pack.effects import Effect
from app.games.heat.pack.model import HeatPack
from app.games.heat.pack.readings import KINDS, STAGES, Kind, Look, Played
from app.games.heat.state import FINE, HEISTS
from app.games.heat.verbs import Draw, Gain, PinHeat, ReturnHeat, Steal, TakeHeat
from app.games.heat.view import SeatView

GUESSES = 12
Aim = tuple[int | None, Kind | None]


class Planner(Bot[SeatView, HeatPack, Options]):
    hears = (HeistBegan, Exchanged, StageRevealed)

    def __init__(self, seat: int, setup: Setup[HeatPack, Options], rng: Rng) -> None:
        super().__init__(seat, setup, rng)
        self.habits: defaultdict[tuple[int, int], Counter[Kind]] = defaultdict(Counter)
        """The kinds that each seat has played at each Stage."""
        self.given: list[tuple[int, str]] = []
        """The cards passed in this Heist, and to whom."""

    def hear(self, happening: Happening) -> None:
        match happening:
            case HeistBegan():
                self.given = []
            case Exchanged(to=taker, card=card):
                self.given.append((taker, card))
            case StageRevealed(stage, cards):
                for seat, card in enumerate(cards):
                    self.habits[seat, stage][self.pack.card[card].kind] += 1

    def choose(self, view: SeatView) -> Reply:
        plan, hand = _Plan(self, view), view.private.hand
        rests = [(*hand[:place], *hand[place + 1 :]) for place in range(len(hand))]
        if passing := view.prompt("pass_card"):
            place = max(range(len(hand)), key=lambda n: plan.best((), rests[n]) + self._whim())
            return Reply(passing, card=str(place))
        record = tuple(plan.played(play.card) for play in view.public.thieves[self.seat].record)
        place = max(
            range(len(hand)), key=lambda n: plan.after(record, hand[n], rests[n]) + self._whim()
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
        self._guesses = self._guess_rivals(view.private.hand)
        self._aimed: dict[str, tuple[float, Aim]] = {}

    def played(self, key: str) -> Played:
        return Played(key, self._pack.card[key].kind)

    def best(self, record: tuple[Played, ...], hand: tuple[str, ...]) -> float:
        if len(record) == STAGES or not hand:
            return 0
        return max(
            self.after(record, key, hand[:place] + hand[place + 1 :])
            for place, key in enumerate(hand[:6])
            if key not in hand[:place]
        )

    def after(self, record: tuple[Played, ...], key: str, rest: tuple[str, ...]) -> float:
        record = (*record, self.played(key))
        look = Look(self._bot.seat, list(record), {}, self._heat, self._public.price)
        effects = self._pack.card[key].effects
        own = sum(self._worth(effect, look) for effect in effects if not effect.reads_rivals)
        return own + self.against_rivals(key)[0] + self.best(record, rest)

    def against_rivals(self, key: str) -> tuple[float, Aim]:
        """What the effects that depend on the others should bring, with the best mark and guess."""
        if key not in self._aimed:
            card, seat = self._pack.card[key], self._bot.seat
            effects = [effect for effect in card.effects if effect.reads_rivals]
            rivals = self._bot.rng.shuffled(self._guesses[0]) if card.needs_target else []

            def mean(aim: Aim) -> float:
                record, price = [self.played(key)], self._public.price
                looks = (Look(seat, record, g, self._heat, price, *aim) for g in self._guesses)
                return sum(self._worth(e, look) for look in looks for e in effects) / GUESSES

            targets: list[int | None] = [*rivals] or [None]
            guesses: list[Kind | None] = [*KINDS] if card.needs_guess else [None]
            aims = product(targets, guesses)
            self._aimed[key] = max(((mean(aim), aim) for aim in aims), key=lambda pair: pair[0])
        return self._aimed[key]

    def _worth(self, effect: Effect, look: Look) -> float:
        size, stages_left = effect.size(look), STAGES - len(look.record)
        victims = effect.touches(look)
        harm = 1 / (self._bot.players - 1)  # What a dollar taken from one rival is worth to us.
        match effect:
            case Gain():
                return size
            case TakeHeat():
                return -size * self._heat_cost
            case ReturnHeat():
                expected = self._heat[look.seat] + 0.4 * (len(look.record) - self._stage)
                return min(size, expected) * self._heat_cost
            case Draw():
                return 0.4 * size * stages_left
            case Steal():
                cash = (max(0, self._public.thieves[victim].money) for victim in victims)
                return sum(min(size, money) for money in cash) * (1 + harm)
            case PinHeat():
                return size * len(victims) * self._heat_cost * harm
        return 0

    def _expected_price(self) -> float:
        stages_left = (HEISTS - self._public.heist) * STAGES + STAGES - self._stage
        coming = round(0.3 * self._bot.players * (stages_left + 1))
        final = self._pack.price(self._public.taken + coming)
        # Once the board is sure to run dry, a fine may settle a token first.
        return (final + FINE) / 2 if self._public.taken + coming > self._pack.tokens else final

    def _guess_rivals(self, hand: list[str]) -> list[dict[int, Played]]:
        """Some Stages that the rivals might play, by the unseen cards and by their habits."""
        bot, thieves = self._bot, self._public.thieves
        seen = Counter([*hand, *(play.card for thief in thieves for play in thief.record)])
        unseen = list((Counter(self._pack.deck(bot.players)) - seen).elements()) or hand
        likely = {}
        for seat in range(bot.players):
            habit = bot.habits[seat, self._stage]
            given = [card for taker, card in bot.given if taker == seat and card in unseen]
            weighted = [key for key in unseen for _ in range(1 + habit[self._pack.card[key].kind])]
            likely[seat] = weighted + given * 3
        del likely[bot.seat]
        return [
            {seat: self.played(bot.rng.choice(cards)) for seat, cards in likely.items()}
            for _ in range(GUESSES)
        ]
