"""`python -m tests.games.heat.balance GAMES [PACK]` prints the figures that a pack is tuned by."""

import sys
from collections import Counter
from pathlib import Path

from app.engine import Options, Setup
from app.engine.packs import read_pack
from app.engine.simulation import Report
from app.games import GAMES
from app.games.heat.pack.model import TABLE_SIZES, HeatPack
from app.games.heat.state import deeds_of, price

RULES = GAMES["heat"]


class Balance(Report):
    """Games between bots, with their final prices and what each design earned."""

    def __init__(self, pack, players, games):
        super().__init__(RULES, Setup(players, pack, Options()))
        self.prices, self.earned, self.paid_off = Counter(), Counter(), Counter()
        self._heat = Counter()
        for seed in range(games):
            self.play(["bot"] * players, f"0/{seed}")

    def watch(self, game):
        for card, seat in game.uses:
            deeds = deeds_of(game, seat)
            money = sum(deed.amount for deed in deeds if deed.what == "money")
            self.earned[card] += money
            self.paid_off[card] += money > 0
            for deed in deeds:
                self._heat[card] += deed.amount * (
                    (deed.verb == "take_heat") - (deed.verb == "return_heat")
                )
        if game.result:
            self.prices[price(game)] += 1
            self.earned.subtract({card: heat * price(game) for card, heat in self._heat.items()})
            self._heat.clear()

    @property
    def shortages(self):
        return self.games_with["shortage"] / self.games

    @property
    def commonest_price(self):
        return max(self.prices.values()) / self.games

    def a_play(self, *cards):
        """The money that they brought, less their Heat at each game's final price."""
        return sum(self.earned[c] for c in cards) / sum(self.cards[c].uses for c in cards)

    def played_when_held(self, card):
        record = self.cards[card]
        return record.uses / (record.uses + record.passed_over)


def show(balance):
    def share(count):
        return f"{count / balance.games:.1%}"

    print(f"{balance.setup.players} players. Wins by seat:", *map(share, balance.wins))
    print(f"Shortage: {balance.shortages:.1%}. Arrested: {share(balance.no_winner)}.")
    print("Final price:", *(f"${p} {share(n)}" for p, n in sorted(balance.prices.items())))
    print(f"{'':18} a play   pays  played    wins")
    for key, card in balance.cards.items():
        if card.uses:
            shares = balance.paid_off[key] / card.uses, balance.played_when_held(key), card.win_rate
            print(f"{key:18}{balance.a_play(key):7.1f}", *(f"{one:7.0%}" for one in shares))


if __name__ == "__main__":
    games, *file = sys.argv[1:]
    pack = read_pack(Path(*file).read_bytes(), HeatPack) if file else RULES.house_pack
    for players in TABLE_SIZES:
        show(Balance(pack, players, int(games)))
