"""The normal bot: it keeps the cards of its best plan, and prices Heat by where that is heading."""

from functools import cache
from statistics import fmean

from app.engine import Bot, Happening, Options, Reply, Rng, Setup
from app.games.heat.bot.announcing import announcement
from app.games.heat.bot.plan import Aim, Plan, without
from app.games.heat.bot.reading import Reader
from app.games.heat.bot.stakes import Stakes, plain_stakes
from app.games.heat.hidden import unseen
from app.games.heat.pack.model import HeatPack
from app.games.heat.pack.readings import STAGES
from app.games.heat.view import SeatView

WHIM = 1.5
"""Dollars of chance in each choice, so that rivals cannot read it like a book."""
GLIMPSES = 2
"""How many ends of the draft it imagines for one pass."""
GREED = 0.3
"""How much of Heat's price a greedy bot overlooks."""
SCRUPLE = 0.4
"""How much less a stolen dollar is worth to a loyal bot."""
SPITE = 1.0
"""What a vengeful bot would pay for each dollar that it costs whoever last wronged it."""


class Planner(Bot[SeatView, HeatPack, Options]):
    hears = Reader.hears
    leaning = 1.0
    """How far its temper sways it."""

    def __init__(self, seat: int, setup: Setup[HeatPack, Options], rng: Rng) -> None:
        super().__init__(seat, setup, rng)
        self.reader = Reader(seat, setup.pack)

    def hear(self, happening: Happening) -> None:
        self.reader.hear(happening)

    def choose(self, view: SeatView) -> Reply:
        plan = self.plan(view)
        if passing := view.prompt("pass_card"):
            return Reply(passing, card=str(self.card_to_pass(view, plan)))
        place, aim = self.card_to_play(view, plan)
        card = self.pack.card[view.private.hand[place]]
        reply = Reply(view.awaited[place], **aim.answer(card))
        return reply.saying(announcement(self, view.public, card, aim.target))

    def plan(self, view: SeatView) -> Plan:
        guesses = cache(lambda _: self.reader.guesses(view, self.rng))
        stakes = self.tempered(self.stakes(view))
        return Plan(self.pack, self.seat, view.public, stakes, guesses, self.rng)

    def stakes(self, view: SeatView) -> Stakes:
        return plain_stakes(self.pack, view.public)

    def tempered(self, stakes: Stakes) -> Stakes:
        if self.temper == "greedy":
            return stakes._replace(heat=stakes.heat * (1 - GREED * self.leaning))
        if self.temper == "loyal":
            return stakes._replace(loot=stakes.loot * (1 - SCRUPLE * self.leaning))
        if self.temper == "vengeful" and self.reader.grudge is not None:
            stakes.harm[self.reader.grudge] += SPITE * self.leaning
        return stakes

    def card_to_pass(self, view: SeatView, plan: Plan) -> int:
        return self.passes(view, plan)[0]

    def passes(self, view: SeatView, plan: Plan) -> list[int]:
        """The places in the hand, from the card that it would miss least.

        It imagines a card for every Stage, or it would give away all that grows with the Record.
        """
        hand, cards = tuple(view.private.hand), [*unseen(self.pack, view).elements()]
        to_come = [tuple(self.rng.sample(cards, STAGES + 1 - len(hand))) for _ in range(GLIMPSES)]

        def worth_without(place: int) -> float:
            return fmean(plan.keeping(without(hand, place) + more) for more in to_come)

        return sorted(range(len(hand)), key=lambda place: self.whim() - worth_without(place))

    def card_to_play(self, view: SeatView, plan: Plan) -> tuple[int, Aim]:
        hand = tuple(view.private.hand)
        place = max(range(len(hand)), key=lambda n: plan.playing(hand, n) + self.whim())
        return place, plan.aim(hand[place])

    def whim(self) -> float:
        return WHIM * self.rng.fraction()
