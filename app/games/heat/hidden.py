"""A seat knows neither the deck's order nor its rivals' hands, beyond what it passed them."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from app.engine import Happening, Hidden, Options, Playout, Rng, Ruleset, Sampler, Setup
from app.games.heat.events import (
    CardActed,
    Discarded,
    Exchanged,
    HeistBegan,
    Shortage,
    StageRevealed,
)
from app.games.heat.pack.model import HeatPack
from app.games.heat.play.heist import rest_of_heist
from app.games.heat.state import Exchange, Match, Play, Player, Stage, State
from app.games.heat.view import PlayView, SeatView


class Hands(Hidden[Match]):
    reveals = (StageRevealed, Discarded)

    def census(self, game: Match) -> object:
        players = game.state.players
        held = [card for p in players for card in [*p.hand, *(play.card for play in p.record)]]
        on_board = game.pack.tokens - sum(player.heat for player in players)
        cards = Counter(game.state.deck + game.state.discards + held)
        return cards, on_board >= 0, all(p.heat >= 0 for p in players)

    def redeal(self, game: Match, seat: int | None, rng: Rng) -> None:
        state = game.state
        rivals = [player for number, player in enumerate(state.players) if number != seat]
        state.deck = rng.shuffled(state.deck + [card for player in rivals for card in player.hand])
        for player in rivals:
            player.hand = [state.deck.pop() for _ in player.hand]
            if player.exchange:
                player.exchange.passed = player.exchange.drawn = rng.choice(player.hand)


def unseen(pack: HeatPack, view: SeatView) -> Counter[str]:
    """The cards that are in the deck or in rivals' hands."""
    thieves = view.public.thieves
    played = (play.card for thief in thieves for play in thief.record)
    seen = Counter([*view.private.hand, *view.public.discards, *played])
    return Counter(pack.deck(len(thieves))) - seen


class Gift(NamedTuple):
    """A card that the seat has passed and not seen again."""

    card: str
    holders: list[int]
    """Who may have it: the neighbour, and then each to whom it could have been passed on."""


Odds = Callable[[int, str], float]
"""How likely a rival is to hold a card, beside the other cards."""


class Deals(Sampler[SeatView, State, HeatPack, Options]):
    """Deals the unseen cards again, leaving those that the seat has passed where they can be."""

    hears = (HeistBegan, Exchanged, StageRevealed, CardActed, Shortage, Discarded)

    def __init__(
        self, rules: Ruleset[State, HeatPack, Options], seat: int, setup: Setup[HeatPack, Options]
    ) -> None:
        super().__init__(rules, seat, setup)
        self._exchanges: list[Exchanged] = []
        self._discards: list[Discarded] = []
        self._outcomes: list[CardActed | Shortage] = []

    def hear(self, happening: Happening) -> None:
        match happening:
            case HeistBegan():
                self._exchanges, self._discards = [], []
            case Discarded():
                self._discards.append(happening)
            case Exchanged():
                self._exchanges.append(happening)
            case StageRevealed():
                self._outcomes = []
            case CardActed() | Shortage():
                self._outcomes.append(happening)

    def gifts(self, view: SeatView) -> list[Gift]:
        """The latest comes first. One that may have turned up again is left out."""
        public, players = view.public, self.setup.players
        shown = [[play.card for play in thief.record] for thief in public.thieves]
        for lost in self._discards:
            shown[lost.seat] += lost.cards
        gifts = []
        for age, given in enumerate(reversed(self._exchanges)):
            reach = range(1, min(age + 1, players - 1) + 1)
            holders = [(self.seat + step * public.passing_step) % players for step in reach]
            came_back = age >= players - 1 and self._exchanges[-1].received == given.card
            if piles := [shown[holder] for holder in holders if given.card in shown[holder]]:
                piles[0].remove(given.card)
            elif not came_back:
                gifts.append(Gift(given.card, holders))
        return gifts

    def sample(
        self, view: SeatView, rng: Rng, odds: Odds = lambda *_: 1
    ) -> Playout[State, HeatPack, Options]:
        public = view.public
        hands, deck = self._deal(view, rng, odds)
        players = [
            Player(thief.money, thief.heat, hand, _plays(thief.record), _plays(thief.last_record))
            for thief, hand in zip(public.thieves, hands, strict=True)
        ]
        if last := view.private.exchange:
            players[self.seat].exchange = Exchange(last.passed, last.received, last.drawn)
        state = State(players, deck, public.heist, public.passes, discards=list(public.discards))
        if stage := public.last_stage:
            state.last_stage = Stage(
                stage.heist, stage.number, _plays(stage.plays), [*self._outcomes]
            )
        return self.playout(state, rest_of_heist(state), rng)

    def _deal(self, view: SeatView, rng: Rng, odds: Odds) -> tuple[list[list[str]], list[str]]:
        cards = [*unseen(self.pack, view).elements()]
        sizes = [thief.cards for thief in view.public.thieves]
        hands = [list(view.private.hand) if n == self.seat else [] for n in range(len(sizes))]
        for card, holders in self.gifts(view):
            if card in cards and (free := [h for h in holders if len(hands[h]) < sizes[h]]):
                hands[rng.choice(free)].append(cards.pop(cards.index(card)))
        for seat in rng.shuffled(range(len(sizes))):
            weights = [odds(seat, card) for card in cards] if seat != self.seat else []
            while len(hands[seat]) < sizes[seat]:
                place = rng.weighted(weights)
                hands[seat].append(cards.pop(place))
                del weights[place]
        return hands, rng.shuffled(cards)


def _plays(plays: list[PlayView]) -> list[Play]:
    return [Play(play.card, play.target, play.guess, play.cancelled) for play in plays]
