"""The hard bot: it tries a call and each least raise in many imagined rounds."""

from app.engine import Choice, Pack, Playout, Reply, Rng, Sampler, Search, Setup, View
from liars_dice.bot import Counter
from liars_dice.play import Roll, Turn
from liars_dice.state import FACES, Bid, DiceOptions, State
from liars_dice.view import Private, Public

SeatView = View[Public, Private]
Imagined = Playout[State, Pack, DiceOptions]


class Rolls(Sampler[SeatView, State, Pack, DiceOptions]):
    def sample(self, view: SeatView, rng: Rng) -> Imagined:
        dice, bid = view.public.dice, view.public.bid
        cups = [[rng.choice(FACES) for _ in range(count)] for count in dice]
        cups[self.seat] = list(view.private.cup)
        lost = self.setup.options.dice * len(dice) - sum(dice)
        state = State(cups, lost + 1, Bid(bid.seat, bid.count, bid.face) if bid else None)
        return self.playout(state, [Turn(self.seat)], rng)


class RestOfRound(Search[SeatView, State, Pack, DiceOptions]):
    horizon = (Roll,)

    def imagine(self) -> Imagined:
        """Of a few worlds, the one in which the last bidder was most honest."""
        worlds = [self.sampler.sample(self.view, self.bot.rng) for _ in range(3)]
        bid = self.view.public.bid
        return max(worlds, key=lambda w: w.state.cups[bid.seat].count(bid.face) if bid else 0)

    def policy(self, game: Imagined, seat: int) -> Choice:
        reply = Counter(seat, game.setup, game.rng).choose(game.view(seat))
        return reply.prompt.choice(seat, reply.answer)

    def worth(self, game: Imagined) -> float:
        return len(game.state.cups[self.bot.seat])


class Gambler(Counter):
    def __init__(self, seat: int, setup: Setup[Pack, DiceOptions], rng: Rng, rolls: Rolls) -> None:
        super().__init__(seat, setup, rng)
        self.rolls = rolls

    def choose(self, view: SeatView) -> Reply:
        least = [Reply(p, **{field.name: field.min for field in p.fields}) for p in view.awaited]
        return RestOfRound(self, self.rolls, view).best([super().choose(view), *least])
