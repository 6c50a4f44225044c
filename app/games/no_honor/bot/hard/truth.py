"""The Moment of Truth, played out under the real rules in many deals of the rivals' hands."""

from app.engine import Choice, Prompt, Reply, Search
from app.engine.bots import AnyBot
from app.games.no_honor.bot import faith
from app.games.no_honor.bot.appraisal import Appraisal
from app.games.no_honor.bot.hard import prospects
from app.games.no_honor.bot.hard.sampler import Guesswork, Imagined
from app.games.no_honor.pack.model import NoHonorPack
from app.games.no_honor.play.endgame import fortunes
from app.games.no_honor.play.turn.actions import Action, NextTurn
from app.games.no_honor.state import HouseRules, State
from app.games.no_honor.view import SeatView

GRUDGE = 0.7
"""What a Betrayal costs in Coins, for each partner who will remember it."""
COIN = 0.01
"""Roughly what a Coin adds to the chance of winning."""
TEMPER_COUNTS = 0.3
"""It leans as a normal bot does, but less."""


class Truth(Search[SeatView, State, NoHonorPack, HouseRules]):
    playouts = 48
    horizon = (Action, NextTurn)

    def __init__(self, bot: AnyBot, sampler: Guesswork, sight: Appraisal) -> None:
        super().__init__(bot, sampler, sight.view)
        self._sight = sight

    def card(self, prompt: Prompt, hunch: Reply) -> Reply:
        sight = self._sight
        replies: dict[str | None, Reply] = {}
        for place in [*hunch.answer["card"], *prompt.values("card")]:
            key = sight.hand[int(place)]
            # All the cards that go back to the hand do the same.
            kind = key if sight.pack.scheme[key].type == "truth" else None
            replies.setdefault(kind, Reply(prompt, card=place))
        return self.best(list(replies.values()), self._leaning)

    def _leaning(self, reply: Reply) -> float:
        sight, (place,) = self._sight, reply.answer["card"]
        betrays = bool(sight.pack.scheme[sight.hand[int(place)]].effect.betrayal())
        return betrays * COIN * TEMPER_COUNTS * faith.urge(sight)

    def policy(self, game: Imagined, seat: int) -> Choice:
        lure = faith.present_temptation(self._sight, seat).plus(game.rng.choice(faith.URGES))
        cards = [game.pack.scheme[key].effect for key in game.state.players[seat].hand]
        place = max(range(len(cards)), key=lambda place: lure.worth(cards[place]))
        return Choice(seat, "truth", "", {"card": [str(place)]})

    def worth(self, game: Imagined) -> float:
        if game.result:
            # Among hopeless endings, it still prefers the richest.
            return super().worth(game) + fortunes(game)[self.bot.seat] * COIN / 100
        pack, players = game.pack, game.state.players
        left = prospects.jobs_left(pack, len(game.state.robbed))
        assets = [
            prospects.assets(pack, player.crew, len(player.treasures), left)
            + prospects.betrayals_worth(pack.scheme[key].effect for key in player.hand)
            - GRUDGE * sum(seat in other.deeds.wronged_by for other in players)
            for seat, player in enumerate(players)
        ]
        return prospects.chance(self.bot.seat, fortunes(game), assets, left)
