"""A table of Among Thieves at which seat 0 is Heistmaster."""

from itertools import count
from pathlib import Path

from app.engine.packs import read_pack
from app.games import GAMES
from app.testing import Sitting

CORVID, LEFLEUR, PARAGON = "corvid-economics", "lefleur-digital-media", "paragon-gyromatics"

FIRST_PACK = read_pack(
    Path(__file__).with_name("first_pack.toml").read_bytes(), GAMES["among-thieves"].pack_type
)
"""The house pack of the first release, which stored tables still use."""


class Table(Sitting):
    def __init__(self, players=5):
        for seed in count():
            super().__init__(GAMES["among-thieves"], players, seed=str(seed))
            if self.state.heist.heistmaster == 0:
                break
        self.players = self.state.players

    @property
    def isk(self):
        return [player.isk for player in self.players]

    @property
    def honor(self):
        return [player.honor for player in self.players]

    def set(self, **columns):
        for name, values in columns.items():
            for player, value in zip(self.players, values, strict=True):
                setattr(player, name, value)

    def card(self, isk, *, event=False, honor=None):
        cards = self.game.pack.card.items()
        fits = (
            key for key, c in cards if (c.isk, c.event) == (isk, event) and honor in (None, c.honor)
        )
        return next(fits)

    def stack(self, *cards, only=False, deck=PARAGON):
        """Put cards, or plain cards of these values, on a deck. The first ends up on top."""
        keys = [self.card(card) if isinstance(card, int) else card for card in reversed(cards)]
        self.state.decks[deck].cards = ([] if only else self.state.decks[deck].cards) + keys
        return keys[::-1]

    def send(self, team, deck=PARAGON):
        heistmaster = self.state.heist.heistmaster
        self.act(heistmaster, "choose_team", team=[str(seat) for seat in team])
        self.act(heistmaster, "choose_corporation", corporation=deck)

    def heist(self, honorable=(), dishonorable=(), deck=PARAGON):
        self.send([*honorable, *dishonorable], deck)
        for seat in [*honorable, *dishonorable]:
            disc = "honorable" if seat in honorable else "dishonorable"
            self.act(seat, "choose_disc", disc=disc)
