"""A table of Heat, past its first draft."""

from app.games import GAMES
from app.games.heat.state import Play, price
from app.testing import Sitting

IDLE = "fence"
"""Does nothing, unless its Record starts with a Job."""


class Table(Sitting):
    def __init__(self, players=3, *, drafted=True, **columns):
        super().__init__(GAMES["heat"], players)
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
            play = plays[seat] if seat < len(plays) else IDLE
            player.hand[0], aim = (play, {}) if isinstance(play, str) else play
            self.act(seat, "play_card", "0", **aim)
        return self

    def use(self, key, **changes):
        """Change a card, for a position that the house pack cannot reach."""
        pack = self.game.pack.model_dump()
        pack["cards"][list(self.game.pack.card).index(key)] |= changes
        self.game.pack = type(self.game.pack).model_validate(pack)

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
