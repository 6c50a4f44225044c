"""A table of Heat, past its first draft."""

from pathlib import Path

from app.engine import Game, Options, Rng, Setup
from app.engine.events import heard_by
from app.engine.packs import read_pack
from app.games import GAMES
from app.games.heat.pack.model import HeatPack
from app.games.heat.state import Play, price
from app.testing import Sitting

RULES = GAMES["heat"]
FIRST_SOURCE = Path(__file__).with_name("first_pack.toml").read_bytes()
FIRST_PACK = read_pack(FIRST_SOURCE, HeatPack)
IDLE = "fence"
"""In the first pack it does nothing, unless its Record starts with a Job."""


class Table(Sitting):
    """It plays the first pack, so that tests of the rules outlast any tuning of the cards."""

    pack, idle = FIRST_PACK, IDLE

    def __init__(self, players=3, *, drafted=True, **columns):
        self.game = Game.deal(RULES, Setup(players, self.pack, Options()), "test")
        self.state, self.told = self.game.state, list(self.game.told)
        self.players = self.state.players
        for _ in range(3 * drafted):
            self.pass_cards()
        for name, values in columns.items():
            for player, value in zip(self.players, values, strict=True):
                setattr(player, name, value)

    def pass_cards(self, place=0):
        for seat in self.game.seats:
            self.act(seat, "pass_card", card=str(place))

    def stage(self, *plays, record=()):
        """Each play is a card, or a card and its aim. Seats left out do nothing."""
        self.players[0].record += map(Play, record)
        for seat, player in enumerate(self.players):
            play = plays[seat] if seat < len(plays) else self.idle
            player.hand[0], aim = (play, {}) if isinstance(play, str) else play
            self.act(seat, "play_card", "0", **aim)
        return self

    def use(self, key, **changes):
        """Change a card, for a position that the pack cannot reach."""
        pack = self.game.pack.model_dump()
        pack["cards"][list(self.game.pack.card).index(key)] |= changes
        self.game.pack = type(self.game.pack).model_validate(pack)

    def choice(self, level="normal", temper=None, seed="bot"):
        """What a bot would do in seat 0."""
        bot = RULES.new_bot(0, self.game.setup, Rng(seed), level, temper)
        for event in heard_by(0, self.told):
            bot.observe(event)
        return bot.choose(self.game.view(0))

    def finish(self):
        while not self.game.result:
            self.pass_cards() if "pass_card" in self.kinds(0) else self.stage()
        return self.game.result

    @property
    def money(self):
        return [player.money for player in self.players]

    @property
    def heat(self):
        return [player.heat for player in self.players]

    @property
    def price(self):
        return price(self.game)


class HouseTable(Table):
    pack, idle = RULES.house_pack, "getaway-driver"
    """It does nothing without a Job in its Record."""
