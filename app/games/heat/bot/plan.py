"""The best order for a hand, and what it should bring."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from app.engine import Rng
from app.engine.prompts import Answer
from app.games.heat.bot.reading import Guess
from app.games.heat.bot.stakes import Stakes
from app.games.heat.pack.effects import Effect
from app.games.heat.pack.model import Card, HeatPack
from app.games.heat.pack.readings import KINDS, STAGES, Kind, Look
from app.games.heat.pack.takings import Kinds
from app.games.heat.view import Public

USUAL_PLAY = 4
"""What a card brings, in dollars."""
SPARE_CARD = 0.4
"""What one more card to choose from is worth, for each Stage to come."""
MOST_WEIGHED = 6
"""How many of a hand's cards it tries in each later Stage."""

Hand = tuple[str, ...]


class Aim(NamedTuple):
    target: int | None = None
    guess: Kind | None = None

    def answer(self, card: Card) -> Answer:
        """As much of the aim as a card asks for."""
        target = {"target": [str(self.target)]} if card.needs_target else {}
        return target | {"guess": [str(self.guess)]} if card.needs_guess else target


def without(hand: Hand, place: int) -> Hand:
    return hand[:place] + hand[place + 1 :]


class Plan:
    """What cards are worth to one seat in dollars, for one decision.

    `guesses` gives the ways in which the rivals might play a Stage.
    """

    def __init__(
        self,
        pack: HeatPack,
        seat: int,
        public: Public,
        stakes: Stakes,
        guesses: Callable[[int], list[Guess]],
        rng: Rng,
    ) -> None:
        self._pack, self._seat, self._public = pack, seat, public
        self.stakes, self._guesses = stakes, guesses
        self._heat = [thief.heat for thief in public.thieves]
        self._record = pack.kinds(play.card for play in public.thieves[seat].record)
        self._rivals = rng.shuffled(rival for rival in range(len(self._heat)) if rival != seat)
        self._stage = len(self._record) + 1
        self._bests: dict[tuple[Kinds, int, Hand], float] = {}
        self._steps: dict[tuple[Kinds, int, str], tuple[float, Kinds, int]] = {}
        self._aims: dict[tuple[str, int], list[tuple[float, Aim]]] = {}

    def keeping(self, hand: Hand) -> float:
        """What the rest of the Heist should bring with these cards."""
        return self._best(self._record, self._heat[self._seat], hand)

    def playing(self, hand: Hand, place: int) -> float:
        """The same, if one of them is played now."""
        return self._worths(self._record, self._heat[self._seat], hand)[place]

    def aim(self, key: str) -> Aim:
        """The best mark and guess for a card that is played now."""
        return self._aimed(key, self._stage)[0][1]

    def plays(self, hand: Hand) -> dict[tuple[int, Aim], float]:
        """Each different card's place with each of its aims, the best first, and their worth."""
        worths: dict[tuple[int, Aim], float] = {}
        for place in map(hand.index, dict.fromkeys(hand)):
            aims = self._aimed(hand[place], self._stage)
            besides = self.playing(hand, place) - aims[0][0]
            worths |= {(place, aim): besides + worth for worth, aim in aims}
        return dict(sorted(worths.items(), key=lambda play: -play[1]))

    def later_play(self, record: Kinds, heat: int, hand: Hand) -> tuple[int, Aim]:
        """What it would play in a Stage to come."""
        worths = self._worths(record, heat, hand)
        place = worths.index(max(worths))
        return place, self._aimed(hand[place], len(record) + 1)[0][1]

    def _best(self, record: Kinds, heat: int, hand: Hand) -> float:
        if (best := self._bests.get((record, heat, hand))) is None:
            best = self._bests[record, heat, hand] = max(self._worths(record, heat, hand))
        return best

    def _worths(self, record: Kinds, heat: int, hand: Hand) -> list[float]:
        """For each card, what the rest of the Heist should bring if that one is played next."""
        is_last, worths = len(record) == STAGES - 1 or len(hand) == 1, []
        for place, key in enumerate(hand):
            step = self._steps.get((record, heat, key)) or self._step(record, heat, key)
            worth, longer, hotter = step
            if is_last:
                worths.append(worth + self.stakes.first_token * bool(hotter))
            else:
                worths.append(
                    worth + self._best(longer, hotter, without(hand, place)[:MOST_WEIGHED])
                )
        return worths

    def _step(self, record: Kinds, heat: int, key: str) -> tuple[float, Kinds, int]:
        """What one card brings, and the Record and the Heat that it leaves."""
        takings = self._pack.ledger[record, key, self._public.price]
        stage, hotter = len(takings.record), takings.heat_after(heat)
        worth = takings.money + takings.cards * SPARE_CARD * (STAGES - stage)
        worth += self._aimed(key, stage)[0][0] + self._aimless(key, stage)
        worth -= (hotter - heat) * self.stakes.heat
        step = self._steps[record, heat, key] = worth, takings.record, hotter
        return step

    def _as_stage(self, stage: int) -> int:
        """This plan takes every Stage to be like the present one."""
        return self._stage

    def _aimless(self, key: str, stage: int) -> float:
        """What playing a card does to rivals' takings. This plan does not look so far."""
        return 0

    def _aimed(self, key: str, stage: int) -> list[tuple[float, Aim]]:
        """Each mark and guess, the best first, with what the card should then get from rivals."""
        stage = self._as_stage(stage)
        if (key, stage) not in self._aims:
            card = self._pack.card[key]
            targets: list[int | None] = [*self._rivals] if card.needs_target else [None]
            guesses: list[Kind | None] = [*KINDS] if card.needs_guess else [None]
            aims = map(Aim._make, product(targets, guesses))
            worths = [(self._mean(key, stage, aim), aim) for aim in aims]
            self._aims[key, stage] = sorted(worths, key=lambda pair: -pair[0])
        return self._aims[key, stage]

    def _mean(self, key: str, stage: int, aim: Aim) -> float:
        effects = [effect for effect in self._pack.card[key].effects if effect.reads_rivals]
        if not effects:
            return 0
        look = Look(self._seat, [self._pack.played[key]], {}, self._heat, self._public.price, *aim)
        guesses, total = self._guesses(stage), 0.0
        for guess in guesses:
            look.rivals, look.marked_by = guess.cards, guess.marked_by
            for effect in effects:
                if size := effect.size(look):
                    total += self._worth(effect, size, effect.touches(look), stage, guess)
        return total / len(guesses)

    def _worth(self, effect: Effect, size: int, on: list[int], stage: int, guess: Guess) -> float:
        price, harm, loot, _ = self.stakes
        match effect.verb:
            case "steal":
                earned = USUAL_PLAY * (stage - self._stage)
                thieves, worth = self._public.thieves, 0.0
                for victim in on:
                    cash = max(0, thieves[victim].money + earned + guess.gains[victim])
                    worth += min(size, cash) * (loot + harm[victim])
                return worth
            case "gain":
                return size
            case "copy":
                return sum(min(size, guess.gains[mark]) for mark in on)
            case "frame":
                return size * price * sum(harm[v] for v in on)
            case "cancel":
                return USUAL_PLAY * sum(harm[v] + (v in guess.marked_by) for v in on)
            case "discard":
                return size * SPARE_CARD * (STAGES - stage) * sum(harm[v] for v in on)
            case "take_heat":
                return -size * price
            case "return_heat":
                return min(size, self._heat[self._seat]) * price
            case "draw":
                return size * SPARE_CARD * (STAGES - stage)
        raise TypeError(f"The bot cannot weigh the verb '{effect.verb}'.")
