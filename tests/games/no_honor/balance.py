"""`python -m tests.games.no_honor.balance GAMES [PACK]` prints the figures that tune a pack."""

import sys
from collections import Counter
from pathlib import Path
from statistics import mean

from msgspec.structs import replace

from app.engine import Setup, best
from app.engine.packs import read_pack
from app.engine.simulation import Report
from app.games import GAMES
from app.games.no_honor.pack.model import NoHonorPack
from app.games.no_honor.play.endgame import bonuses, fortunes
from app.games.no_honor.state import HouseRules

RULES = GAMES["no-honor"]


class Balance(Report):
    """Games between bots: how much the last job decides, and what each Agenda pays."""

    def __init__(self, pack, players, games):
        super().__init__(RULES, Setup(players, pack, HouseRules()))
        self.held, self.paid, self.offered, self.count = (Counter() for _ in range(4))
        self._ahead = self._richest = []
        for seed in range(games):
            self.play(["even"] * players, f"0/{seed}")

    def watch(self, game):
        state = game.state
        if any(told.event["kind"] in ("solo_heist", "joint_heist") for told in game.told):
            self._richest = best(game.seats, state.stashes.__getitem__)
            self._ahead = best(game.seats, fortunes(game).__getitem__)
        if not game.result:
            return
        for player in state.players:
            self.held.update(player.agendas)
            pay = bonuses(game.pack, player, state.stashes)
            self.paid.update(dict(zip(player.agendas, pay, strict=True)))
            anyones = replace(player, agendas=list(game.pack.agenda))
            pay = bonuses(game.pack, anyones, state.stashes)
            self.offered.update(dict(zip(anyones.agendas, pay, strict=True)))
        self.count["betrayals"] += sum(game.result.betrayals)
        self.count["rounds"] += state.turn.round
        if game.result.reason == "stage_three":
            self._count_last_job(game)

    def _count_last_job(self, game):
        def win_of(seats):
            return mean((seat in winners) / len(winners) for seat in seats)

        winners, takes = game.result.winners, game.state.outcome.settlement.takes
        self.count["best take"] += max(take.coins for take in takes)
        self.count["stash before"] += mean(game.state.outcome.stashes)
        self.count["richest wins"] += win_of(self._richest)
        self.count["ahead wins"] += win_of(self._ahead)
        self.count["last job betrayed"] += game.state.outcome.verdict == "betrayal"
        if traitors := [take.seat for take in takes if take.card == "traitor"]:
            self.count["Traitor! played"] += 1
            self.count["Traitor! wins"] += win_of(traitors) * len(traitors)

    def of_last_jobs(self, what):
        return self.count[what] / self.endings["stage_three"]

    @property
    def last_jobs_weight(self):
        return self.count["best take"] / self.count["stash before"]

    @property
    def agendas_for_anybody(self):
        """What each would have paid on average to any player, which few games can measure."""
        return {key: paid / self.games / self.setup.players for key, paid in self.offered.items()}

    @property
    def betrayed(self):
        return self.games_with["betrayal"] / self.games

    @property
    def agendas(self):
        """What each paid on average to those who kept it."""
        return {key: self.paid[key] / held for key, held in self.held.items()}


def show(balance):
    def share(count):
        return f"{count / balance.games:.1%}"

    count, games, fair = balance.count, balance.games, balance.games / balance.setup.players
    print(f"{balance.setup.players} players. Endings:", dict(balance.endings))
    print(f"Moves: {mean(balance.moves):.0f}. Rounds: {count['rounds'] / games:.1f}.")
    print(f"Best seat over the fair share: {max(balance.wins) / fair:.2f}.")
    print("Wins from the starting player:", *map(share, balance.wins_from_starter))
    print(f"With a joint heist: {share(balance.games_with['joint_heist'])}.")
    print(f"With a betrayal: {balance.betrayed:.1%}, {count['betrayals'] / games:.1f} a game.")
    for what in ("richest wins", "ahead wins", "last job betrayed", "Traitor! played"):
        print(f"Of last jobs, {what}: {balance.of_last_jobs(what):.1%}.")
    print(f"Its best take over the mean stash before it: {balance.last_jobs_weight:.2f}.")
    print(f"Traitor! there wins {count['Traitor! wins'] / max(1, count['Traitor! played']):.1%}.")
    uses, card = min((record.games, key) for key, record in balance.cards.items())
    print(f"Least used card: {card}, in {uses} games.")
    pay = sorted(balance.agendas.items(), key=lambda item: item[1])
    print("Agendas:", ", ".join(f"{key} {coins:.2f}" for key, coins in pay), flush=True)


if __name__ == "__main__":
    games, *file = sys.argv[1:]
    pack = read_pack(Path(*file).read_bytes(), NoHonorPack) if file else RULES.house_pack
    for players in (3, 4, 5):
        show(Balance(pack, players, int(games)))
